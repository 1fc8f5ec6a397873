#pragma once

#include <string>
#include <string_view>

namespace nimstep {

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string code_points(std::string_view text);

void append_utf8(std::string& text, char32_t code_point);

std::string to_utf8(std::u32string_view text);

bool is_utf8(std::string_view text);

/// Lowers the ASCII letters and leaves the rest.
std::string lower_case(std::string_view text);

/// Valid UTF-8 with each control character written out, as "\x1B", so that a user's text cannot
/// give orders to a terminal.
std::string printable(std::string_view text);

/// The digit from 0 to 9 that a keyboard of another script has typed, or else the character itself.
char32_t ascii_digit(char32_t character);

}  // namespace nimstep
