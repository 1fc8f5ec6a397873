#include "core/games/game.hpp"

#include "core/base/error.hpp"
#include "core/base/overloaded.hpp"

namespace nimstep::games {

Change Move::only() const {
    if (changes.size() != 1) throw std::logic_error("this move changes several places");
    return changes.front();
}

std::optional<Change> Solution::change() const {
    return move ? std::optional(move->only()) : std::nullopt;
}

Position Game::left_by(const Change& change) const {
    if (change.split_off == 0) return {change.leaves};
    return {change.leaves, change.split_off};
}

SharedGame Game::edited(const Edit& edit) const {
    Position sizes = piles_.position();
    std::visit(Overloaded{[&](edit::Resize resize) { sizes.at(resize.pile) = resize.stones; },
                          [&](edit::AddPile) { sizes.push_back(1); },
                          [&](edit::RemovePile remove) {
                              sizes.erase(sizes.begin() + static_cast<std::ptrdiff_t>(remove.pile));
                          }},
               edit);
    if (SharedGame game = with_piles(Piles(std::move(sizes)))) return game;
    throw BadInput("That is past the values worked out so far. Type it in as a position.");
}

}  // namespace nimstep::games
