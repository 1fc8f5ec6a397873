#pragma once

#include <memory>

namespace nimstep::platform {

using GlFunction = void (*)();

/// Such as `glfwGetProcAddress` or `eglGetProcAddress`.
using GlLoader = GlFunction (*)(const char* name);

/// An OpenGL 3.3 core context that shows nothing, and on Linux needs no display. It is current from
/// construction. A thread cannot also have a window's context current.
class OffscreenContext {
public:
    /// `load` is given the way to the context's functions.
    OffscreenContext(bool for_debugging, void (*load)(GlLoader));

    /// To be called on the main thread, before one is made on any other.
    static void reserve(bool for_debugging);

    void make_current() const;
    bool try_make_current() const noexcept;

private:
    struct Release {
        void* display;
        void operator()(void* context) const;
    };

    std::unique_ptr<void, Release> context_;
};

}  // namespace nimstep::platform
