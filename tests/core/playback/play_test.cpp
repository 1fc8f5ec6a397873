#include <fmt/ranges.h>

#include "core/games/nim.hpp"
#include "tests/core/contract.hpp"
#include "tests/core/minimax.hpp"
#include "tests/core/stage.hpp"

namespace nimstep::test {
using namespace games;
using namespace playback;
using namespace trace;

using namespace command;

namespace {

/// Whether the computer, to move, wins against every line of play.
bool always_wins(const Piles& piles, Ending ending, std::map<Position, bool>& known) {
    if (piles.position() == Position(piles.size())) return ending == Ending::last_stone_loses;
    if (const auto found = known.find(piles.position()); found != known.end()) return found->second;
    Random random;
    const Change move = computer_move(NimGame{piles, ending}, Opponent::perfect, random).only();
    REQUIRE(move.leaves < piles[move.index]);
    const Piles left = piles.with(move.index, move.leaves);
    bool wins = left.position() != Position(piles.size()) || ending == Ending::last_stone_wins;
    for (std::size_t i = 0; i < left.size(); ++i) {
        for (Count leaves = 0; leaves < left[i]; ++leaves) {
            wins = always_wins(left.with(i, leaves), ending, known) && wins;
        }
    }
    return known[piles.position()] = wins;
}

Position on_stage(const Stage& stage) { return stage.state().piles().position(); }

}  // namespace

TEST_CASE("the perfect opponent wins every won position against every line, and moves when lost") {
    for (Ending ending : {Ending::last_stone_wins, Ending::last_stone_loses}) {
        Minimax oracle(ending == Ending::last_stone_wins ? LastStone::wins : LastStone::loses);
        std::map<Position, bool> known;
        for (const Position& position : small_positions(4, 4)) {
            CHECK(always_wins(Piles(position), ending, known) ==
                  oracle.first_player_wins(position));
        }
    }
}

TEST_CASE("the fallible opponent always moves legally, and sometimes slips") {
    Random random(7);
    int slips = 0;
    for (int i = 0; i < 90; ++i) {
        const Piles piles({3, 0, 4, 5});
        const Change move = computer_move(NimGame{piles}, Opponent::fallible, random).only();
        CHECK(move.leaves < piles[move.index]);
        slips += move == Change{0, 1} ? 0 : 1;
    }
    CHECK(slips > 10);
    CHECK(slips < 45);
}

TEST_CASE("a match starts from the position on the stage, and the lesson waits where it was") {
    Stage stage("nim", {3, 4, 5});
    stage.go_to("move/take");
    stage.run({SetMode{deck::Mode::play}});
    CHECK(on_stage(stage) == Position{1, 4, 5});
    stage.run({SetMode{deck::Mode::watch}});
    CHECK(stage.state().step().place.id == "move/take");
}

TEST_CASE("the columns preview the stone under the mouse, and a click takes it and those above") {
    Stage stage("nim", {3, 4, 5});
    stage.run({SetMode{deck::Mode::play}});
    stage.run({PointAt{stage.middle_of("stone/0/1")}});
    CHECK(words_in(stage.picture(), "badge") == "nim-sum → 0");
    CHECK(on_stage(stage) == Position{3, 4, 5});
    stage.click("stone/0/1");
    CHECK(on_stage(stage) == Position{1, 4, 5});
}

TEST_CASE("the move under the mouse is no longer previewed once an edit has made it illegal") {
    Stage stage("nim", {3, 4, 5});
    stage.run({SetMode{deck::Mode::play}});
    stage.run({PointAt{stage.middle_of("stone/2/1")}});
    stage.run({RemovePile{2}});
    CHECK(words_in(stage.picture(), "badge") == "nim-sum = 7");
}

TEST_CASE("a typed move that is not legal says why, and is not made") {
    Stage stage("nim", {3, 4, 5});
    stage.run({SetMode{deck::Mode::play}});
    for (const auto& [typed, reason] : std::map<std::string, std::string>{{"3 1", "no pile 3"},
                                                                          {"0 4", "only 3 stones"},
                                                                          {"0 0", "at least one"},
                                                                          {"1", "two numbers"}}) {
        stage.run({Type{typed}, Submit{}});
        CHECK(plain_text(stage.state().remark).find(reason) != std::string::npos);
        CHECK(stage.state().index() == 0);
    }
}

TEST_CASE("hints name the column, then the pile, then the move") {
    Stage stage("nim", {5, 4, 3});
    stage.run({SetMode{deck::Mode::play}});
    for (const char* const words : {"the 2s column", "pile 2", "Take 2 from pile 2"}) {
        stage.run({Hint{}});
        CHECK(words_in(stage.picture(), "remark").find(words) != std::string::npos);
    }
}

TEST_CASE("hidden columns leave no nim-sum on the stage") {
    Stage stage("nim", {3, 4, 5});
    stage.run({SetMode{deck::Mode::play}, ShowColumns{false}, Type{"0 2"}});
    CHECK(words_in(stage.picture(), "bits").empty());
    CHECK(words_in(stage.picture(), "badge").empty());
}

TEST_CASE("a lost match shows where the win was thrown away, and can be branched there") {
    Stage stage("nim", {1, 2});
    stage.run({SetMode{deck::Mode::play}, Play{games::Change{0, 0}}});
    stage.wait();
    CHECK(words_in(stage.picture(), "narration").ends_with("The computer wins."));
    stage.click("control/Show where the win was lost");
    CHECK(words_in(stage.picture(), "remark").find("1 from pile 1") != std::string::npos);
    stage.run({Back{}, Type{"1 1"}, Submit{}});
    stage.wait();
    const std::size_t last_pile = on_stage(stage)[0] == 1 ? 0 : 1;
    stage.run({Play{games::Change{last_pile, 0}}});
    CHECK(words_in(stage.picture(), "narration").ends_with("You win."));
    CHECK(stage.state().trace().size() == 4);
}

TEST_CASE("the computer can go first, and never moves for a second person") {
    Stage stage("nim", {3, 4, 5});
    stage.run({SetOpponent{Opponent::perfect, true}, SetMode{deck::Mode::play}});
    stage.wait();
    CHECK(on_stage(stage) == Position{1, 4, 5});
    stage.run({SetOpponent{Opponent::person, true}, Play{games::Change{2, 0}}});
    stage.wait();
    CHECK(on_stage(stage) == Position{3, 4, 0});
    CHECK(words_in(stage.picture(), "narration").ends_with("Player 2's turn."));
}

TEST_CASE("a match is fit to show on any position") {
    for (const Position& position : awkward_positions()) {
        Stage stage("nim", position);
        stage.run({SetOpponent{Opponent::fallible, true}, SetMode{deck::Mode::play}});
        for (int turn = 0; turn < 3; ++turn) {
            stage.wait();
            stage.run({Hint{}, Hint{}, Hint{}, Type{"0 1"}});
            const auto faults = faults_in(stage.picture(), stage.fonts);
            CHECK_MESSAGE(faults.empty(), fmt::format("{}", fmt::join(faults, "; ")));
            stage.run({Submit{}});
        }
    }
}

}  // namespace nimstep::test
