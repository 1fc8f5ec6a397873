#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/trace/step.hpp"

namespace nimstep::lessons {

/// A word of the trade, and the step of a lesson's example that shows it.
struct Definition {
    std::vector<std::string_view> spellings;  ///< The first is its name.
    std::string_view meaning;                 ///< With marks.
    std::string_view lesson;
    std::string_view step;

    /// That step, with the meaning for its words.
    trace::Step shown() const;
};

std::span<const Definition> glossary();

/// Null if no term is spelt so.
const Definition* definition_of(std::string_view spelling);

/// One spelling of each term that the words use, in their order.
std::vector<std::string> terms_in(const trace::Prose& words);

}  // namespace nimstep::lessons
