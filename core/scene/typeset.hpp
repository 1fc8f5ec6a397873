#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/fonts.hpp"
#include "core/trace/prose.hpp"

namespace nimstep::scene {

/// Nothing smaller can be read from the back of a room.
inline constexpr float smallest_text = 22;

/// An author's words may shrink by this much before they are refused. A deck was fitted with one
/// version of the fonts and of the rules for breaking lines, and must open with another.
inline constexpr float leeway = 0.95F;

/// Where a paragraph has to fit.
struct Measure {
    text::Face face = text::Face::sans;
    float size = 0;
    float width = 0;
    std::size_t lines = 1;
};

/// Lines no wider than the measure, however many that takes.
std::vector<trace::Prose> wrap(const trace::Prose& prose, const Measure& measure,
                               const text::Fonts& fonts);

/// Where each of those ends, in characters, with the spaces and the line feed after it.
std::vector<std::size_t> line_ends(const trace::Prose& prose, const Measure& measure,
                                   const text::Fonts& fonts);

/// The lines, if the words fit: broken where the writer asked if possible, and evenly if not.
std::optional<std::vector<trace::Prose>> fit(const trace::Prose& prose, const Measure& measure,
                                             const text::Fonts& fonts);

/// Each long run of digits with its middle left out, as in "1844…1615".
std::string shortened(std::string_view text);
trace::Prose shortened(trace::Prose prose);

}  // namespace nimstep::scene
