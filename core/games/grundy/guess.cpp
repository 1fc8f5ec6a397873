#include "core/games/grundy/guess.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/base/wording.hpp"

namespace nimstep::games {

namespace {

using Values = std::span<const Value>;
using Claim = std::optional<std::string>;

/// With fewer, almost anything would fit.
constexpr Count fewest_values = 12;
/// So many of the first piles may be exceptions to a formula.
constexpr Count latest_start = 3;

std::string from_pile(Count start) {
    return start == 0 ? "" : fmt::format("from pile {} on, ", start);
}

/// It must have come three times, and have set in within the first quarter.
std::optional<Period> seen_period(Values values) {
    return first_period(values, [&](Period period, Count repeats) {
        return repeats >= 2 * period.length && period.start <= values.size() / 4;
    });
}

/// The first pile from which `fits` is true of every one, if that is early enough.
template <typename Fits>
std::optional<Count> fits_from(Values values, Fits fits) {
    Count start = values.size();
    while (start > 0 && fits(start - 1, values[static_cast<std::size_t>(start - 1)])) --start;
    return start <= latest_start ? std::optional(start) : std::nullopt;
}

std::vector<std::string> zeros_among(Values values, Count first, Count end, Count modulus) {
    Position zeros;
    for (Count n = first; n < end; ++n) {
        if (values[static_cast<std::size_t>(n)] == 0) zeros.push_back(n % modulus);
    }
    std::ranges::sort(zeros);
    return in_digits(zeros);
}

std::string plus(std::int64_t offset) {
    return offset == 0 ? "" : fmt::format(" {} {}", offset < 0 ? "−" : "+", std::abs(offset));
}

Claim repeating(Values values) {
    const std::optional<Period> period = seen_period(values);
    if (!period) return std::nullopt;
    return fmt::format("{}the table repeats with period {}", from_pile(period->start),
                       period->length);
}

Claim lost_by_remainder(Values values) {
    constexpr std::size_t most_named = 6;
    std::vector<Value> outcomes(values.size());
    std::ranges::transform(values, outcomes.begin(), [](Value value) { return Value{value != 0}; });
    const std::optional<Period> period = seen_period(outcomes);
    if (!period) return std::nullopt;
    const auto [length, start] = *period;
    const auto remainders = zeros_among(values, start, start + length, length);
    if (remainders.empty()) {
        const auto lost = zeros_among(values, 0, start, values.size());
        if (lost.empty() || lost.size() > most_named) return from_pile(start) + "no pile is lost";
        return fmt::format("the only lost {} {}", lost.size() == 1 ? "pile is" : "piles are",
                           listed(lost));
    }
    if (length == 1) return from_pile(start) + "every pile is lost";
    if (remainders.size() > most_named) return std::nullopt;
    return fmt::format("{}a pile of n is lost when n % {} is {}", from_pile(start), length,
                       listed(remainders, "or"));
}

Claim lost_by_powers(Values values) {
    for (const std::int64_t offset : {0, -1, -2, 1}) {
        const auto start = fits_from(values, [&](Count n, Value value) {
            return std::has_single_bit(n - static_cast<Count>(offset)) == (value == 0);
        });
        if (!start) continue;
        return fmt::format(
            "{}the lost piles are the powers of 2{}", from_pile(*start),
            offset == 0 ? ""
                        : fmt::format(", {} {}", offset < 0 ? "less" : "plus", std::abs(offset)));
    }
    return std::nullopt;
}

/// Each period, the values go up by the same amount.
Claim rising_steadily(Values values) {
    std::vector<Value> rises(values.size() - 1);
    for (std::size_t n = 0; n < rises.size(); ++n) rises[n] = values[n + 1] - values[n];
    const std::optional<Period> period = seen_period(rises);
    if (!period) return std::nullopt;
    const auto [length, start] = *period;
    const std::int64_t first = values[static_cast<std::size_t>(start)];
    const std::int64_t rise = values[static_cast<std::size_t>(start + length)] - first;
    if (rise <= 0) return std::nullopt;
    if (length == 1 && rise == 1) {
        return fmt::format("{}a pile of n has the value n{}", from_pile(start),
                           plus(first - static_cast<std::int64_t>(start)));
    }
    const Count divisor = length;
    if (fits_from(values, [&](Count n, Value value) { return value == n / divisor; }) == 0)
        return fmt::format("a pile of n has the value n / {}, rounded down", length);
    return fmt::format("{}the value grows by {} for every {} more", from_pile(start), rise,
                       counted(length, "stone"));
}

Count prime_factors(Count n) {
    Count factors = 0;
    for (Count divisor = 2; divisor * divisor <= n; ++divisor) {
        for (; n % divisor == 0; n /= divisor) ++factors;
    }
    return factors + (n > 1 ? 1 : 0);
}

Claim growing_by_formula(Values values) {
    constexpr Count largest_divisor = 12;
    if (const auto start =
            fits_from(values, [](Count n, Value value) { return value == prime_factors(n); }))
        return from_pile(*start) + "the value is the count of the pile's prime factors";
    for (const std::int64_t offset : {0, 1}) {
        const auto start = fits_from(
            values, [&](Count n, Value value) { return value == std::countr_zero(n) + offset; });
        if (start)
            return from_pile(*start) + "the value is how often 2 divides the pile" + plus(offset);
    }
    for (Count k = 2; k <= largest_divisor && 4 * k < values.size(); ++k) {
        if (fits_from(values, [&](Count n, Value value) { return n % k != 0 || value == n / k; }) ==
            0)
            return fmt::format("where {0} divides n, a pile of n has the value n / {0}", k);
    }
    return std::nullopt;
}

Position piles_of_value(Values values, Value value) {
    Position piles;
    for (std::size_t n = 0; n < values.size(); ++n) {
        if (values[n] == value) piles.push_back(n);
    }
    return piles;
}

/// "at 6, 21, 66 and on, by n → 3n + 3", if that fits all but the first few of these piles.
Claim multiplying(const Position& piles, Count end) {
    constexpr std::size_t fewest = 4;
    if (piles.size() < fewest) return std::nullopt;
    const auto at = [&](std::size_t i) { return static_cast<std::int64_t>(piles[i]); };
    const std::size_t last = piles.size() - 1;
    const std::int64_t factor = (at(last) - at(last - 1)) / (at(last - 1) - at(last - 2));
    const std::int64_t added = at(last) - factor * at(last - 1);
    std::size_t first = last;
    while (first > 0 && at(first) == factor * at(first - 1) + added) --first;
    if (factor < 2 || first > latest_start || first + fewest > piles.size() ||
        std::cmp_less(factor * at(last) + added, end))
        return std::nullopt;
    return fmt::format("at {} and on, by n → {}n{}", with_commas(std::span(piles).first(first + 3)),
                       factor, plus(added));
}

/// Where a value comes, if that is seldom.
Claim where_rare(Values values, Value value) {
    constexpr std::size_t most_named = 8;
    constexpr std::size_t one_in = 16;
    const Position piles = piles_of_value(values, value);
    if (piles.size() < 3 || piles.size() * one_in > values.size()) return std::nullopt;
    if (Claim claim = multiplying(piles, values.size())) return claim;
    if (piles.size() > most_named) return std::nullopt;
    return "only at " + listed(in_digits(piles));
}

Claim lost_seldom(Values values) {
    const Claim where = where_rare(values, 0);
    return where ? Claim("a pile is lost " + *where) : std::nullopt;
}

/// Among many different values, some are bound to be rare.
Claim rare_value(Values values) {
    constexpr Value most = 4;
    const Value highest = std::ranges::max(values);
    for (Value value = highest; highest <= most && value > 0; --value) {
        if (const Claim where = where_rare(values, value))
            return fmt::format("the value {} comes {}", value, *where);
    }
    return std::nullopt;
}

}  // namespace

std::string Guess::sentence() const {
    return fmt::format("A guess that holds up to {}: {}.", holds_up_to, claim);
}

std::vector<Guess> guess_patterns(const GrundyTable& table, Count upto) {
    if (upto < fewest_values || table.has_closed_form() || period_proved_by(table, upto)) return {};
    std::vector<Value> values;
    for (Count n = 0; n <= upto; ++n) values.push_back(static_cast<Value>(table[n]));

    std::vector<Guess> guesses;
    const auto offer = [&](Guess::Kind kind, std::initializer_list<Claim (*)(Values)> ways) {
        for (const auto way : ways) {
            if (const Claim claim = way(values)) return guesses.push_back({kind, *claim, upto});
        }
    };
    offer(Guess::Kind::lost, {lost_by_remainder, lost_by_powers, lost_seldom});
    offer(Guess::Kind::period, {repeating});
    offer(Guess::Kind::growth, {rising_steadily, growing_by_formula});
    offer(Guess::Kind::rare, {rare_value});
    return guesses;
}

}  // namespace nimstep::games
