#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/games/game.hpp"
#include "core/lessons/shared/lanes.hpp"
#include "core/scene/subject.hpp"
#include "core/trace/step.hpp"

// What a match needs from each game: its words, its picture, and how its moves are given.
// Each game has a file, arena_GAME.cpp, with one overload of each function.
namespace nimstep::arena {

struct Words {
    std::string title;
    std::string goal;         ///< "Whoever takes the last stone wins."
    std::string the_end;      ///< "No stones are left."
    std::string how_to_move;  ///< The label of the field.
};

/// One move, said three ways.
struct MoveWording {
    std::string done;   ///< "took 2 from pile 0"
    std::string doing;  ///< "Taking 2 from pile 0"
    std::string order;  ///< "Take 2 from pile 0, and leave 1"
};

/// What the player is to see, beyond the position.
struct Aids {
    std::optional<Move> preview;
    std::optional<Move> hinted;  ///< Its place is marked…
    bool whole_hint = false;     ///< …and with this, the move itself.
    std::size_t around = 0;      ///< Otherwise, the place to keep in view.
    bool columns = true;         ///< Without them, nothing may give the XOR away.
    Offshoots offshoots;
};

Words words(const NimGame& game);
Words words(const Chalkboard& game);
Words words(const SumGame& game);

MoveWording tell(const NimGame& game, const Move& move);
MoveWording tell(const Chalkboard& game, const Move& move);
MoveWording tell(const SumGame& game, const Move& move);

/// The first two stages of help with a winning move: the idea, and then the place.
Prose hint(const NimGame& game, const Move& move, int stage);
Prose hint(const Chalkboard& game, const Move& move, int stage);
Prose hint(const SumGame& game, const Move& move, int stage);

std::vector<Panel> panels(const NimGame& game, const Aids& aids);
std::vector<Panel> panels(const Chalkboard& game, const Aids& aids);
std::vector<Panel> panels(const SumGame& game, const Aids& aids);

/// The legal move that these numbers stand for. Throws BadInput, saying why, if there is none.
Move typed_move(const NimGame& game, std::span<const Count> numbers);
Move typed_move(const Chalkboard& game, std::span<const Count> numbers);
Move typed_move(const SumGame& game, std::span<const Count> numbers);

/// The legal move that a click here stands for, if any.
std::optional<Move> clicked_move(const NimGame& game, const subject::Part& part);
std::optional<Move> clicked_move(const Chalkboard& game, const subject::Part& part);
std::optional<Move> clicked_move(const SumGame& game, const subject::Part& part);

}  // namespace nimstep::arena
