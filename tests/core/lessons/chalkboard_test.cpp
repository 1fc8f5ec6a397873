#include "core/games/chalkboard.hpp"

#include <fmt/ranges.h>

#include <map>

#include "tests/core/chalkboard_search.hpp"
#include "tests/core/contract.hpp"
#include "tests/core/minimax.hpp"
#include "tests/core/stage.hpp"
#include "tests/core/steps.hpp"

namespace nimstep::test {
using namespace games;
using namespace lessons;
using namespace playback;
using namespace trace;

using namespace command;

namespace {

Position still_written(const Chalkboard& board) {
    Position numbers;
    for (std::size_t place = 0; place < board.piles().size(); ++place) {
        if (board.has(place)) numbers.push_back(board.piles()[place]);
    }
    return numbers;
}

/// Whether the computer, to move, wins against every line of play.
bool always_wins_the_board(const Chalkboard& board) {
    if (xor_of(still_written(board)) == 0) return true;
    Random random;
    const Change move = computer_move(board, Opponent::perfect, random).only();
    REQUIRE(board.has(move.index));
    const Chalkboard left = board.without(move.index);
    bool wins = xor_of(still_written(left)) != 0;
    for (std::size_t place = 0; wins && place < left.piles().size(); ++place) {
        if (left.has(place)) wins = always_wins_the_board(left.without(place));
    }
    return wins;
}

Trace chalkboard_on(const Position& numbers) {
    return lesson_named("chalkboard").build(Piles(numbers));
}

bool has_words(const Stage& stage, std::string_view prefix, std::string_view words) {
    return words_in(stage.picture(), prefix).find(words) != std::string::npos;
}

}  // namespace

TEST_CASE("the chalkboard's verdict agrees with minimax, and its erasure wins") {
    for (const Position& numbers : small_positions(5, 4)) {
        INFO(spelled(numbers));
        const Solution solution = Chalkboard{Piles(numbers)}.solve();
        REQUIRE(solution.first_player_wins == mover_wins(numbers));
        REQUIRE(solution.move.has_value() == (mover_wins(numbers) && xor_of(numbers) != 0));
        if (solution.change()) CHECK_FALSE(mover_wins(without(numbers, solution.change()->index)));

        std::vector<Move> wins;
        for (std::size_t i = 0; xor_of(numbers) != 0 && i < numbers.size(); ++i) {
            if (!mover_wins(without(numbers, i))) wins.emplace_back(Change{i});
        }
        CHECK(Chalkboard{Piles(numbers)}.winning_moves() == wins);
    }
}

// These three are the examples of LeetCode 810, "Chalkboard XOR Game".
TEST_CASE("on the chalkboard 1 1 2 is lost, 0 1 is won by erasing the 0, and 1 2 3 with no move") {
    CHECK_FALSE(Chalkboard{Piles({1, 1, 2})}.solve().first_player_wins);

    const Chalkboard pair{Piles({0, 1})};
    CHECK(pair.solve().change() == Change{0});
    CHECK(pair.is_fatal(1));

    const Chalkboard over{Piles({1, 2, 3})};
    CHECK(over.solve().first_player_wins);
    CHECK_FALSE(over.solve().change());
    CHECK_FALSE(over.allows(Change{0}));
}

TEST_CASE("a 0 on the chalkboard counts as a number, and an erased place does not") {
    CHECK(Chalkboard{Piles({0})}.solve().first_player_wins);
    CHECK_FALSE(Chalkboard{Piles({0, 0, 1})}.solve().first_player_wins);

    const Chalkboard left = Chalkboard{Piles({0, 0, 1})}.without(0);
    CHECK(left.solve().change() == Change{1});
    CHECK_FALSE(left.allows(Change{0}));
}

TEST_CASE("the perfect opponent wins every won chalkboard against every line") {
    for (const Position& numbers : small_positions(6, 3))
        CHECK(always_wins_the_board(Chalkboard(Piles(numbers))) == mover_wins(numbers));
}

TEST_CASE("the chalkboard's questions and its tree agree with minimax") {
    for (const Position& numbers : small_positions(4, 4)) {
        INFO(spelled(numbers));
        const Trace trace = chalkboard_on(numbers);
        const auto accepted = [&](std::string_view id) {
            return step_of(trace, id).question.value().accepted;
        };
        CHECK(accepted("verdict") == Position{mover_wins(numbers) ? 0U : 1U});
        if (numbers.size() > 1) CHECK(accepted("fold/1/xor") == Position{numbers[0] ^ numbers[1]});
        if (xor_of(numbers) == 0) continue;

        Position safe;
        for (std::size_t place = 0; place < numbers.size(); ++place) {
            if (xor_of(without(numbers, place)) != 0) safe.push_back(place);
        }
        // With no safe number to pick, the choice is between "Safe" and "Fatal".
        CHECK(accepted("safe/marks") == (safe.empty() ? Position{1} : safe));

        const std::string winner = mover_wins(numbers) ? "Alice wins" : "Bob wins";
        CHECK(step_of(trace, "play/end").panel<BoardPanel>()->heading.text == winner);
        CHECK(trace.at(trace.size() - 2).panel<GraphPanel>()->nodes.front().caption ==
              (mover_wins(numbers) ? "Alice wins" : "Alice loses"));
    }
}

TEST_CASE("a safe number is chosen by a click, on a chalkboard that is not yet marked") {
    Stage stage("chalkboard", {1, 1, 2});
    stage.run({SetMode{deck::Mode::predict}});
    stage.go_to("safe/rule");
    stage.run({Forward{}});
    CHECK_FALSE(find_item(stage.picture(), "board/2/mark"));
    stage.click("board/2/value");
    CHECK(has_words(stage, "remark", "equals the XOR"));
    stage.click("board/1/value");
    CHECK(words_in(stage.picture(), "board/2/mark") == "fatal");
}

TEST_CASE("a click on a chalkboard's number does nothing while watching") {
    Stage stage("chalkboard", {1, 1, 2});
    CHECK_FALSE(stage.playback.click(stage.middle_of("board/0/value")));
}

TEST_CASE("a chalkboard match previews an erasure, and the other numbers stay in their places") {
    Stage stage("chalkboard", {0, 1});
    stage.run({SetMode{deck::Mode::play}});
    const Point one = stage.middle_of("board/1/value");
    stage.run({PointAt{one}});
    CHECK(words_in(stage.picture(), "board/figure/0") == "XOR → 0");
    stage.click("board/0/value");
    stage.run({PointAt{}});
    CHECK_FALSE(find_item(stage.picture(), "board/0/value"));
    CHECK(stage.middle_of("board/1/value") == one);
    stage.wait();
    CHECK(has_words(stage, "narration", "You win."));
}

TEST_CASE("a fatal erasure loses the match at once") {
    Stage stage("chalkboard", {0, 1});
    stage.run({SetMode{deck::Mode::play}, Type{"1"}, Submit{}});
    CHECK(has_words(stage, "narration", "The computer wins."));
    CHECK(has_words(stage, "remark", "Erasing the 0 at #0 would have won"));
}

TEST_CASE("a typed erasure that is not legal says why, and is not made") {
    Stage stage("chalkboard", {1, 2, 4, 8});
    stage.run({SetMode{deck::Mode::play}, SetOpponent{Opponent::person}, Type{"2"}, Submit{}});
    for (const auto& [typed, reason] : std::map<std::string, std::string>{
             {"4", "no place 4"}, {"2", "already erased"}, {"0 1", "one number"}}) {
        stage.run({Type{typed}, Submit{}});
        CHECK(has_words(stage, "remark", reason));
        CHECK(stage.state().index() == 1);
    }
}

TEST_CASE("chalkboard hints give the idea, then the fatal number, then the erasure") {
    Stage stage("chalkboard", {1, 0});
    stage.run({SetMode{deck::Mode::play}});
    for (const char* const words : {"count is even", "XOR, 1, is fatal", "Erase the 0 at #1"}) {
        stage.run({Hint{}});
        CHECK(has_words(stage, "remark", words));
    }
}

TEST_CASE("a chalkboard match is fit to show, and with its columns hidden shows no XOR") {
    for (const Position& numbers : awkward_positions()) {
        if (numbers.size() > 1000) continue;
        Stage stage("chalkboard", numbers);
        stage.run({SetMode{deck::Mode::play}, Hint{}, Hint{}});
        for (const Command& command :
             std::initializer_list<Command>{Hint{}, Type{"0"}, Submit{}, ShowColumns{false}}) {
            stage.run({command});
            const auto faults = faults_in(stage.picture(), stage.fonts);
            CHECK_MESSAGE(faults.empty(), fmt::format("{}", fmt::join(faults, "; ")));
        }
        CHECK_FALSE(has_words(stage, "board/figure", "XOR"));
    }
}

}  // namespace nimstep::test
