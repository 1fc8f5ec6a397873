#pragma once

#include <deque>
#include <limits>
#include <span>
#include <string>

#include "core/scene/scene.hpp"
#include "core/scene/theme.hpp"

namespace nimstep::scene {

enum class Align { left, centre, right };

struct TextStyle {
    text::Face face = text::Face::sans;
    float size = 24;
    Color color;
    Align align = Align::centre;

    /// Wider text shrinks, down to the smallest size, and then has its long numbers shortened.
    float room = std::numeric_limits<float>::infinity();
};

/// Collects the items of a scene. Text is placed by the middle of its capitals' height.
/// The items it returns stay valid until `finish`.
class Painter {
public:
    Painter(const View& view, const text::Fonts& fonts) : view_(&view), fonts_(&fonts) {}

    const View& view() const { return *view_; }
    const Theme& colors() const { return theme(view_->theme); }
    const text::Fonts& fonts() const { return *fonts_; }

    Item& add(std::string key, Layer layer, Shape shape);
    Item& card(std::string key, Rect rect);
    Item& disc(std::string key, Point centre, float radius, Color fill);
    Item& line(std::string key, Point from, Point to, Color color, float width);
    Item& text(std::string key, std::string string, Point at, const TextStyle& style);

    /// A small outlined card, washed with the role's colour unless that is plain.
    Item& chip(std::string key, Rect rect, trace::Role role);

    /// An area that is invisible until the mouse points at its subject.
    Item& region(std::string key, Rect rect, Subject subject);

    /// One line, whose plain spans take the style's colour. Each span moves or changes by itself.
    void spans(const std::string& key, trace::Prose line, Point at, TextStyle style);

    /// Lines centred vertically on `at`. Other words replace them as a whole.
    void paragraph(const std::string& key, std::span<const trace::Prose> lines, Point at,
                   const TextStyle& style);

    /// A paragraph wrapped to the middle of an area.
    void note(const std::string& key, const trace::Prose& prose, Rect area, float size);

    Scene finish() &&;

private:
    const View* view_;
    const text::Fonts* fonts_;
    std::deque<Item> items_;
};

}  // namespace nimstep::scene
