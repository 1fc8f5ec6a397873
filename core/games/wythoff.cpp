#include "core/games/wythoff.hpp"

#include <algorithm>

namespace nimstep::games {

namespace wythoff {

/// φ − 1 = 1 / φ. So x / y is below φ just where y / (x − y) is not.
bool is_below_golden(Count x, Count y) { return x <= y || !is_below_golden(y, x - y); }

namespace {

/// The largest number up to `most` that fits. 0 must, and none does past one that does not.
template <typename Fits>
Count largest_that(Count most, Fits fits) {
    Count found = 0;
    for (int bit = top_bit(most); bit >= 0; --bit) {
        if (const Count trial = found | weight(bit); trial <= most && fits(trial)) found = trial;
    }
    return found;
}

/// Each size is in just one lost pair. This is the other size, if that is less than `limit`.
std::optional<Count> partner_below(Count size, Count limit) {
    // If the size is the larger of its pair, the other is ⌊size / φ⌋. If it is the smaller, their
    // difference is one more than that.
    const Count quotient = largest_that(size, [&](Count q) { return !is_below_golden(size, q); });
    if (is_lost(quotient, size)) return quotient < limit ? std::optional(quotient) : std::nullopt;
    if (limit <= size || limit - size <= quotient + 1) return std::nullopt;
    return size + quotient + 1;
}

}  // namespace

std::optional<Count> smaller_lost_pile(Count difference, Count most) {
    const auto fits = [&](Count pile) { return is_below_golden(pile, difference); };
    const Count pile = largest_that(most, fits);
    // Where pile + 1 would not fit, this is the first step of its comparison.
    const bool goes_on =
        pile == ~Count{0} ? !is_below_golden(difference, pile - difference + 1) : fits(pile + 1);
    return goes_on ? std::nullopt : std::optional(pile);
}

bool is_lost(Count a, Count b) {
    const Count smaller = std::min(a, b);
    const Count difference = std::max(a, b) - smaller;
    return is_below_golden(smaller, difference) && !is_below_golden(smaller + 1, difference);
}

}  // namespace wythoff

Wythoff::Wythoff(Piles piles) : Game(std::move(piles)) {
    if (this->piles().size() != 2)
        throw BadInput("Wythoff's game has two piles, not {}", this->piles().size());
}

std::optional<Move> Wythoff::move_to(Count first, Count second) const {
    const Count a = piles()[0];
    const Count b = piles()[1];
    if (first < a && second == b) return Change{0, first};
    if (first == a && second < b) return Change{1, second};
    if (first >= a || second >= b || a - first != b - second) return std::nullopt;
    return Move(std::vector<Change>{{0, first}, {1, second}});
}

Solution Wythoff::solve() const {
    const std::vector<Move> moves = winning_moves().value();
    if (moves.empty()) return {.nim_sum = piles().nim_sum()};
    return {true, piles().nim_sum(), moves.front()};
}

/// Each row, column and diagonal has just one lost square, so there are three at most.
std::optional<std::vector<Move>> Wythoff::winning_moves() const {
    const Count a = piles()[0];
    const Count b = piles()[1];
    std::vector<Move> moves;
    if (const auto first = wythoff::partner_below(b, a)) moves.emplace_back(Change{0, *first});
    if (const auto second = wythoff::partner_below(a, b)) moves.emplace_back(Change{1, *second});
    const Count smaller = std::min(a, b);
    if (const auto lost = wythoff::smaller_lost_pile(std::max(a, b) - smaller, smaller);
        lost && *lost < smaller)
        moves.push_back(move_to(a - (smaller - *lost), b - (smaller - *lost)).value());
    return moves;
}

bool Wythoff::allows(const Move& move) const {
    const auto is_outside = [](const Change& change) { return change.index > 1; };
    if (std::ranges::any_of(move.changes, is_outside)) return false;
    const Piles left = changed_by(move);
    return move == move_to(left[0], left[1]);
}

/// A move in both piles names each, with what it leaves.
std::optional<Move> Wythoff::move_named(std::span<const Count> numbers) const {
    if (numbers.size() != 4) return Game::move_named(numbers);
    if (numbers[0] == 0 && numbers[2] == 1) return move_to(numbers[1], numbers[3]);
    return numbers[0] == 1 && numbers[2] == 0 ? move_to(numbers[3], numbers[1]) : std::nullopt;
}

std::vector<Move> Wythoff::gentle_moves(std::size_t place) const {
    const Count pile = piles()[place];
    std::vector<Move> moves;
    if (pile >= 1) moves.emplace_back(Change{place, pile - 1});
    if (pile >= 3) moves.emplace_back(Change{place, pile - 2});
    if (const auto both = move_to(piles()[0] - 1, piles()[1] - 1); both && place == 0)
        moves.push_back(*both);
    return moves;
}

Ease Wythoff::ease() const {
    return {.already_won = move_to(0, 0).has_value(), .winning_moves = winning_moves()->size()};
}

SharedGame Wythoff::with_piles(Piles other) const {
    return std::make_shared<Wythoff>(std::move(other));
}

SharedGame Wythoff::edited(const Edit& edit) const {
    if (const auto* const touch = std::get_if<edit::Touch>(&edit))
        return with_piles(Piles({touch->column, touch->row}));
    return Game::edited(edit);
}

}  // namespace nimstep::games
