#pragma once

#include <cstdint>
#include <queue>
#include <vector>

#include "core/games/grundy/rule.hpp"

namespace nimstep::games {

/// The values one move away in a subtraction game. From one pile to the next, each range of amounts
/// gains one option and loses one, so a pile costs the same however long the ranges are.
class SubtractionWindow {
public:
    /// The values are those of piles 0, 1, 2…, and both arguments must outlive it.
    SubtractionWindow(const Rule& rule, std::vector<std::uint32_t>& values);

    /// Appends the value of the next pile, and says how many ranges it looked at.
    Count extend();

private:
    void add(std::uint32_t value);
    void remove(std::uint32_t value);
    std::uint32_t first_gap();

    const Rule* rule_;
    std::vector<std::uint32_t>* values_;
    std::vector<std::uint32_t> counts_;  ///< How many options have each value.
    /// Every value below `counts_.size()` that no option has, and some that have come back since.
    std::priority_queue<std::uint32_t, std::vector<std::uint32_t>, std::greater<>> gaps_;
    std::vector<char> is_queued_;
};

}  // namespace nimstep::games
