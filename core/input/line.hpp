#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/input/lexer.hpp"

namespace nimstep::input {

using Line = std::vector<Token>;

/// How far the reader looks ahead. A longer line can only be a row of numbers.
inline constexpr std::size_t longest_look = 40'000;

/// The tokens up to the end of the line, or the first `longest_look` of them.
Line peek_line(Lexer& lexer);

/// Takes blank lines and a spreadsheet's empty rows. False if the input ends there.
bool skip_empty_lines(Lexer& lexer);

/// Takes the rest of the line, with its end.
void skip_line(Lexer& lexer);

/// The tokens as they were written, but for quotes.
std::string text_of(std::span<const Token> tokens);

/// The tokens as one word, in the place of the first.
Token as_one(std::span<const Token> tokens);

/// The first token that is not a separator, in a line that has one.
const Token& first_item(const Line& line);

/// Whether the token is a word of a language, as opposed to a number or a mistyped one.
bool is_name(const Token& token);

bool is_number(const Token& token);

std::size_t count_numbers(std::span<const Token> tokens);

}  // namespace nimstep::input
