#include "core/games/nim.hpp"

#include <doctest/doctest.h>

#include "core/base/wording.hpp"
#include "core/lessons/catalog.hpp"
#include "tests/core/minimax.hpp"
#include "tests/core/steps.hpp"

using namespace nimstep::games;
using namespace nimstep::lessons;
using namespace nimstep::trace;

using namespace nimstep;

namespace {

Solution solved(const Position& position) { return nim::solve(Piles(position)); }

std::optional<Count> variable(const Step& step, std::string_view name) {
    const auto* code = step.panel<CodePanel>();
    REQUIRE(code != nullptr);
    const auto found = std::ranges::find(code->variables, name, &Variable::name);
    return found == code->variables.end() ? std::nullopt : found->value;
}

}  // namespace

TEST_CASE("Nim by XOR agrees with minimax on up to 4 piles of up to 8 stones") {
    test::Minimax minimax;
    for (const Position& position : test::small_positions(4, 8)) {
        INFO(spelled(position));
        const auto moves = minimax.winning_moves(position);
        const Solution solution = solved(position);
        REQUIRE(solution.first_player_wins == minimax.first_player_wins(position));
        REQUIRE(solution.change() == (moves.empty() ? std::nullopt : std::optional(moves.front())));
        REQUIRE(nim::count_winning_moves(Piles(position)) == moves.size());
        REQUIRE(NimGame(Piles(position)).winning_moves() ==
                std::vector<Move>(moves.begin(), moves.end()));
    }
}

TEST_CASE("Nim gives the published verdicts") {
    // The sample of CSES "Nim Game I".
    CHECK(solved({5, 7, 2, 5}).first_player_wins);
    CHECK(solved({4, 1}).first_player_wins);
    CHECK_FALSE(solved({3, 5, 6}).first_player_wins);
    // The examples of LeetCode 1908.
    CHECK(solved({1}).first_player_wins);
    CHECK_FALSE(solved({1, 1}).first_player_wins);
    CHECK_FALSE(solved({1, 2, 3}).first_player_wins);
}

TEST_CASE("Nim finds the one winning move where programs often go wrong") {
    CHECK(solved({2, 5, 6}).move == Change{1, 4});     // ^ binds more loosely than <.
    CHECK(solved({4294967296}).move == Change{0, 0});  // Past 32 bits.
    CHECK(solved({0, 0, 2}).move == Change{2, 0});
    CHECK(solved({3, 1, 1}).move == Change{0, 0});
    CHECK_FALSE(solved({0, 0}).move);
    CHECK_FALSE(solved({1, 2, 3}).move);
}

TEST_CASE("the walkthrough of 3 4 5 folds to 2 and moves to 1 4 5, in 15 steps") {
    const Trace trace = lesson_named("nim").build(Piles({3, 4, 5}));
    REQUIRE(trace.size() == 15);
    const std::vector<std::size_t> lines{2, 3, 4, 3, 4, 3, 4, 5, 7, 8, 9, 10};
    const Position sums{0, 0, 3, 3, 7, 7, 2, 2, 2, 2, 2};
    for (std::size_t i = 0; i < lines.size(); ++i) {
        CHECK(trace.at(i + 1).line_number(Language::python) == lines[i]);
    }
    for (std::size_t i = 0; i < sums.size(); ++i) {
        CHECK(variable(trace.at(i + 1), "nim_sum") == sums[i]);
    }
    for (std::size_t pile = 0; pile < 3; ++pile) CHECK(trace.at(2 + 2 * pile).pointer == pile);
    CHECK(trace.id_at(8) == "verdict");
    CHECK(trace.id_at(10) == "search/0/target");
    CHECK(variable(trace.at(10), "target") == 1U);
    CHECK(trace.at(14).piles == Piles({1, 4, 5}));
}

TEST_CASE("nim: no reply is promised after a move that takes the last stone") {
    const auto ends_the_game = [](const Position& position) {
        const Trace trace = lesson_named("nim").build(Piles(position));
        const Step step = test::step_of(trace, "move/take");
        return plain_text(step.narration).starts_with("That took the last");
    };
    CHECK(ends_the_game({0, 7}));
    CHECK_FALSE(ends_the_game({7, 1, 1}));
}
