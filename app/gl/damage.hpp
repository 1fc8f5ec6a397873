#pragma once

#include <cstddef>
#include <vector>

#include "app/gl/draw_list.hpp"
#include "app/gl/viewport.hpp"

namespace nimstep::gl {

/// Finds the parts of a picture that need drawing again, by keeping for each tile a digest of the
/// quads that touch it, in their order.
class Damage {
public:
    /// Where this list differs from the last one; at first, everywhere. The parts do not overlap,
    /// and each starts on an even row and column.
    std::vector<Viewport> update(const DrawList& list, Size size);

private:
    Size size_;
    std::vector<std::size_t> digests_;
};

}  // namespace nimstep::gl
