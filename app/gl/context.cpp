#include "app/gl/context.hpp"

#include <fmt/format.h>

#include "app/gl/opengl.hpp"
#include "app/platform/console.hpp"
#include "app/platform/desktop.hpp"
#include "app/platform/environment.hpp"

namespace nimstep::gl {

namespace {

const char* kind_of(GLenum type) {
    switch (type) {
        case GL_DEBUG_TYPE_ERROR: return "error";
        case GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR:
        case GL_DEBUG_TYPE_DEPRECATED_BEHAVIOR:
        case GL_DEBUG_TYPE_PORTABILITY: return "warning";
        default: return "note";
    }
}

void GLAPIENTRY report(GLenum /*source*/, GLenum type, GLuint /*id*/, GLenum /*severity*/,
                       GLsizei /*length*/, const GLchar* message, const void* /*user*/) noexcept {
    platform::tell(fmt::format("OpenGL {}: {}", kind_of(type), message));
}

}  // namespace

bool wants_debug_output() { return !platform::environment("NIMSTEP_GL_DEBUG").empty(); }

void start_debug_output() {
    if (!GLAD_GL_KHR_debug)
        return platform::tell("this OpenGL driver has no debug output (KHR_debug)");
    glEnable(GL_DEBUG_OUTPUT);
    // So that a debugger stopped in `report` has the call at fault on its stack.
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(report, nullptr);
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DEBUG_SEVERITY_NOTIFICATION, 0, nullptr,
                          GL_FALSE);

    // It goes by way of the driver, which shows that the driver's own reports would arrive.
    const std::string greeting = fmt::format(
        "debug output is on, for {}", reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
    glDebugMessageInsert(GL_DEBUG_SOURCE_APPLICATION, GL_DEBUG_TYPE_OTHER, 0,
                         GL_DEBUG_SEVERITY_MEDIUM, -1, greeting.c_str());
}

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
