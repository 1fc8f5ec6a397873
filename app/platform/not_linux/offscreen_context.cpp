// With no EGL, a context belongs to a window that is never shown. GLFW makes and destroys windows
// only on the main thread, so one that has been used is kept for the next export.

#include "app/platform/offscreen_context.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <mutex>
#include <vector>

#include "app/platform/desktop.hpp"

namespace nimstep::platform {
namespace {

GLFWwindow* hidden_window(bool for_debugging) {
    GLFWwindow* window = nullptr;
    if (glfwInit()) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, for_debugging ? GLFW_TRUE : GLFW_FALSE);
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        window = glfwCreateWindow(16, 16, "", nullptr, nullptr);
    }
    if (window) return window;
    const char* reason = nullptr;
    glfwGetError(&reason);
    throw no_opengl(reason ? reason : "no window could be made");
}

class SpareWindows {
public:
    GLFWwindow* take(bool for_debugging) {
        const std::scoped_lock lock(mutex_);
        if (windows_.empty()) return hidden_window(for_debugging);
        GLFWwindow* const window = windows_.back();
        windows_.pop_back();
        return window;
    }

    void put_back(GLFWwindow* window) {
        const std::scoped_lock lock(mutex_);
        windows_.push_back(window);
    }

private:
    std::mutex mutex_;
    std::vector<GLFWwindow*> windows_;
};

/// There is one, as GLFW itself is one to a program.
SpareWindows& spare_windows() {
    static SpareWindows all;
    return all;
}

}  // namespace

void OffscreenContext::reserve(bool for_debugging) {
    spare_windows().put_back(spare_windows().take(for_debugging));
}

OffscreenContext::OffscreenContext(bool for_debugging, void (*load)(GlLoader))
    : context_(spare_windows().take(for_debugging), Release{}) {
    make_current();
    load(glfwGetProcAddress);
}

void OffscreenContext::make_current() const {
    if (!try_make_current()) throw no_opengl("its context could not be used");
}

bool OffscreenContext::try_make_current() const noexcept {
    if (glfwGetCurrentContext() != context_.get())
        glfwMakeContextCurrent(static_cast<GLFWwindow*>(context_.get()));
    return glfwGetCurrentContext() == context_.get();
}

void OffscreenContext::Release::operator()(void* context) const {
    if (glfwGetCurrentContext() == context) glfwMakeContextCurrent(nullptr);
    spare_windows().put_back(static_cast<GLFWwindow*>(context));
}

}  // namespace nimstep::platform
