#pragma once

#include <string>
#include <string_view>

#include "core/base/error.hpp"

// What a system has for a user, and how they get what it lacks.
namespace nimstep::platform {

/// Whether there is a display on which a window could open.
bool has_display();

/// A clause that starts "install it".
std::string how_to_install(std::string_view program);

/// The error for a machine that cannot draw: the reason, and then what to install.
Failure no_opengl(std::string_view reason);

}  // namespace nimstep::platform
