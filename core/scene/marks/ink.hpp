#pragma once

#include <vector>

#include "core/base/names.hpp"
#include "core/scene/scene.hpp"

namespace nimstep::scene {

enum class InkTool { pen, highlighter };
inline constexpr Names<InkTool, 2> ink_tool_names{"tool", {"pen", "highlighter"}};

/// What a presenter has drawn over a step. It lies on the canvas, and belongs to no item.
class Ink {
public:
    /// Minutes of scribbling, and few enough to draw at every frame.
    static constexpr std::size_t most_points = 5000;

    bool empty() const { return strokes_.empty(); }
    bool is_full() const;

    void begin_stroke(InkTool tool, Point at);

    /// A pen follows the hand. A highlighter runs straight, as along a ruler, so that it lies
    /// evenly over a row or a column.
    void extend_stroke(Point to);

    void remove_last_stroke() { strokes_.pop_back(); }

    /// Over a finished frame.
    void draw(Scene& scene, ThemeName name) const;

private:
    struct Stroke {
        InkTool tool = InkTool::pen;
        std::vector<Point> points;
    };

    std::vector<Stroke> strokes_;
};

}  // namespace nimstep::scene
