#pragma once

#include "core/games/grundy/table.hpp"
#include "core/render/sink.hpp"

namespace nimstep::render {

/// The values of piles 0 to `upto`, ten to a row, and what they prove about a period.
void write_values_text(const Sink& sink, const games::GrundyTable& table, Count upto);

}  // namespace nimstep::render
