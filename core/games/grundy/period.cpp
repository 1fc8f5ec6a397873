#include "core/games/grundy/period.hpp"

#include <algorithm>
#include <vector>

namespace nimstep::games {

std::optional<Period> first_period(std::span<const Value> values,
                                   const std::function<bool(Period, Count repeats)>& convinces) {
    const std::size_t count = values.size();
    const auto from_end = [&](std::size_t i) { return values[count - 1 - i]; };

    // The Z algorithm, from the end: repeats[p] is how many of the last values equal those p
    // before them.
    std::vector<std::uint32_t> repeats(count);
    std::size_t left = 0;
    std::size_t right = 0;
    for (std::size_t p = 1; p < count; ++p) {
        std::size_t run = p < right ? std::min<std::size_t>(right - p, repeats[p - left]) : 0;
        while (p + run < count && from_end(run) == from_end(p + run)) ++run;
        repeats[p] = static_cast<std::uint32_t>(run);
        if (p + run > right) {
            left = p;
            right = p + run;
        }
        if (const Period period{p, count - p - run}; run > 0 && convinces(period, run))
            return period;
    }
    return std::nullopt;
}

std::optional<Count> repeats_needed(const Rule& rule, Period period) {
    // A value depends only on the window of values that the largest move spans.
    if (rule.kind == Rule::Kind::subtraction) return rule.takes.back().most;
    if (rule.kind != Rule::Kind::octal || (rule.misere && rule.can_split())) return std::nullopt;

    // Guy and Smith (1956): with at most t stones taken, it is enough that G(n + p) = G(n) for
    // n0 <= n < 2 n0 + p + t. Their n0 is at least 1, since a part of a split is never empty.
    const Count from = std::max<Count>(period.start, 1);
    return 2 * from + period.length + (rule.digits.size() - 1) - period.start;
}

/// A proved period is a multiple of the least, which is then proved first.
std::optional<Period> proved_period(const Rule& rule, std::span<const Value> values) {
    if (!repeats_needed(rule, {})) return std::nullopt;
    return first_period(values, [&](Period period, Count repeats) {
        return repeats >= repeats_needed(rule, period);
    });
}

}  // namespace nimstep::games
