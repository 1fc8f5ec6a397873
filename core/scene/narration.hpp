#pragma once

#include <cstddef>

#include "core/scene/painter.hpp"

namespace nimstep::scene {

/// At most `lines` lines, centred on `at`. Long numbers are shortened if they must be.
void paint_narration(Painter& painter, const trace::Prose& narration, Point at, std::size_t lines);

}  // namespace nimstep::scene
