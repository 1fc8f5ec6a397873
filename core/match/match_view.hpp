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
namespace nimstep::match::arena {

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
    std::optional<games::Move> preview;
    std::optional<games::Move> hinted;  ///< Its place is marked…
    bool whole_hint = false;            ///< …and with this, the move itself.
    std::size_t around = 0;             ///< Otherwise, the place to keep in view.
    bool columns = true;                ///< Without them, nothing may give the XOR away.
    lessons::Offshoots offshoots;
};

Words words(const games::NimGame& game);
Words words(const games::Chalkboard& game);
Words words(const games::SumGame& game);

MoveWording tell(const games::NimGame& game, const games::Move& move);
MoveWording tell(const games::Chalkboard& game, const games::Move& move);
MoveWording tell(const games::SumGame& game, const games::Move& move);

/// The first two stages of help with a winning move: the idea, and then the place.
trace::Prose hint(const games::NimGame& game, const games::Move& move, int stage);
trace::Prose hint(const games::Chalkboard& game, const games::Move& move, int stage);
trace::Prose hint(const games::SumGame& game, const games::Move& move, int stage);

std::vector<trace::Panel> panels(const games::NimGame& game, const Aids& aids);
std::vector<trace::Panel> panels(const games::Chalkboard& game, const Aids& aids);
std::vector<trace::Panel> panels(const games::SumGame& game, const Aids& aids);

/// The legal move that these numbers stand for. Throws BadInput, saying why, if there is none.
games::Move typed_move(const games::NimGame& game, std::span<const Count> numbers);
games::Move typed_move(const games::Chalkboard& game, std::span<const Count> numbers);
games::Move typed_move(const games::SumGame& game, std::span<const Count> numbers);

/// The legal move that a click here stands for, if any.
std::optional<games::Move> clicked_move(const games::NimGame& game,
                                        const scene::subject::Part& part);
std::optional<games::Move> clicked_move(const games::Chalkboard& game,
                                        const scene::subject::Part& part);
std::optional<games::Move> clicked_move(const games::SumGame& game,
                                        const scene::subject::Part& part);

}  // namespace nimstep::match::arena
