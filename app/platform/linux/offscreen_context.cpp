#include "app/platform/offscreen_context.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <array>

#include "app/platform/desktop.hpp"
#include "core/base/wording.hpp"

namespace nimstep::platform {
namespace {

void check(bool succeeded, std::string_view action) {
    if (succeeded) return;
    throw no_opengl(fmt::format("EGL could not {} (error {:#x})", action, eglGetError()));
}

bool has_extension(EGLDisplay display, std::string_view name) {
    const char* const list = eglQueryString(display, EGL_EXTENSIONS);
    const auto names = split(list ? list : "", ' ');
    return std::ranges::find(names, name) != names.end();
}

}  // namespace

// EGL makes one on any thread.
void OffscreenContext::reserve(bool /*for_debugging*/) {}

OffscreenContext::OffscreenContext(bool for_debugging, void (*load)(GlLoader)) {
    EGLDisplay display =
        eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
    check(display != EGL_NO_DISPLAY && eglInitialize(display, nullptr, nullptr),
          "start without a display");
    for (const char* const extension :
         {"EGL_KHR_no_config_context", "EGL_KHR_surfaceless_context"}) {
        if (!has_extension(display, extension))
            throw no_opengl(fmt::format("EGL lacks {}", extension));
    }
    check(eglBindAPI(EGL_OPENGL_API), "select desktop OpenGL");

    const auto attributes = std::to_array<EGLint>(
        {EGL_CONTEXT_MAJOR_VERSION, 3,                                          //
         EGL_CONTEXT_MINOR_VERSION, 3,                                          //
         EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,  //
         EGL_CONTEXT_OPENGL_DEBUG, for_debugging ? EGL_TRUE : EGL_FALSE,        //
         EGL_NONE});
    context_ = {eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data()),
                Release{display}};
    check(context_ != nullptr, "create a context");
    make_current();
    load(eglGetProcAddress);
}

void OffscreenContext::make_current() const { check(try_make_current(), "use its context"); }

bool OffscreenContext::try_make_current() const noexcept {
    return eglGetCurrentContext() == context_.get() ||
           eglMakeCurrent(context_.get_deleter().display, EGL_NO_SURFACE, EGL_NO_SURFACE,
                          context_.get());
}

// The display is not terminated: the process has only one, which other contexts may be using.
void OffscreenContext::Release::operator()(void* context) const {
    if (eglGetCurrentContext() == context)
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
}

}  // namespace nimstep::platform
