#pragma once

#include "app/platform/offscreen_context.hpp"

namespace nimstep::gl {

/// Whether NIMSTEP_GL_DEBUG is set. Only a context that was made for debugging has to report.
bool wants_debug_output();

/// Has the driver of the current context write its errors and warnings to standard error.
void start_debug_output();

/// Finds the functions of the current context, and starts its debug output if that is wanted.
/// Throws `no_opengl` unless it has OpenGL 3.3.
void load_opengl(platform::GlLoader loader);

}  // namespace nimstep::gl
