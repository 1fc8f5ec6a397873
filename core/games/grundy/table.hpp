#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/base/progress.hpp"
#include "core/games/grundy/rule.hpp"

namespace nimstep::games {

/// A Grundy value in a table. No rule reaches 2^32 within the limits on a table's length.
using Value = std::uint32_t;

/// G(n + length) = G(n) for every n from `start`, the preperiod. Both are the least that hold.
struct Period {
    Count length = 0;
    Count start = 0;

    bool operator==(const Period&) const = default;
};

/// How many values from `period.start` on must be seen to repeat for it to hold for ever; none for
/// a rule that has no such theorem.
std::optional<Count> repeats_needed(const Rule& rule, Period period);

/// The period, if these values of piles 0, 1, 2… prove one.
std::optional<Period> proved_period(const Rule& rule, std::span<const Value> values);

/// Extends the values of piles 0, 1, 2… until there are `count` of them, and says how many moves it
/// tried. It adapts to the values that it is given, so it is fastest when called in stages.
Count extend_values(const Rule& rule, std::vector<Value>& values, std::size_t count,
                    const Progress& progress);

/// No larger pile has its value worked out one pile after another. An octal game that turns out to
/// be slow stops sooner.
Count largest_computed_pile(const Rule& rule);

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
