#pragma once

#include "core/trace/chapter.hpp"

namespace nimstep::lessons::queen {

/// The lost squares fill in from the corner of a board that goes up to `last`.
trace::Chapter fill_from_the_corner(Count last);
/// They fall on two lines.
trace::Chapter find_the_golden_lines(Count last);

}  // namespace nimstep::lessons::queen
