#pragma once

#include <string_view>

#include "app/platform/offscreen_context.hpp"
#include "core/base/error.hpp"

namespace nimstep::gl {

/// Finds the functions of the current context, and starts its debug output if that is wanted.
/// Throws `no_opengl` unless it has OpenGL 3.3.
void load_opengl(platform::GlLoader loader);

}  // namespace nimstep::gl
