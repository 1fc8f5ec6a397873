#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// What the TOML library leaves to its caller: bounds on its work, and errors in an author's terms.
namespace nimstep::storage {

/// Throws BadInput unless the text is UTF-8, and its tree would be shallow and small enough to
/// build. The library recurses once for each part of a key, and takes some 100 bytes a value.
void check_before_parsing(std::string_view text, std::string_view file_name);

/// Quotes a line (from 1) that does not parse, with its likely cause, or else with `description`.
std::string explain_syntax(std::string_view text, std::size_t line, std::string_view description);

}  // namespace nimstep::storage
