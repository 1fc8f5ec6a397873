#pragma once

#include <string>

namespace nimstep::platform {

/// Empty if the variable is not set.
std::string environment(const char* name);

/// Whether the environment names a display on which a window could open.
bool has_display();

}  // namespace nimstep::platform
