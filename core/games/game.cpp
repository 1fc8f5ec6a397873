#include "core/games/game.hpp"

#include <algorithm>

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

Position Game::left_by(const Change& change) const { return option_of(change).parts(); }

std::optional<Move> Game::move_named(std::span<const Count> numbers) const {
    if (numbers.size() < 2 || numbers[0] >= piles_.size()) return std::nullopt;
    // The parts of a split may come in any order, and an empty one is no part.
    Position parts(numbers.begin() + 1, numbers.end());
    std::ranges::sort(parts, std::greater{});
    while (parts.size() > 1 && parts.back() == 0 && !rules().empty()) parts.pop_back();
    const Move move = Change{
        static_cast<std::size_t>(numbers[0]), parts.front(), {parts.begin() + 1, parts.end()}};
    return allows(move) ? std::optional(move) : std::nullopt;
}

Piles Game::changed_by(const Move& move) const {
    Piles changed = piles_;
    for (const Change& change : move.changes) changed = changed.with(change.index, change.leaves);
    return changed;
}

SharedGame Game::edited(const Edit& edit) const {
    Position sizes = piles_.position();
    std::visit(Overloaded{[&](edit::Resize resize) { sizes.at(resize.pile) = resize.stones; },
                          [&](edit::AddPile) { sizes.push_back(1); },
                          [&](edit::RemovePile remove) {
                              sizes.erase(sizes.begin() + static_cast<std::ptrdiff_t>(remove.pile));
                          },
                          [](const auto& /*on_a_board*/) {
                              throw BadInput("This game has no such board.");
                          }},
               edit);
    if (SharedGame game = with_piles(Piles(std::move(sizes)))) return game;
    throw BadInput("That is past the values worked out so far. Type it in as a position.");
}

}  // namespace nimstep::games
