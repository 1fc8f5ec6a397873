#include "core/games/grundy/values.hpp"

#include <algorithm>

#include <span>
#include "core/base/count.hpp"
#include "core/games/grundy/sparse_space.hpp"

namespace nimstep::games {
namespace {

/// The smallest value that no option has.
inline Count mex(std::span<const Count> values) {
    // Among k + 1 candidates, k values must miss one.
    std::vector<char> seen(values.size() + 1);
    for (const Count value : values) {
        if (value < seen.size()) seen[value] = 1;
    }
    return std::ranges::find(seen, 0) - seen.begin();
}

/// Appends the value of the next pile, under a rule that does not split. Says how many moves it
/// has.
Count extend_by_mex(const Rule& rule, std::vector<Value>& values, std::vector<Count>& reached) {
    reached.clear();
    rule.any_option(values.size(), [&](Option option) {
        reached.push_back(values[option.first]);
        return false;
    });
    values.push_back(static_cast<Value>(mex(reached)));
    return reached.size();
}

}  // namespace

Count extend_values(const Rule& rule, std::vector<Value>& values, std::size_t count,
                    const Progress& progress) {
    const auto repeat = [&](auto extend) {
        Count tried = 0;
        while (values.size() < count) {
            if (values.size() % 256 == 0)
                progress.report(static_cast<double>(values.size()) / static_cast<double>(count));
            tried += extend();
        }
        return tried;
    };
    if (rule.can_split()) {
        SparseSpace space(rule, values);
        return repeat([&] { return space.extend(); });
    }
    std::vector<Count> reached;
    return repeat([&] { return extend_by_mex(rule, values, reached); });
}

Count largest_computed_pile(const Rule& rule) {
    constexpr Count most_piles = 5'000'000;
    constexpr Count most_subtractions = 500'000'000;
    if (rule.kind == Rule::Kind::squares) return 1'000'000;
    if (rule.kind != Rule::Kind::subtraction) return most_piles;
    return std::min(most_piles, most_subtractions / rule.takes.size());
}

}  // namespace nimstep::games
