#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/count.hpp"
#include "core/base/time.hpp"

namespace nimstep {

/// "1 stone", "3 stones".
std::string counted(Count count, std::string_view noun);

/// "a", "a and b", "a, b and c".
std::string listed(std::span<const std::string> items, std::string_view conjunction = "and");

/// "3 4 5", or "[]" for no piles: text that reads back as the same position.
std::string spelled(std::span<const Count> position);

/// "7, 1, 10": in a sentence, spaces alone would let that read as 7110.
std::string with_commas(std::span<const Count> position);

/// "5 + 2", "3 + 3 + 3", or for many "4 × 2" or "6 parts".
std::string sum_of_parts(std::span<const Count> parts);

/// Each as text.
std::vector<std::string> in_digits(std::span<const Count> numbers);

/// "45 s", "4 min 05 s" or "3 h 20 min".
std::string spelled(Time length);

/// "1:05".
std::string clock_text(Time time);

/// "2⁶³".
std::string power(Count base, Count exponent);

/// The heading of a binary column: "4s", or "2⁴⁰" where the number would be long.
std::string column_name(int bit);

/// A user's text in quotes, shortened if long, with control characters made harmless.
std::string in_quotes(std::string_view text);

/// The error for a name that is not among `names`; it offers the nearest one.
std::string unknown_name(std::string_view kind, std::string_view name,
                         std::span<const std::string> names);

/// The number, if the whole text is one, such as "1.5" or "2e3".
std::optional<double> read_real(std::string_view text);

/// Where `word` first stands in the text with no letter or hyphen on either side.
std::optional<std::size_t> find_word(std::string_view text, std::string_view word);

/// The parts of `text` between separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);

}  // namespace nimstep
