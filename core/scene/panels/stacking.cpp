#include "core/scene/panels/stacking.hpp"

#include <algorithm>
#include <cmath>

namespace nimstep::scene {

Stacking stacking(Count tallest, float width, float height, float widest_pitch) {
    Stacking best;
    for (Count across = 1; across <= 6 && best.pitch < 36; ++across) {
        const auto columns = static_cast<float>(across);
        const float rows = std::max(1.0F, std::ceil(static_cast<float>(tallest) / columns));
        // Wide stacks need a clear gap, or neighbours read as one heap.
        const float gap = across > 1 ? 0.5F : 0;
        const float pitch = std::min({widest_pitch, width / (columns + gap), height / rows});
        if (pitch > best.pitch) best = {across, pitch};
    }
    return best;
}

}  // namespace nimstep::scene
