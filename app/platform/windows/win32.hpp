#pragma once

// Windows' own header, and what all this folder needs beside it.

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#include <wrl/client.h>

#include <string>
#include <string_view>

#include "app/platform/descriptor.hpp"

namespace nimstep::platform {

using Microsoft::WRL::ComPtr;

std::wstring wide(std::string_view utf8);
std::string narrow(std::wstring_view utf16);

/// Each throws std::system_error if the call has failed.
void check(BOOL succeeded);
void check_com(HRESULT result);
Descriptor owned(HANDLE handle);

inline HANDLE handle_of(const Descriptor& descriptor) {
    return reinterpret_cast<HANDLE>(descriptor.number());
}

/// Lets this thread use COM for as long as it lives.
class ComInUse {
public:
    ComInUse() : result_(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED)) {}
    ~ComInUse() {
        if (SUCCEEDED(result_)) CoUninitialize();
    }
    ComInUse(const ComInUse&) = delete;
    ComInUse& operator=(const ComInUse&) = delete;

private:
    HRESULT result_;
};

template <typename Interface>
ComPtr<Interface> com_object(const CLSID& kind) {
    ComPtr<Interface> made;
    check_com(CoCreateInstance(kind, nullptr, CLSCTX_INPROC_SERVER, __uuidof(Interface),
                               reinterpret_cast<void**>(made.GetAddressOf())));
    return made;
}

/// A string that COM has handed over.
inline std::wstring taken_from_com(wchar_t* text) {
    std::wstring copy = text;
    CoTaskMemFree(text);
    return copy;
}

}  // namespace nimstep::platform
