#pragma once

#include "core/base/count.hpp"
#include "core/base/geometry.hpp"

namespace nimstep::scene {

/// How the stones of a pile are stacked.
struct Stacking {
    Count across = 1;
    float pitch = 0;

    Point centre(Count number, Point foot) const {
        const Count row = number / across;
        const float column =
            static_cast<float>(number % across) - static_cast<float>(across - 1) / 2;
        return {foot.x + pitch * column, foot.y - pitch * (static_cast<float>(row) + 0.5F)};
    }
};

/// The narrowest stack whose stones are large, or else the one whose stones are largest.
Stacking stacking(Count tallest, float width, float height, float widest_pitch);

}  // namespace nimstep::scene
