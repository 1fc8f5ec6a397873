#include "core/practice/drills.hpp"

#include <array>
#include <utility>

#include "core/lessons/catalog.hpp"

namespace nimstep::practice {
using namespace games;

std::span<const Drill> drills() {
    using namespace drill;
    // clang-format off
    static constexpr auto all = std::to_array<Drill>({
        {"write-binary", 1, {"binary", "columns"}, "binary", "Write it in binary", write_binary},
        {"read-binary", 1, {"binary", "columns"}, "binary", "Read the binary", read_binary},
        {"xor", 2, {"binary", "columns"}, "binary", "XOR two numbers", xor_two},
        {"nim-sum", 2, {"nim"}, "nim", "Find the nim-sum", nim_sum},
        {"nim-verdict", 3, {"nim"}, "nim", "Who wins at Nim?", nim_verdict},
        {"winning-pile", 3, {"proof"}, "proof", "Find the pile", winning_pile},
        {"winning-size", 4, {"nim"}, "nim", "Find the move", winning_size},
        {"misere-verdict", 4, {"misere"}, "misere", "Who wins at misère Nim?", misere_verdict},
        {"mex", 5, {"grundy"}, "grundy", "Take the mex", mex_of_options},
        {"grundy-value", 5, {"grundy"}, "grundy", "Find the Grundy value", grundy_value},
        {"sum-verdict", 6, {"sum"}, "sum", "Who wins the sum?", sum_verdict},
        {"chalkboard-verdict", 6, {"chalkboard"}, "chalkboard", "Who wins on the chalkboard?", chalkboard_verdict},
        {"chalkboard-erasure", 6, {"chalkboard"}, "chalkboard", "Choose what to erase", chalkboard_erasure},
        {"fill-line", 7, {"nim"}, "nim", "Fill in the line", fill_in_a_line},
        {"find-bug", 7, {"pitfalls"}, "nim", "Find the bug", find_the_bug},
        {"staircase-verdict", 8, {"staircase"}, "staircase", "Who wins on the stairs?", staircase_verdict},
        {"slide-verdict", 8, {"slide"}, "slide", "Who wins on the strip?", slide_verdict},
        {"coins-verdict", 8, {"coins"}, "coins", "Who wins with these coins?", coins_verdict},
        {"wythoff-move", 8, {"wythoff"}, "wythoff", "Move the queen", wythoff_move},
        {"node-value", 8, {"graph"}, "graph", "Find a node's value", node_value},
    });
    // clang-format on
    return all;
}

std::span<const Problem> problems_to_try() {
    static constexpr auto all = std::to_array<Problem>({
        {"LeetCode 1908, Game of Nim", "nim"},
        {"CSES Nim Game I", "nim"},
        {"LeetCode 292, Nim Game", "grundy"},
        {"CSES Grundy's Game", "grundy"},
        {"CSES Nim Game II", "sum"},
        {"LeetCode 810, Chalkboard XOR Game", "chalkboard"},
    });
    return all;
}

namespace drill {

Piles won_or_lost(std::string_view lesson, Random& random) {
    const Outcome outcome = random_between(random, 0, 1) == 0 ? Outcome::won : Outcome::lost;
    return lessons::lesson_named(lesson).random_piles(random, outcome);
}

trace::Question verdict_question(trace::Prose ask, bool first_player_wins, std::string reason) {
    return trace::either(std::move(ask), "The first player", "The second player", first_player_wins,
                         std::move(reason));
}

std::string verdict_answer(bool first_player_wins, std::string_view reason) {
    return fmt::format("The {} player: {}.", first_player_wins ? "first" : "second", reason);
}

}  // namespace drill
}  // namespace nimstep::practice
