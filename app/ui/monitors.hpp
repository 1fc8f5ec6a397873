#pragma once

#include <optional>
#include <string>

#include "app/platform/output_finder.hpp"
#include "app/session/presenting/presenter_options.hpp"

struct GLFWmonitor;
struct GLFWwindow;

namespace nimstep::ui {

std::vector<GLFWmonitor*> all_monitors();

/// What depends on the window system: which monitor a window is on, and how much room that has.
/// Places and sizes are in the desktop's units, which on some systems are not pixels.
class Monitors {
public:
    /// The window must outlive it.
    explicit Monitors(GLFWwindow* window);

    bool is_wayland() const { return finder_.has_value(); }

    /// Call it before each frame is shown.
    void follow_window();

    Rect place_of_window() const;

    /// The one under the window's middle, or else the primary one. It is null if there is none.
    GLFWmonitor* current() const;

    std::vector<session::Screen> screens() const;

    /// One of those, or else the current one.
    GLFWmonitor* named(const std::string& name) const;

    /// Some window managers fill the monitor that a window is on, whichever one it asks for.
    void move_window_to(GLFWmonitor* monitor) const;

    /// As much of a size as that monitor has room for.
    Size fit(Point size, float title_bar) const;

    /// The window's name for the desktop's dialogs, to stand over it; empty if it has none.
    std::string window_handle() const;

private:
    Rect work_area(GLFWmonitor* monitor) const;

    GLFWwindow* window_;
    std::optional<platform::OutputFinder> finder_;
};

}  // namespace nimstep::ui
