#pragma once

#include <string>

#include "core/render/paper/printout.hpp"

namespace nimstep::exporting {

/// The bytes of a PDF, whose words can be searched and copied. The fonts are those that the pages
/// were laid out with.
std::string pdf_file(const render::Printout& printout, const text::Fonts& fonts,
                     const Progress& progress = {});

}  // namespace nimstep::exporting
