#pragma once

#include <chrono>

namespace nimstep {

/// Time is always an argument: the window passes its clock, and an export its frame's time.
using Time = std::chrono::microseconds;

}  // namespace nimstep
