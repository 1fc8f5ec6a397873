#include "app/platform/desktop.hpp"

#include "app/platform/environment.hpp"

namespace nimstep::platform {

bool has_display() {
    return !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty();
}

std::string how_to_install(std::string_view program) {
    return fmt::format("install it, as with \"sudo apt install {}\"", program);
}

Failure no_opengl(std::string_view reason) {
    return Failure(
        "no usable OpenGL 3.3: {}. Mesa's software driver is enough; on Debian or Ubuntu:\n"
        "  sudo apt-get install libgl1-mesa-dri libglx-mesa0 libegl-mesa0",
        reason);
}

}  // namespace nimstep::platform
