#pragma once

#include <istream>
#include <string>

namespace nimstep::input {

/// The whole of a text as UTF-8 with line feeds, however it was saved. Throws BadInput.
std::string read_text(std::istream& input, std::string name);

}  // namespace nimstep::input
