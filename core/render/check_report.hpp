#pragma once

#include <string>

#include "core/checking/check.hpp"
#include "core/render/text/text.hpp"

namespace nimstep::render {

/// `opening` is the command that opens the lesson on the position that failed.
std::string report_text(const checking::Report& report, const checking::Positions& positions,
                        std::string_view opening, Colouring colouring);

std::string report_json(const checking::Report& report, const checking::Positions& positions,
                        std::string_view opening);

}  // namespace nimstep::render
