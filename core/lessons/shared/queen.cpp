#include "core/lessons/shared/queen.hpp"

namespace nimstep::lessons {

using namespace trace;

std::vector<Square> lost_squares(Count last) {
    std::vector<Square> lost{{0, 0}};
    for (Count difference = 1;; ++difference) {
        const Count smaller = games::wythoff::smaller_lost_pile(difference).value();
        if (smaller + difference > last) return lost;
        lost.insert(lost.end(), {{smaller, smaller + difference}, {smaller + difference, smaller}});
    }
}

GridPanel queen_on_board(const Piles& piles, bool shows_lost) {
    constexpr Count smallest_board = 10;
    GridPanel panel{.last = std::max(piles.tallest(), smallest_board), .queen = square_of(piles)};
    const bool has_squares = panel.last <= GridPanel::last_with_squares;
    if (shows_lost && has_squares) panel.lost = lost_squares(panel.last);
    panel.golden_lines = shows_lost && !has_squares;
    return panel;
}

std::string taking_phrase(const games::Wythoff& game, const games::Move& move) {
    const games::Change& first = move.changes.front();
    const Count taken = game.piles()[first.index] - first.leaves;
    if (move.changes.size() > 1) return fmt::format("{} from both piles", taken);
    return fmt::format("{} from pile {}", taken, first.index);
}

}  // namespace nimstep::lessons
