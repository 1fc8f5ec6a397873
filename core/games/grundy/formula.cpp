#include "core/games/grundy/formula.hpp"

#include <algorithm>
#include <limits>

namespace nimstep::games::formula {

namespace {

/// 0, 1, 2, 4, 3, 5, 6, 8, 7…: each 4k + 3 changes places with 4k + 4 (Sprague). So it is its own
/// inverse.
Count lasker_value(Count pile) {
    if (pile % 4 == 3) return pile + 1;
    return pile % 4 == 0 && pile > 0 ? pile - 1 : pile;
}

/// The remainders, modulo a + b, of the piles with that value under "take a to b". Each value
/// lasts for a piles; where the last move loses, the lost ones are the second such run.
std::vector<Amounts> remainders_with(const Rule& rule, Count value) {
    const auto [a, b] = rule.takes.front();
    if (rule.misere && value > 0) return {{2 * a, a + b - 1}, {0, a - 1}};
    const Count run = rule.misere ? 1 : value;
    if (run > (a + b - 1) / a) return {};
    return {{run * a, std::min(run * a + a, a + b) - 1}};
}

std::vector<Option> in_range(const Rule& rule, Count pile, Count value, std::size_t most) {
    const auto [a, b] = rule.takes.front();
    std::vector<Option> found;
    if (pile < a) return found;
    const Count lowest = pile - std::min(pile, b);
    const Count highest = pile - a;
    for (const Count period : {highest / (a + b), highest / (a + b) - 1}) {
        if (period > highest) break;
        const Count base = period * (a + b);
        for (const auto& [first, last] : remainders_with(rule, value)) {
            if (first > highest - base) continue;
            Count left = base + std::min(last, highest - base) + 1;
            while (left > std::max(base + first, lowest) && found.size() < most)
                found.push_back({--left});
        }
    }
    return found;
}

}  // namespace

bool exists_for(const Rule& rule) {
    if (rule.kind == Rule::Kind::subtraction)
        return rule.takes.size() == 1 && rule.takes.front().least < rule.takes.front().most;
    return rule.kind == Rule::Kind::nim || (rule.kind == Rule::Kind::lasker && !rule.misere);
}

Count value(const Rule& rule, Count pile) {
    if (rule.kind == Rule::Kind::lasker) return lasker_value(pile);
    if (rule.kind == Rule::Kind::nim) return rule.misere ? Count{pile != 1} : pile;
    const auto [a, b] = rule.takes.front();
    const Count run = pile % (a + b) / a;
    return rule.misere ? Count{run != 1} : run;
}

Count largest_pile(const Rule& rule) {
    return std::numeric_limits<Count>::max() - (rule.kind == Rule::Kind::lasker ? 1 : 0);
}

std::optional<Period> period(const Rule& rule) {
    if (rule.kind != Rule::Kind::subtraction) return std::nullopt;
    return Period{rule.takes.front().least + rule.takes.front().most};
}

std::vector<Option> unsplit_options(const Rule& rule, Count pile, Count value, std::size_t most) {
    if (rule.kind == Rule::Kind::subtraction) return in_range(rule, pile, value, most);
    // In misère Nim, the one lost pile is 1, and no other value is asked for.
    const Count size = rule.misere ? 1 : formula::value(rule, value);
    return size < pile ? std::vector<Option>{{size}} : std::vector<Option>{};
}

}  // namespace nimstep::games::formula
