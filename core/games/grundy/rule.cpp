#include "core/games/grundy/rule.hpp"

#include <algorithm>
#include <cmath>

namespace nimstep::games {
namespace {

using Visit = std::function<bool(Option)>;

constexpr Count largest_root = 0xFFFF'FFFF;

bool is_square(Count number) {
    // A double is right to within one, even at 2^64.
    const auto guess = static_cast<Count>(std::sqrt(static_cast<double>(number)));
    for (Count root = std::max<Count>(guess, 1) - 1; root <= std::min(guess + 1, largest_root);
         ++root) {
        if (root * root == number) return true;
    }
    return false;
}

unsigned shape_of(Option option) {
    if (option.second > 0) return Rule::leaves_two;
    return option.first > 0 ? Rule::leaves_one : Rule::leaves_none;
}

bool any_split(Count stones, Count widest, const Visit& visit) {
    for (Count part = 1; part <= std::min(stones / 2, widest); ++part) {
        if (visit({stones - part, part})) return true;
    }
    return false;
}

bool any_smaller(Count pile, const Visit& visit) {
    while (pile > 0) {
        if (visit({--pile})) return true;
    }
    return false;
}

bool any_square_taken(Count pile, const Visit& visit) {
    for (Count root = 1; root <= largest_root && root * root <= pile; ++root) {
        if (visit({pile - root * root})) return true;
    }
    return false;
}

bool any_octal(const Rule& rule, Count pile, Count widest, const Visit& visit) {
    for (Count taken = 0; taken < rule.digits.size() && taken <= pile; ++taken) {
        const unsigned digit = rule.digits[taken];
        const Option whole{pile - taken};
        if ((digit & shape_of(whole)) != 0 && visit(whole)) return true;
        if ((digit & Rule::leaves_two) != 0 && any_split(pile - taken, widest, visit)) return true;
    }
    return false;
}

}  // namespace

bool Rule::can_split() const {
    return kind == Kind::grundy || kind == Kind::lasker ||
           std::ranges::any_of(digits, [](unsigned digit) { return (digit & leaves_two) != 0; });
}

bool Rule::allows(Count pile, Option option) const {
    const bool split = option.second > 0;
    if (option.first > pile || option.second > pile - option.first || (split && option.first == 0))
        return false;
    const Count taken = pile - option.first - option.second;
    switch (kind) {
        case Kind::nim: return !split && taken > 0;
        case Kind::subtraction: return !split && std::ranges::binary_search(takes, taken);
        case Kind::octal: return taken < digits.size() && (digits[taken] & shape_of(option)) != 0;
        case Kind::grundy: return split && taken == 0 && option.first != option.second;
        case Kind::squares: return !split && taken > 0 && is_square(taken);
        case Kind::lasker: break;
    }
    return split == (taken == 0);
}

bool Rule::any_option(Count pile, const Visit& visit, Count widest) const {
    switch (kind) {
        case Kind::nim: return any_smaller(pile, visit);
        case Kind::subtraction:
            return std::ranges::any_of(
                takes, [&](Count take) { return take <= pile && visit({pile - take}); });
        case Kind::octal: return any_octal(*this, pile, widest, visit);
        case Kind::grundy:
            return pile > 0 && any_split(pile, std::min(widest, (pile - 1) / 2), visit);
        case Kind::squares: return any_square_taken(pile, visit);
        case Kind::lasker: break;
    }
    return any_smaller(pile, visit) || any_split(pile, widest, visit);
}

std::vector<Option> Rule::options(Count pile, std::size_t most) const {
    std::vector<Option> found;
    any_option(pile, [&](Option option) {
        found.push_back(option);
        return found.size() >= most;
    });
    return found;
}

}  // namespace nimstep::games
