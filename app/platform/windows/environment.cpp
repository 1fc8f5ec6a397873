#include "app/platform/environment.hpp"

#include "app/platform/windows/win32.hpp"
// This needs Windows' own header before it.
#include <shlobj.h>

#include <cstdlib>

namespace nimstep::platform {

namespace fs = std::filesystem;

namespace {

std::optional<fs::path> own_folder(const KNOWNFOLDERID& under) {
    wchar_t* path = nullptr;
    if (FAILED(SHGetKnownFolderPath(under, KF_FLAG_DONT_VERIFY, nullptr, &path)))
        return std::nullopt;
    return fs::path(taken_from_com(path)) / "nimstep";
}

}  // namespace

std::string environment(const char* name) {
    const wchar_t* const value = _wgetenv(wide(name).c_str());
    return value != nullptr ? narrow(value) : "";
}

const char* home_variable() { return "USERPROFILE"; }

// These two roam, so a pupil's progress follows them from one of a school's computers to the next.
std::optional<fs::path> config_folder() { return own_folder(FOLDERID_RoamingAppData); }
std::optional<fs::path> data_folder() { return own_folder(FOLDERID_RoamingAppData); }

std::optional<fs::path> cache_folder() { return own_folder(FOLDERID_LocalAppData); }

void* linked_function(const char* name) {
    return reinterpret_cast<void*>(GetProcAddress(GetModuleHandleW(nullptr), name));
}

}  // namespace nimstep::platform
