#pragma once

#include <memory>

#include "core/base/geometry.hpp"

namespace nimstep::platform {

/// Finds the screen that a Wayland window is on. Wayland gives no window its place, and tells only
/// a surface's owner which screens it has entered; GLFW keeps that to itself. So this adds an
/// unseen surface of one pixel to the window, and listens to that.
class OutputFinder {
public:
    /// A `wl_display` and the window's `wl_surface`, which must outlive it.
    OutputFinder(void* display, void* surface);
    ~OutputFinder();
    OutputFinder(const OutputFinder&) = delete;
    OutputFinder& operator=(const OutputFinder&) = delete;

    /// Puts it at the middle of a window of this size, from the window's next frame on.
    void centre_in(Size window);

    /// The `wl_output` that it is on; null if that is not known yet.
    void* output() const;

private:
    struct Surface;
    std::unique_ptr<Surface> surface_;
};

}  // namespace nimstep::platform
