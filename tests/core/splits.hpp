#pragma once

#include "core/games/game.hpp"

namespace nimstep::test {

/// What a built-in rule may leave: two piles, or with `second` 0 just one.
inline games::Option left_as(Count first, Count second) {
    return {first, second == 0 ? Position{} : Position{second}};
}

inline Count second_of(const games::Option& option) {
    return option.splits() ? option.split_off.front() : 0;
}

}  // namespace nimstep::test
