#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/practice/exercise.hpp"

namespace nimstep::practice {

/// What a teacher has limited practice to.
struct Syllabus {
    std::vector<std::string> topics;  ///< With none, any.
    std::vector<int> levels;          ///< The same.

    /// Throws BadInput, saying what there is, if no drill matches.
    std::vector<const Drill*> drills() const;
};

/// A list with commas, whose entries may be ranges: "1..3,7" or "1-3,7". Throws BadInput.
std::vector<int> read_levels(std::string_view text);

/// The same of lessons, in the order of the catalog: "binary..nim,sum".
std::vector<std::string> read_topics(std::string_view text);

}  // namespace nimstep::practice
