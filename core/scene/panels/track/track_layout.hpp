#pragma once

#include <vector>

#include "core/scene/painter.hpp"

namespace nimstep::scene {

/// Where a track's cells stand, from left to right.
struct TrackLayout {
    TrackLayout(const trace::TrackPanel& track, Rect whole);

    /// The middle of a cell that is shown. A strip's wall is just before its first.
    float x(Count number) const;
    /// Its share of the board.
    Rect column(std::size_t cell) const {
        return {middles[cell] - pitch / 2, board.y, pitch, board.h};
    }

    const trace::TrackPanel* panel;
    Rect board;
    float pitch = 0;
    std::vector<float> middles;
    std::vector<float> skips;  ///< The middle of each run of dots.
};

// Each paints the cells of its look, and gives for each cell the point just over what is on it.
std::vector<Point> paint_stairs(Painter& painter, const TrackLayout& layout);
std::vector<Point> paint_strip(Painter& painter, const TrackLayout& layout);
std::vector<Point> paint_coins(Painter& painter, const TrackLayout& layout);

}  // namespace nimstep::scene
