#include "core/games/grundy/sparse_space.hpp"

#include <algorithm>
#include <bit>

namespace nimstep::games {
namespace {

/// Splits are tried this many at a time, in a loop with no test of whether they suffice.
constexpr std::size_t batch = 64;

std::vector<std::size_t> takes_that_split(const Rule& rule) {
    if (rule.kind == Rule::Kind::grundy) return {0};
    std::vector<std::size_t> takes;
    for (std::size_t take = 0; take < rule.digits.size(); ++take) {
        if ((rule.digits[take] & Rule::leaves_two) != 0) takes.push_back(take);
    }
    return takes;
}

/// The mask under which the fewest of these values are rare.
Value best_mask(std::span<const Value> values) {
    if (values.empty()) return 0;
    std::vector<std::ptrdiff_t> tally(std::bit_ceil(std::ranges::max(values) + 1));
    for (const Value value : values) ++tally[value];
    // The Walsh-Hadamard transform turns a count by value into rare minus common, by mask.
    for (std::size_t bit = 1; bit < tally.size(); bit *= 2) {
        for (std::size_t i = 0; i < tally.size(); ++i) {
            if ((i & bit) != 0) continue;
            const std::ptrdiff_t with_bit = tally[i | bit];
            tally[i | bit] = tally[i] - with_bit;
            tally[i] += with_bit;
        }
    }
    return static_cast<Value>(std::ranges::min_element(tally) - tally.begin());
}

}  // namespace

SparseSpace::SparseSpace(const Rule& rule, std::vector<Value>& values)
    : rule_(rule), values_(values), takes_(takes_that_split(rule)), mask_(best_mask(values)) {
    make_room_for(0);
    for (std::size_t pile = 0; pile < values_.size(); ++pile) note(pile);
}

Count SparseSpace::extend() {
    const std::size_t pile = values_.size();
    Count tried = 0;
    std::ranges::fill(seen_, 0);
    for (const std::size_t take : takes_) {
        if (take < pile) tried += try_rare_parts(pile - take);
    }
    // This 0 may be from equal halves, which Grundy's game forbids. It is rare, so it is sought
    // below.
    seen_[0] = 0;

    const auto see_whole = [this](const Option& option) {
        seen_[values_[as_index(option.first)]] = 1;
        return false;
    };
    if (pile > 0) rule_.any_option(pile, see_whole, /*widest=*/0);

    // No split that is left has a common value, so a common mex is final.
    Value mex = first_unseen(0);
    for (std::size_t part = 1; is_rare_[mex] != 0 && part <= pile / 2; part += batch) {
        for (const std::size_t take : takes_) {
            if (take < pile) tried += try_parts(pile - take, part, batch);
        }
        mex = first_unseen(mex);
    }
    values_.push_back(mex);
    note(pile);
    return tried;
}

void SparseSpace::make_room_for(Value value) {
    if (value < seen_.size() / 2) return;
    seen_.resize(std::size_t{2} * std::bit_ceil(value + 1));
    for (auto next = static_cast<Value>(is_rare_.size()); next < seen_.size(); ++next)
        is_rare_.push_back(std::popcount(next & mask_) % 2 == 0 ? 1 : 0);
}

void SparseSpace::note(std::size_t pile) {
    const Value value = values_[pile];
    make_room_for(value);
    if (pile > 0 && is_rare_[value] != 0)
        rare_piles_.push_back({static_cast<std::uint32_t>(pile), value});
}

Value SparseSpace::first_unseen(Value from) const {
    while (seen_[from] != 0) ++from;
    return from;
}

// The two loops below are nearly all of the time. They go through spans because a store to a byte
// might, for all the compiler knows, change the vectors themselves.

Count SparseSpace::try_rare_parts(std::size_t stones) {
    std::span<const Pile> parts = rare_piles_;
    while (!parts.empty() && parts.back().size >= stones) parts = parts.first(parts.size() - 1);
    const std::span values = values_;
    const std::span seen = seen_;
    for (const Pile part : parts) seen[part.value ^ values[stones - part.size]] = 1;
    return parts.size();
}

Count SparseSpace::try_parts(std::size_t stones, std::size_t from, std::size_t count) {
    const std::size_t widest = (rule_.kind == Rule::Kind::grundy ? stones - 1 : stones) / 2;
    const std::size_t end = std::clamp(widest + 1, from, from + count);
    const std::span values = values_;
    const std::span seen = seen_;
    for (std::size_t part = from; part < end; ++part)
        seen[values[part] ^ values[stones - part]] = 1;
    return end - from;
}

}  // namespace nimstep::games
