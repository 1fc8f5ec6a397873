#pragma once

#include <span>
#include <vector>

#include "app/gl/quad.hpp"

namespace nimstep::gl {

/// Quads that are drawn with one call.
struct Batch {
    Brush brush;
    Rect hull;
    std::vector<Quad> quads;
};

/// Gathers quads into few batches, without changing which of two overlapping ones is in front.
class DrawList {
public:
    void add(Brush brush, const Quad& quad);

    std::span<const Batch> batches() const { return batches_; }

private:
    std::vector<Batch> batches_;
};

}  // namespace nimstep::gl
