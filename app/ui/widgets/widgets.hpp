#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "app/ui/widgets/style.hpp"

// The parts that the controls are made of. Rectangles are in pixels of the window. No text given
// to these is read as a format string or as an ImGui label.
namespace nimstep::ui {

enum class Icon {
    first,
    back,
    play,
    pause,
    forward,
    last,
    again,
    down,
    close,
    folder,
    record,
    home,
    tick
};

/// A bare strip of the window, in which `content` places its widgets.
void bar(const Style& style, const char* id, const Rect& rect,
         const std::function<void()>& content);

/// A floating panel as large as its content. `pivot`, from 0 to 1, says which point is at `anchor`.
void card(const Style& style, const char* id, Point anchor, Point pivot,
          const std::function<void()>& content);

/// Dims the whole window and takes the mouse from it, while `content` places its widgets on top.
void veil(const Style& style, const Rect& window, const std::function<void()>& content);

void fill(const Rect& rect, scene::Color color, float radius);
void outline(const Rect& rect, scene::Color color, float radius, float width);
void draw_icon(const Style& style, Icon icon, Point centre, scene::Color color);

float text_width(const ControlFont& font, std::string_view text);

float text_height(const ControlFont& font, std::string_view text, float wrap_width);

/// `left` is the middle of the text's left edge.
void draw_text(const ControlFont& font, Point left, scene::Color color, std::string_view text);

/// The text, cut short with an ellipsis if it is wider than `width`.
std::string fitted(const ControlFont& font, std::string_view text, float width);

/// A paragraph at ImGui's cursor, wrapped if it is wider than `width`.
void paragraph(const ControlFont& font, scene::Color color, std::string_view text, float width);

inline constexpr scene::Color recording_red = scene::Color::hex(0xE5484D);

/// A bar for a sound's peak, from 0 to 1, in decibels. It warns where that is too loud.
void level_meter(const Style& style, const Rect& rect, float peak);

Point mouse_place();

/// The place of a widget that goes at ImGui's cursor.
Rect at_cursor(float width, float height);

/// Takes a widget's place, and the gap after it, from a row.
Rect next_left(const Style& style, Rect& row, float width);
Rect next_right(const Style& style, Rect& row, float width);

/// An unseen widget that takes the mouse. True when clicked.
bool hit_area(const char* id, const Rect& rect);

/// Shown while the mouse rests on the last widget.
void tooltip(const Style& style, std::string_view text);

/// A tooltip below `pixel`, or above it in the lower half of the window.
void tooltip_at(const Style& style, Point pixel, float gap, std::string_view text);

float button_width(const Style& style, std::string_view label);
bool button(const Style& style, const char* id, const Rect& rect, std::string_view label,
            bool prominent = false);
bool icon_button(const Style& style, const char* id, const Rect& rect, Icon icon,
                 bool prominent = false);

/// One that is greyed out, and cannot be pressed.
void idle_button(const Style& style, const Rect& rect, std::string_view label);

/// A button with an outline, for a panel of its own colour.
bool dialog_button(const Style& style, const Rect& rect, std::string_view label,
                   bool prominent = false);

/// A button with an arrow, which opens a menu. With no label it is only the arrow.
float menu_width(const Style& style, std::string_view label);
bool menu_button(const Style& style, const char* id, const Rect& rect, std::string_view label,
                 bool open);

}  // namespace nimstep::ui
