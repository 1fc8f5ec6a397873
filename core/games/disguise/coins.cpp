#include "core/games/disguise/coins.hpp"

#include <algorithm>

namespace nimstep::games {

TurningCoins::TurningCoins(const Piles& heads, Count least_length)
    : Disguise(in_rising_order(heads, "place"), [](const Piles& places) { return places; }),
      length_(std::max(least_length, piles().tallest())) {}

std::optional<std::size_t> TurningCoins::head_at(Count place) const {
    return index_among(piles(), place);
}

std::optional<Move> TurningCoins::move_making(std::size_t nim_pile, Count size) const {
    return size < piles()[nim_pile] ? std::optional<Move>(Change{nim_pile, size}) : std::nullopt;
}

bool TurningCoins::allows(const Move& move) const {
    if (move.changes.size() != 1) return false;
    const auto [head, other, split_off] = move.only();
    return head < piles().size() && other < piles()[head] && split_off.empty();
}

SharedGame TurningCoins::after(const Move& move) const {
    const Piles turned = toggled(piles(), piles()[move.only().index]);
    return with_piles(move.only().leaves == 0 ? turned : toggled(turned, move.only().leaves));
}

std::vector<Move> TurningCoins::gentle_moves(std::size_t place) const {
    std::vector<Move> moves{Change{place, piles()[place] - 1}};
    if (piles()[place] >= 3) moves.emplace_back(Change{place, piles()[place] / 2});
    return moves;
}

SharedGame TurningCoins::with_piles(Piles other) const {
    return std::make_shared<TurningCoins>(other, length_);
}

SharedGame TurningCoins::edited(const Edit& edit) const {
    if (const auto* const touch = std::get_if<edit::Touch>(&edit))
        return with_piles(toggled(piles(), touch->column));
    if (std::holds_alternative<edit::AddPile>(edit))
        return with_piles(piles().with_another(length_ + 1));
    return Game::edited(edit);
}

}  // namespace nimstep::games
