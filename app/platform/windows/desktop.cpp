#include "app/platform/desktop.hpp"

namespace nimstep::platform {

bool has_display() { return true; }

std::string how_to_install(std::string_view program) {
    return fmt::format(
        "install it, as with \"winget install {0}\", or put {0}.exe beside nimstep.exe", program);
}

Failure no_opengl(std::string_view reason) {
    return Failure(
        "no usable OpenGL 3.3: {}. Install the graphics card's own driver, or put Mesa's software "
        "driver, opengl32.dll, beside nimstep.exe. The lessons also run in a browser: nimstep.html",
        reason);
}

}  // namespace nimstep::platform
