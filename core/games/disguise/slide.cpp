#include "core/games/disguise/slide.hpp"

namespace nimstep::games {

namespace {

/// With an odd number of coins, the first is paired with the wall.
Piles gaps_within_pairs(const Piles& squares) {
    Position gaps;
    for (std::size_t right = 1 - squares.size() % 2; right < squares.size(); right += 2)
        gaps.push_back(squares[right] - (right == 0 ? 0 : squares[right - 1]) - 1);
    return Piles(std::move(gaps));
}

}  // namespace

SlidingCoins::SlidingCoins(const Piles& squares)
    : Disguise(in_rising_order(squares, "square"), gaps_within_pairs) {}

std::optional<Move> SlidingCoins::move_making(std::size_t nim_pile, Count size) const {
    const std::size_t right = right_of(nim_pile);
    const Count gap = nim_piles()[nim_pile];
    if (size < gap) return Change{right, piles()[right] - (gap - size)};
    if (size == gap || right == 0 || size - gap >= piles()[right - 1] - stop_of(right - 1))
        return std::nullopt;
    return Change{right - 1, piles()[right - 1] - (size - gap)};
}

Change SlidingCoins::in_nim(const Move& move) const {
    const Change slid = move.only();
    const std::size_t pile = (slid.index + piles().size() % 2) / 2;
    const Count distance = piles()[slid.index] - slid.leaves;
    const Count gap = nim_piles()[pile];
    return {pile, slid.index == right_of(pile) ? gap - distance : gap + distance};
}

bool SlidingCoins::is_over() const {
    return piles().size() == 0 || piles()[piles().size() - 1] == piles().size();
}

bool SlidingCoins::allows(const Move& move) const {
    if (move.changes.size() != 1) return false;
    const auto [coin, square, split_off] = move.only();
    return coin < piles().size() && stop_of(coin) < square && square < piles()[coin] &&
           split_off.empty();
}

SharedGame SlidingCoins::after(const Move& move) const { return with_piles(changed_by(move)); }

std::vector<Move> SlidingCoins::gentle_moves(std::size_t place) const {
    const Count room = piles()[place] - stop_of(place) - 1;
    std::vector<Move> moves;
    if (room >= 1) moves.emplace_back(Change{place, piles()[place] - 1});
    if (room >= 4) moves.emplace_back(Change{place, piles()[place] - room / 2});
    return moves;
}

SharedGame SlidingCoins::with_piles(Piles other) const {
    return std::make_shared<SlidingCoins>(other);
}

SharedGame SlidingCoins::edited(const Edit& edit) const {
    if (const auto* const touch = std::get_if<edit::Touch>(&edit))
        return with_piles(toggled(piles(), touch->column));
    if (std::holds_alternative<edit::AddPile>(edit))
        return with_piles(piles().with_another(stop_of(piles().size()) + 1));
    return Game::edited(edit);
}

}  // namespace nimstep::games
