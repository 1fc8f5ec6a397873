#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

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

/// The shortest period of these values that is convincing, given how many of them repeat by it.
std::optional<Period> first_period(std::span<const Value> values,
                                   const std::function<bool(Period, Count repeats)>& convinces);

/// How many values from `period.start` on must be seen to repeat for it to hold for ever; none for
/// a rule that has no such theorem.
std::optional<Count> repeats_needed(const Rule& rule, Period period);

/// The period, if these values of piles 0, 1, 2… prove one.
std::optional<Period> proved_period(const Rule& rule, std::span<const Value> values);

}  // namespace nimstep::games
