#include "core/games/grundy/rule.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/games/graph/graph.hpp"
#include "core/games/grundy/scripted_options.hpp"

namespace nimstep::games {
namespace {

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

unsigned shape_of(const Option& option) {
    if (option.splits()) return Rule::leaves_two;
    return option.first > 0 ? Rule::leaves_one : Rule::leaves_none;
}

bool any_split(Count stones, Count widest, const OptionVisit& visit) {
    for (Count part = 1; part <= std::min(stones / 2, widest); ++part) {
        if (visit({stones - part, {part}})) return true;
    }
    return false;
}

bool any_amount_taken(const Rule& rule, Count pile, const OptionVisit& visit) {
    for (const auto& [least, most] : rule.takes) {
        if (least > pile) break;
        for (Count left = pile - least + 1; left > pile - std::min(most, pile);) {
            if (visit({--left})) return true;
        }
    }
    return false;
}

bool may_take(const Rule& rule, Count stones) {
    const auto range = std::ranges::lower_bound(rule.takes, stones, {}, &Amounts::most);
    return range != rule.takes.end() && range->least <= stones;
}

/// The parts of a split may be given in any order.
bool is_scripted(const Rule& rule, Count pile, const Option& option) {
    Position parts = option.parts();
    std::ranges::sort(parts, std::greater{});
    return rule.any_option(pile, [&](const Option& legal) { return legal.parts() == parts; });
}

bool any_smaller(Count pile, const OptionVisit& visit) {
    while (pile > 0) {
        if (visit({--pile})) return true;
    }
    return false;
}

bool any_square_taken(Count pile, const OptionVisit& visit) {
    for (Count root = 1; root <= largest_root && root * root <= pile; ++root) {
        if (visit({pile - root * root})) return true;
    }
    return false;
}

bool any_octal(const Rule& rule, Count pile, Count widest, const OptionVisit& visit) {
    for (Count taken = 0; taken < rule.digits.size() && taken <= pile; ++taken) {
        const unsigned digit = rule.digits[as_index(taken)];
        const Option whole{pile - taken};
        if ((digit & shape_of(whole)) != 0 && visit(whole)) return true;
        if ((digit & Rule::leaves_two) != 0 && any_split(pile - taken, widest, visit)) return true;
    }
    return false;
}

}  // namespace

Position Option::parts() const {
    Position all{first};
    std::ranges::copy(split_off, std::back_inserter(all));
    return all;
}

bool Rule::is_for_a_pile() const {
    return kind == Kind::script ? script->defines_options() : kind != Kind::graph;
}

bool Rule::is_for_a_token() const {
    return kind == Kind::script ? script->defines_moves() : kind == Kind::graph;
}

bool Rule::operator==(const Rule& other) const {
    if (kind != other.kind || misere != other.misere) return false;
    if (kind == Kind::graph) return graph == other.graph || *graph == *other.graph;
    return kind == Kind::script ? script->source() == other.script->source() : name == other.name;
}

bool Rule::can_split() const {
    if (scripted) return scripted->has_split();
    return kind == Kind::grundy || kind == Kind::lasker ||
           std::ranges::any_of(digits, [](unsigned digit) { return (digit & leaves_two) != 0; });
}

bool Rule::allows(Count pile, const Option& option) const {
    if (kind == Kind::script) return is_scripted(*this, pile, option);
    const bool split = option.splits();
    const Count second = split ? option.split_off.front() : 0;
    if (option.split_off.size() > 1 || option.first > pile || second > pile - option.first ||
        (split && (option.first == 0 || second == 0)))
        return false;
    const Count taken = pile - option.first - second;
    switch (kind) {
        case Kind::nim: return !split && taken > 0;
        case Kind::subtraction: return !split && may_take(*this, taken);
        case Kind::octal:
            return taken < digits.size() && (digits[as_index(taken)] & shape_of(option)) != 0;
        case Kind::grundy: return split && taken == 0 && option.first != second;
        case Kind::squares: return !split && taken > 0 && is_square(taken);
        case Kind::lasker: return split == (taken == 0);
        case Kind::script:
        case Kind::graph: break;
    }
    return false;
}

bool Rule::any_option(Count pile, const OptionVisit& visit, Count widest) const {
    switch (kind) {
        case Kind::nim: return any_smaller(pile, visit);
        case Kind::subtraction: return any_amount_taken(*this, pile, visit);
        case Kind::octal: return any_octal(*this, pile, widest, visit);
        case Kind::grundy:
            return pile > 0 && any_split(pile, std::min(widest, (pile - 1) / 2), visit);
        case Kind::squares: return any_square_taken(pile, visit);
        case Kind::lasker: return any_smaller(pile, visit) || any_split(pile, widest, visit);
        case Kind::script:
        case Kind::graph: break;
    }
    if (!scripted || pile >= scripted->size())
        throw std::out_of_range("the options of that pile are not listed");
    return scripted->any_option(pile, visit);
}

std::vector<Option> Rule::options(Count pile, std::size_t most) const {
    std::vector<Option> found;
    any_option(pile, [&](const Option& option) {
        found.push_back(option);
        return found.size() >= most;
    });
    return found;
}

}  // namespace nimstep::games
