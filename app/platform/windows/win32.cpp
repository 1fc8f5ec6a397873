#include "app/platform/windows/win32.hpp"

#include <system_error>

namespace nimstep::platform {

std::wstring wide(std::string_view utf8) {
    std::wstring text(utf8.size(), L'\0');
    const int size = static_cast<int>(utf8.size());
    text.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, text.data(), size));
    return text;
}

std::string narrow(std::wstring_view utf16) {
    std::string text(3 * utf16.size(), '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, utf16.data(), static_cast<int>(utf16.size()),
                                    text.data(), static_cast<int>(text.size()), nullptr, nullptr));
    return text;
}

void check(BOOL succeeded) {
    if (!succeeded)
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

void check_com(HRESULT result) {
    if (FAILED(result)) throw std::system_error(result, std::system_category());
}

/// Some calls fail with a null handle, and others with another.
Descriptor owned(HANDLE handle) {
    check(handle != nullptr && handle != INVALID_HANDLE_VALUE);
    return Descriptor(reinterpret_cast<Descriptor::Number>(handle));
}

void Descriptor::close(Number number) { CloseHandle(reinterpret_cast<HANDLE>(number)); }

}  // namespace nimstep::platform
