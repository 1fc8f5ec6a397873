#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "core/games/chalkboard.hpp"
#include "core/lessons/shared/pictures.hpp"

// The panels and the words that the chalkboard's lesson and its matches share.
namespace nimstep::lessons {

/// Where to look on a board.
struct BoardLight {
    std::string heading;
    std::size_t around = 0;                 ///< The place to keep in view, where not all fit.
    trace::Role role = trace::Role::plain;  ///< Of the number in that place.
    bool marks = false;                     ///< Whether each number is marked safe or fatal.
    std::optional<std::size_t> summed;      ///< Only this many numbers are in the XOR so far.
};

/// The numbers. Under them is the XOR, as the first figure, and then their count.
trace::BoardPanel slate_of(const games::Chalkboard& board, const BoardLight& light = {});

/// The same numbers in binary.
trace::BitsPanel columns_of(const games::Chalkboard& board, const BoardLight& light = {});

/// "the 2 at #0".
std::string number_phrase(const games::Chalkboard& board, std::size_t place);

}  // namespace nimstep::lessons
