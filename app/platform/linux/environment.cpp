#include "app/platform/environment.hpp"

#include <sys/stat.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "core/base/error.hpp"

namespace nimstep::platform {

namespace fs = std::filesystem;

std::string environment(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

bool has_display() {
#if defined(__APPLE__) || defined(_WIN32)
    return true;
#else
    return !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty();
#endif
}

namespace {

/// The specification says to ignore a relative path.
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

void make_private_folder(const fs::path& folder) {
    fs::path made;
    for (const fs::path& part : folder) {
        made /= part;
        if (mkdir(made.c_str(), 0700) != 0 && errno != EEXIST)
            throw Failure("{}: cannot make the folder: {}", made.string(), std::strerror(errno));
    }
}

}  // namespace nimstep::platform
