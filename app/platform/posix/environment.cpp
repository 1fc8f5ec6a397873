#include "app/platform/environment.hpp"

#include <dlfcn.h>

#include <cstdlib>

namespace nimstep::platform {

namespace fs = std::filesystem;

std::string environment(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

namespace {

/// The XDG Base Directory Specification says to ignore a relative path.
std::optional<fs::path> folder_in(const char* variable) {
    const fs::path folder = environment(variable);
    return folder.is_absolute() ? std::optional(folder) : std::nullopt;
}

std::optional<fs::path> own_folder(const char* variable, const char* under_home) {
    if (const auto base = folder_in(variable)) return *base / "nimstep";
    if (const auto home = folder_in("HOME")) return *home / under_home / "nimstep";
    return std::nullopt;
}

}  // namespace

std::optional<fs::path> config_folder() { return own_folder("XDG_CONFIG_HOME", ".config"); }

std::optional<fs::path> data_folder() { return own_folder("XDG_DATA_HOME", ".local/share"); }

std::optional<fs::path> cache_folder() { return own_folder("XDG_CACHE_HOME", ".cache"); }

const char* home_variable() { return "HOME"; }

void* linked_function(const char* name) { return dlsym(RTLD_DEFAULT, name); }

}  // namespace nimstep::platform
