#include "app/platform/environment.hpp"

#include <cstdlib>

namespace nimstep::platform {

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

}  // namespace nimstep::platform
