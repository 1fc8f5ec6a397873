#pragma once

#include <string>
#include <vector>

#include "core/base/names.hpp"
#include "core/games/grundy/table.hpp"

namespace nimstep::games {

/// A pattern that some values suggest. It is never a proof.
struct Guess {
    enum class Kind { period, lost, growth, rare };

    Kind kind = Kind::period;
    std::string claim;  ///< A clause: "the lost piles are 2^k − 1".
    Count holds_up_to = 0;

    /// "A guess that holds up to 100: …"
    std::string sentence() const;
};

inline constexpr Names<Guess::Kind, 4> guess_names{"guess", {"period", "lost", "growth", "rare"}};

/// From the piles up to `upto`, which the table must reach: at most one of each kind, and none
/// where those values prove a period, or a formula gives them.
std::vector<Guess> guess_patterns(const GrundyTable& table, Count upto);

}  // namespace nimstep::games
