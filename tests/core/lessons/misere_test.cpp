#include <doctest/doctest.h>

#include "core/games/nim.hpp"
#include "core/render/text/text.hpp"
#include "tests/core/contract.hpp"
#include "tests/core/minimax.hpp"

namespace nimstep::test {
using namespace games;
using namespace lessons;
using namespace render;
using namespace trace;

namespace {

Solution solved(const Position& position) { return misere::solve(Piles(position)); }

Trace misere_on(const Position& position) { return lesson_named("misere").build(Piles(position)); }

std::string told(const Position& position) {
    return solution_text(lesson_named("misere"), NimGame{Piles(position), Ending::last_stone_loses},
                         Colouring::none);
}

/// What a step's question should accept, given the position that it is shown over.
std::vector<Count> misere_answers(const Step& step, const Position& before, Minimax& minimax) {
    const Position after = step.piles->position();
    if (step.question->form == AnswerForm::choice) {
        // It asks who wins, or else whether the move that the step makes is a winning one.
        const bool wins = minimax.first_player_wins(after) == (before == after);
        return {wins ? 0U : 1U};
    }
    std::vector<Count> sizes;
    for (const Change& move : minimax.winning_moves(before)) {
        if (before[move.index] != after[move.index]) sizes.push_back(move.leaves);
    }
    return sizes;
}

}  // namespace

TEST_CASE("misère Nim agrees with minimax on up to 5 piles of up to 5 stones") {
    Minimax minimax(LastStone::loses);
    for (const Position& position : small_positions(5, 5)) {
        INFO(spelled(position));
        const auto moves = minimax.winning_moves(position);
        REQUIRE(NimGame(Piles(position), Ending::last_stone_loses).winning_moves() ==
                std::vector<Move>(moves.begin(), moves.end()));
        const Solution solution = solved(position);
        REQUIRE(solution.first_player_wins == minimax.first_player_wins(position));
        REQUIRE(solution.change() == (moves.empty() ? std::nullopt : std::optional(moves.front())));
    }
}

TEST_CASE("misère Nim gives the sample answers of SPOJ MMMGAME") {
    CHECK(solved({3, 5, 1}).first_player_wins);
    CHECK_FALSE(solved({1}).first_player_wins);
}

TEST_CASE("in misère Nim 1 1 is won, 2 2 is still lost, and 1 1 4 is won by leaving 1") {
    CHECK(solved({1, 1}).move == Change{0, 0});
    CHECK_FALSE(solved({2, 2}).first_player_wins);
    CHECK(solved({1, 1, 4}).move == Change{2, 1});
}

TEST_CASE("a misère verdict rests on the nim-sum only where several piles are large") {
    CHECK(told({1, 1, 1}) ==
          "Every move takes one stone, and their count is odd: the first player loses.\n");
    CHECK(told({}) ==
          "No stone is left, and whoever took the last one lost: the first player wins.\n");
    CHECK(told({2, 2}) ==
          "The nim-sum is 0, and several piles are above 1: the first player loses.\n");
    CHECK(told({1, 1, 4}).starts_with("Just one pile is above 1"));
}

TEST_CASE("the misère questions accept exactly what minimax allows") {
    Minimax minimax(LastStone::loses);
    for (const Position& position : small_positions(4, 4)) {
        const Trace trace = misere_on(position);
        std::size_t asked = 0;
        for (std::size_t i = 1; i < trace.size(); ++i) {
            const Step step = trace.at(i);
            if (!step.question) continue;
            INFO(spelled(position), " at ", step.place.id);
            const Position before = trace.at(i - 1).piles->position();
            REQUIRE(step.question->accepted == misere_answers(step, before, minimax));
            ++asked;
        }
        CHECK(asked >= 5);
    }
}

TEST_CASE("the misère lesson opens and closes on the user's position, and stays short") {
    for (const Position& position : awkward_positions()) {
        const Trace trace = misere_on(position);
        CHECK(trace.size() < 2000);
        CHECK(trace.at(0).piles == Piles(position));
        CHECK(trace.at(trace.size() - 1).piles == Piles(position));
    }
}

}  // namespace nimstep::test
