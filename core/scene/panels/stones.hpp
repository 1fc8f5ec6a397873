#pragma once

#include <cstddef>

#include "core/scene/painter.hpp"

namespace nimstep::scene {

Color stone_color(trace::Role role, const Theme& colors);

/// Stone `number` of a pile, counted from the bottom. Its key is the same in every panel, so it
/// is seen to travel from one to another; one that is taken is seen to rise and go.
Item& paint_stone(Painter& painter, std::size_t pile, Count number, Point centre, float radius,
                  trace::Role role);

}  // namespace nimstep::scene
