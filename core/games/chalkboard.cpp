#include "core/games/chalkboard.hpp"

#include "core/base/error.hpp"

namespace nimstep::games {

std::optional<std::size_t> Chalkboard::first_safe() const {
    const Count sum = piles().nim_sum();
    for (std::size_t index = 0; index < piles().size(); ++index) {
        if (has(index) && piles()[index] != sum) return index;
    }
    return std::nullopt;
}

Solution Chalkboard::solve() const {
    const Count sum = piles().nim_sum();
    Solution solution{.first_player_wins = sum == 0 || count() % 2 == 0, .nim_sum = sum};
    if (sum == 0 || !solution.first_player_wins) return solution;
    // Some erasure is safe: an even count of numbers that all equalled the XOR would XOR to 0.
    solution.move = Change{first_safe().value()};
    return solution;
}

Chalkboard Chalkboard::without(std::size_t place) const {
    Chalkboard next(piles().with(place, 0));
    next.erased_ = erased_;
    next.erased_.insert(place);
    return next;
}

std::optional<std::vector<Move>> Chalkboard::winning_moves() const {
    std::vector<Move> moves;
    if (!solve().move) return moves;
    for (std::size_t place = 0; place < piles().size(); ++place) {
        if (has(place) && !is_fatal(place)) moves.emplace_back(Change{place});
    }
    return moves;
}

bool Chalkboard::is_over() const { return piles().nim_sum() == 0; }

bool Chalkboard::allows(const Move& move) const {
    if (is_over() || move.changes.size() != 1) return false;
    const Change change = move.only();
    return has(change.index) && change == Change{change.index};
}

SharedGame Chalkboard::after(const Move& move) const {
    return std::make_shared<Chalkboard>(without(move.only().index));
}

/// An erasure leaves nothing, so its place is enough.
std::optional<Move> Chalkboard::move_named(std::span<const Count> numbers) const {
    return numbers.size() == 1 ? Game::move_named(Position{numbers[0], 0})
                               : Game::move_named(numbers);
}

std::vector<Move> Chalkboard::gentle_moves(std::size_t place) const {
    if (!has(place)) return {};
    return {Change{place}};
}

/// Never lose at once if that can be put off, and leave as many fatal erasures as possible.
Ease Chalkboard::ease() const {
    const Count sum = piles().nim_sum();
    std::size_t safe = 0;
    for (std::size_t i = 0; i < piles().size(); ++i) safe += piles()[i] == sum ? 0 : 1;
    return {is_over(), safe};
}

SharedGame Chalkboard::with_piles(Piles other) const {
    return std::make_shared<Chalkboard>(std::move(other));
}

SharedGame Chalkboard::edited(const Edit& edit) const {
    if (!erased_.empty())
        throw BadInput("Step back to the start of the match to change its board.");
    return Game::edited(edit);
}

}  // namespace nimstep::games
