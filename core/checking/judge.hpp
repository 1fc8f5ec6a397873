#pragma once

#include <optional>
#include <string>

#include "core/base/names.hpp"
#include "core/games/game.hpp"

namespace nimstep::checking {

/// What came of running a program once.
struct Run {
    static constexpr std::size_t most_output = std::size_t{64} << 10U;

    enum class End { finished, crashed, hung, flooded };

    End end = End::finished;
    std::string output;
    std::string how;         ///< It crashed, or how long it was given.
    std::string complaints;  ///< The start of its standard error.
};

struct Fault {
    enum class Kind { verdict, illegal_move, losing_move, nonsense, crash, hang, flood };

    Kind kind = Kind::verdict;
    std::string what;  ///< A sentence.
};

inline constexpr Names<Fault::Kind, 7> fault_names{
    "fault", {"verdict", "illegal-move", "losing-move", "nonsense", "crash", "hang", "flood"}};

/// A program's standard input: how many numbers there are, and then those.
std::string input_for(const games::Game& game);

/// None if the run gave the right verdict, and any move that it gave wins.
std::optional<Fault> fault_in(const Run& run, const games::Game& game);

}  // namespace nimstep::checking
