#pragma once

// What Unicode says about text, whatever its font. Only segments.cpp sees ICU.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace nimstep::text {

/// A stretch of one script, in one direction.
struct Run {
    std::size_t first = 0;
    std::size_t size = 0;
    bool right_to_left = false;
    std::string_view script;  ///< By ISO 15924, as "Latn".
};

/// The runs of a line, from left to right.
std::vector<Run> visual_runs(std::u32string_view line);

/// It does if its first letter does, or most of them: "XOR" may begin a Hebrew sentence. A
/// direction mark at its start settles the matter.
bool reads_right_to_left(std::u32string_view text);

/// From the smallest up.
enum class Unit {
    cluster,  ///< What a reader takes for one letter, such as E and an accent.
    word,     ///< What a line may not break within, with the spaces after it.
    clause,   ///< Up to a comma or the like.
    sentence
};

/// Where each ends, in rising order. The last is the text's size.
std::vector<std::size_t> ends_of(Unit unit, std::u32string_view text);

/// With each letter and its accents as one character, where Unicode has one.
std::u32string composed(std::u32string_view text);

/// Joiners, direction marks and the like, which need no glyph.
bool is_invisible(char32_t character);
bool is_control(char32_t character);
bool is_letter_or_digit(char32_t character);

/// How many Latin letters take as long to read. A Chinese character says as much as three or four.
double reading_length(std::u32string_view text);

}  // namespace nimstep::text
