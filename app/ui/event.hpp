#pragma once

#include <filesystem>
#include <optional>
#include <variant>
#include <vector>

#include "core/base/geometry.hpp"

namespace nimstep::ui {

/// What the window system reports, in the order it happened.
namespace event {

struct Key {
    int code = 0;  ///< GLFW's, as `key_code` gives it; 0 for a key that only types.
    bool down = false;
    bool control = false;  ///< Or Command.
    bool shift = false;
    char32_t typed = 0;  ///< A press and its character are one event, so they do one thing.
};

/// In framebuffer pixels; none once the mouse has left the window.
struct MouseMove {
    std::optional<Point> pixel;
};

struct MouseButton {
    bool down = false;
    bool right = false;
};

struct Wheel {
    float lines = 0;
};

struct Drop {
    std::vector<std::filesystem::path> paths;
};

/// The window was uncovered or resized.
struct Redraw {};

/// The user asked to close the window.
struct Close {};

}  // namespace event

using Event = std::variant<event::Key, event::MouseMove, event::MouseButton, event::Wheel,
                           event::Drop, event::Redraw, event::Close>;

}  // namespace nimstep::ui
