#include "app/gl/context.hpp"

#include <fmt/format.h>

#include "app/gl/debug_output.hpp"
#include "app/gl/opengl.hpp"

namespace nimstep::gl {

void load_opengl(platform::GlLoader loader) {
    // Once only: an export starts on another thread while the window is calling these functions.
    // Their addresses are the same for every context.
    static const bool loaded = run_glad(loader);
    if (!loaded) throw platform::no_opengl("the driver's functions could not be loaded");
    if (!GLAD_GL_VERSION_3_3) {
        throw platform::no_opengl(fmt::format(
            "the driver has only {}", reinterpret_cast<const char*>(glGetString(GL_VERSION))));
    }
    if (wants_debug_output()) start_debug_output();
}

}  // namespace nimstep::gl
