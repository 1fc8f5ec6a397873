#pragma once

#include <algorithm>
#include <vector>

#include "core/base/count.hpp"

namespace nimstep::games {

/// Finds the smallest value that no option has, for one position after another.
class Mex {
public:
    /// k options cannot cover all of 0..k, so larger values never matter.
    void begin(std::size_t options) { seen_.assign(options + 1, 0); }

    void see(Count value) {
        if (value < seen_.size()) seen_[static_cast<std::size_t>(value)] = 1;
    }

    Count first_gap() const {
        return static_cast<Count>(std::ranges::find(seen_, 0) - seen_.begin());
    }

private:
    std::vector<char> seen_;
};

}  // namespace nimstep::games
