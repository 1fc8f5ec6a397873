#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/base/count.hpp"

namespace nimstep::games {

/// The smallest value that no option has.
inline Count mex(std::span<const Count> values) {
    // Among k + 1 candidates, k values must miss one.
    std::vector<char> seen(values.size() + 1);
    for (const Count value : values) {
        if (value < seen.size()) seen[value] = 1;
    }
    return std::ranges::find(seen, 0) - seen.begin();
}

}  // namespace nimstep::games
