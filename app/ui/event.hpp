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
    int code = 0;  ///< GLFW's. A letter is the one on the key cap, whatever the layout.
    bool down = false;
    bool control = false;  ///< Or Command.
    bool shift = false;
};

struct Character {
    char32_t code_point = 0;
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

using Event = std::variant<event::Key, event::Character, event::MouseMove, event::MouseButton,
                           event::Wheel, event::Drop, event::Redraw, event::Close>;

}  // namespace nimstep::ui
