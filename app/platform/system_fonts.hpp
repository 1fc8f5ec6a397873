#pragma once

#include "core/text/glyphs.hpp"

namespace nimstep::platform {

/// Looks among the installed fonts. It reads nothing until it is first asked, and is for one
/// thread.
text::FontFinder system_fonts();

}  // namespace nimstep::platform
