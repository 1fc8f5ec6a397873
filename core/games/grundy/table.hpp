#pragma once

#include <optional>
#include <vector>

#include "core/base/progress.hpp"
#include "core/games/grundy/period.hpp"

namespace nimstep::games {

/// The Grundy values of a rule: worked out as far as they are needed, and no further than it takes
/// to prove a period. Nim and Lasker's Nim have closed forms.
class GrundyTable {
public:
    /// Every table answers the piles up to this one, which is enough to plot and to edit.
    static constexpr Count least_reach = 1023;

    /// Answers every pile up to `upto`, or throws BadInput naming the limit.
    GrundyTable(Rule rule, Count upto, const Progress& progress = {});

    const Rule& rule() const { return rule_; }
    const std::optional<Period>& period() const { return period_; }
    bool has_closed_form() const;

    /// The largest pile that it answers.
    Count reach() const;

    Count operator[](Count pile) const;

    /// The parts of a split play side by side, so their values XOR.
    Count of(Option option) const { return (*this)[option.first] ^ (*this)[option.second]; }

    /// An option with this value, which must be below the pile's own. By the mex, there is one.
    Option option_down_to(Count pile, Count value) const;

private:
    Rule rule_;
    std::vector<Value> values_;
    std::optional<Period> period_;
};

/// The table's period, if the values of piles 0 to `upto` are enough to prove it.
std::optional<Period> period_proved_by(const GrundyTable& table, Count upto);

}  // namespace nimstep::games
