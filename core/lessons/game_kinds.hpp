#pragma once

#include <span>

#include "core/games/game.hpp"
#include "core/games/grundy/table.hpp"
#include "core/match/match.hpp"

namespace nimstep::lessons {

/// A game, as a lesson names it: how a position of it is made, and how a match of it is shown.
struct GameKind {
    games::SharedGame (*start)(Piles, std::span<const games::Rule>, const games::TableMaker&);
    match::ViewMaker view;

    /// Makes a position of the game out of any numbers, and leaves one that is. Null where any are.
    Position (*arrange)(Position, std::span<const games::Rule>) = nullptr;
    /// Whether a move is told by the whole position after it.
    bool tells_position_after = false;
    /// Whether a position may be written as H and T.
    bool reads_heads = false;
};

namespace kinds {
extern const GameKind plain_nim, bundled_nim, misere_nim, any_rules, erasures, staircase, slide,
    coins, wythoff, tokens;
}

}  // namespace nimstep::lessons
