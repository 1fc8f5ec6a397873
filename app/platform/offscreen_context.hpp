#pragma once

#include <memory>
#include <string_view>

#include "core/base/error.hpp"

namespace nimstep::platform {

using GlFunction = void (*)();

/// Such as `glfwGetProcAddress` or `eglGetProcAddress`.
using GlLoader = GlFunction (*)(const char* name);

/// The error for a machine that cannot draw: the reason, and then what to install.
Failure no_opengl(std::string_view reason);

/// An OpenGL 3.3 core context that needs no display and no GPU. It is current from construction. A
/// thread cannot also have a window's context current.
class OffscreenContext {
public:
    /// `load` is given the way to the context's functions.
    OffscreenContext(bool for_debugging, void (*load)(GlLoader));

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
