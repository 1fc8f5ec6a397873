#pragma once

namespace nimstep::gl {

/// Whether NIMSTEP_GL_DEBUG is set. Only a context that was made for debugging has to report.
bool wants_debug_output();

/// Has the driver of the current context write its errors and warnings to standard error.
void start_debug_output();

}  // namespace nimstep::gl
