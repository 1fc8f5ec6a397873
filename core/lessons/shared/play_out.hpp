#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/games/nim.hpp"
#include "core/trace/step.hpp"

namespace nimstep::lessons {

/// A short game, played to the empty board. Whoever can win does. The other player cuts the
/// largest pile deeply, so the length follows the number of piles and not their sizes.
class PlayOut {
public:
    /// Whether there is a stone to take, and few enough piles to watch them all.
    static bool suits(const Piles& piles);

    PlayOut(const Piles& start, games::Ending ending);

    /// How many moves there are.
    std::size_t size() const { return moves_.size(); }
    const games::Change& move(std::size_t turn) const { return moves_.at(turn); }
    const Piles& after(std::size_t moves) const { return positions_.at(moves); }

    /// "The first player takes 2 stones from pile 0".
    std::string told(std::size_t turn) const;

    /// The stones and their columns after that many moves, and the nim-sums so far.
    trace::Step show(std::size_t moves, trace::Prose narration) const;

    /// The same after that turn, with the move played on the way.
    trace::Step take_turn(std::size_t turn, trace::Prose narration) const;

    /// The picture before that turn, with the pile that will be moved in marked.
    std::vector<trace::Panel> before_turn(std::size_t turn) const;

private:
    std::vector<games::Change> moves_;
    std::vector<Piles> positions_;
};

/// Whether no binary column is folded away, so that a target can fairly be asked for.
inline bool all_columns_show(const Piles& piles) { return piles.tallest() < weight(8); }

/// "first" or "second": who moves once `turn` moves have been made.
constexpr std::string_view player(std::size_t turn) { return turn % 2 == 0 ? "first" : "second"; }

}  // namespace nimstep::lessons
