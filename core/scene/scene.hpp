#pragma once

#include <array>
#include <string>
#include <variant>
#include <vector>

#include "core/base/bitmap.hpp"
#include "core/base/geometry.hpp"
#include "core/scene/view.hpp"
#include "core/text/fonts.hpp"
#include "core/trace/panels.hpp"

namespace nimstep::scene {

/// What an item stands for, and so what a click on it means.
namespace subject {

struct CodeLine {
    std::string tag;
    bool operator==(const CodeLine&) const = default;
};

/// The position offered at the end of a lesson.
struct Offer {
    bool operator==(const Offer&) const = default;
};

/// A control on the stage. Whoever put it there knows, by its name, what it does.
struct Button {
    std::string name;

    bool operator==(const Button&) const = default;
};

/// A word of the narration that can be explained.
struct Term {
    std::string word;
    bool operator==(const Term&) const = default;
};

}  // namespace subject

using Subject = std::variant<std::monostate, subject::CodeLine, subject::Offer, trace::Part,
                             subject::Button, subject::Term>;

/// A rounded rectangle; with a radius of half its side, a disc. The outline lies inside `rect`.
struct Box {
    Rect rect;
    float radius = 0;
    Color fill;
    Color outline;
    float line_width = 0;
    bool dashed = false;

    bool operator==(const Box&) const = default;
};

/// A quadratic Bézier curve with round ends. With `control` halfway, it is a straight line.
struct Curve {
    Point from;
    Point control;
    Point to;
    Color color;
    float line_width = 0;

    Point at(float t) const {
        return from * ((1 - t) * (1 - t)) + control * (2 * t * (1 - t)) + to * (t * t);
    }
    bool operator==(const Curve&) const = default;
};

/// An isosceles triangle: a pointer or an arrowhead.
struct Wedge {
    Point tip;
    Point base;  ///< The middle of the side that faces the tip.
    float width = 0;
    Color color;

    /// The tip, and the two ends of the base. It must have some height.
    std::array<Point, 3> corners() const;

    bool operator==(const Wedge&) const = default;
};

/// One line in one style.
struct Text {
    std::string string;
    Point origin;  ///< The left end of the baseline.
    text::Face face = text::Face::sans;
    float size = 0;
    Color color;
    float width = 0;
    float squeeze =
        1;  ///< Of its letters from side to side, as it turns over. `width` includes it.

    bool operator==(const Text&) const = default;
};

/// A user's image, stretched to fill the rectangle.
struct ImageBox {
    Rect rect;
    SharedBitmap bitmap;

    bool operator==(const ImageBox&) const = default;
};

using Shape = std::variant<Box, Curve, Wedge, Text, ImageBox>;

/// From the back to the front.
enum class Layer { card, band, highlight, link, shape, stone, text, travelling };

/// How an item takes part in a transition.
struct Motion {
    Point away;          ///< It arrives from this far off, and leaves to there.
    float delay = 0;     ///< From 0, first to move, to 1, last.
    bool grows = false;  ///< It arrives out of its group's origin, and leaves into it.
    bool hops = false;   ///< It glides only to the next place, lest it seem to visit those between.

    bool operator==(const Motion&) const = default;
};

struct Item {
    std::string key;  ///< Unique in its scene. Items with one key in two scenes are one thing.
    Layer layer = Layer::shape;
    Shape shape;
    float opacity = 1;
    Motion motion;
    Subject subject;

    bool operator==(const Item&) const = default;
};

/// A picture as a renderer takes it: the items in the order they are drawn.
struct Scene {
    Color ground;  ///< It may be invisible.
    std::vector<Item> items;
    Rect canvas = wide_canvas;

    bool operator==(const Scene&) const = default;
};

/// Orders the items by layer and then by key, so that equal pictures are equal lists.
void sort_for_drawing(Scene& scene);

/// A rectangle that holds the shape. For text it runs from the capitals to the descenders.
Rect bounds(const Shape& shape);

/// False for a region that only catches the mouse.
bool has_ink(const Shape& shape);

/// The subject of the smallest item at the point, if any has one.
Subject pick(const Scene& scene, Point point);

/// Lights the regions that stand for the same thing as `pointed_at`, in every panel. It works on
/// a finished frame, so the mouse never disturbs a transition.
void highlight(Scene& scene, const Subject& pointed_at, const Theme& colors);

/// Shows which words can be clicked.
void underline_terms(Scene& scene, const Theme& colors);

}  // namespace nimstep::scene
