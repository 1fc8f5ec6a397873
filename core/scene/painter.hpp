#pragma once

#include <cstddef>
#include <deque>
#include <limits>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/scene/scene.hpp"
#include "core/scene/tree.hpp"
#include "core/scene/view.hpp"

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

/// Collects the items of a scene. Everything is given on the canvas, and `finish` puts it in its
/// group's coordinates. Text is placed by the middle of its capitals' height.
/// The items it returns stay valid until `finish`.
class Painter {
public:
    /// While it lives, whatever is painted goes into its group.
    class [[nodiscard]] Scope {
    public:
        Scope(std::size_t& current, std::size_t group)
            : current_(current), outer_(std::exchange(current, group)) {}
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { current_ = outer_; }

    private:
        std::size_t& current_;
        std::size_t outer_;
    };

    Painter(const View& view, const text::Fonts& fonts) : view_(&view), fonts_(&fonts) {}

    const View& view() const { return *view_; }
    const Theme& colors() const { return theme(view_->theme); }
    const text::Fonts& fonts() const { return *fonts_; }

    Scope group(std::string key, Point origin, float opacity = 1);

    /// What is painted in it is shown so many times as large, from the canvas's corner.
    Scope magnified_group(std::string key, float scale);

    /// A group on a card of its own.
    Scope card(const std::string& key, Rect rect);

    /// Says that some things whose keys begin so are out of view, so acts on them are left out.
    void fold(std::string prefix) { tree_.folded.push_back(std::move(prefix)); }

    Item& add(std::string key, Layer layer, Shape shape);
    Item& disc(std::string key, Point centre, float radius, Color fill);
    Item& line(std::string key, Point from, Point to, Color color, float width);
    Item& text(std::string key, std::string string, Point at, const TextStyle& style);

    /// A small outlined card, washed with the role's colour unless that is plain.
    Item& chip(std::string key, Rect rect, trace::Role role);

    /// An area that is invisible until the mouse points at its subject.
    Item& region(std::string key, Rect rect, Subject subject);

    /// One line, whose plain spans take the style's colour. Each span moves or changes by itself.
    void spans(const std::string& key, trace::Prose line, Point at, const TextStyle& style) {
        spans(key, std::move(line), at, style, colors());
    }
    void spans(const std::string& key, trace::Prose line, Point at, TextStyle style,
               const Theme& roles);

    static float line_pitch(float size);

    /// Lines centred vertically on `at`. Other words replace them as a whole.
    void paragraph(const std::string& key, std::span<const trace::Prose> lines, Point at,
                   const TextStyle& style);

    /// A paragraph wrapped to the middle of an area.
    void note(const std::string& key, const trace::Prose& prose, Rect area, float size);

    SceneTree finish() &&;

private:
    const View* view_;
    const text::Fonts* fonts_;
    SceneTree tree_;
    std::size_t group_ = 0;
    std::deque<Leaf> leaves_;
};

}  // namespace nimstep::scene
