#include <fmt/ranges.h>

#include <algorithm>

#include "core/render/worksheet.hpp"
#include "tests/core/chalkboard_search.hpp"
#include "tests/core/minimax.hpp"
#include "tests/core/stage.hpp"

namespace nimstep::test {
using namespace deck;
using namespace games;
using namespace lessons;
using namespace playback;
using namespace practice;
using namespace render;

using namespace command;

namespace {

std::vector<Exercise> some(std::string_view id) {
    Random random(292);
    std::vector<Exercise> exercises(25);
    for (Exercise& exercise : exercises)
        exercise = std::ranges::find(drills(), id, &Drill::id)->make(random);
    return exercises;
}

Position verdict(bool first_player_wins) { return {first_player_wins ? 0U : 1U}; }

void practise(Stage& stage, const Syllabus& syllabus) {
    stage.run({StartPractice{std::make_shared<const Tutor>(syllabus, 1)}});
}

}  // namespace

TEST_CASE("exercises on Nim are graded as minimax would") {
    Minimax normal;
    Minimax misere(LastStone::loses);
    for (const Exercise& e : some("nim-verdict"))
        CHECK(e.question.accepted == verdict(normal.first_player_wins(e.position)));
    for (const Exercise& e : some("misere-verdict"))
        CHECK(e.question.accepted == verdict(misere.first_player_wins(e.position)));
    for (const Exercise& e : some("winning-size"))
        CHECK(e.question.accepted == Position{normal.winning_moves(e.position).at(0).leaves});
    for (const Exercise& e : some("winning-pile")) {
        Position piles;
        for (const Change& move : normal.winning_moves(e.position)) piles.push_back(move.index);
        CHECK(e.question.accepted == piles);
    }
}

TEST_CASE("exercises on binary and the chalkboard are graded as arithmetic and search would") {
    for (const Exercise& e : some("write-binary")) {
        CHECK(std::stoull(std::to_string(e.question.accepted.at(0)), nullptr, 2) ==
              e.position.at(0));
    }
    for (const Exercise& e : some("chalkboard-verdict"))
        CHECK(e.question.accepted == verdict(mover_wins(e.position)));
    for (const Exercise& e : some("chalkboard-erasure")) {
        for (std::size_t i = 0; i < e.position.size(); ++i) {
            CHECK(e.question.objection(e.position[i]).has_value() ==
                  mover_wins(without(e.position, i)));
        }
    }
}

TEST_CASE("a drill that is missed comes back more often than one that is known") {
    Tutor tutor({.level = 1}, 7, {{"write-binary", {5, 4, 0}}, {"read-binary", {5, 5, 5}}});
    int missed = 0;
    for (int i = 0; i < 100; ++i) missed += tutor.next().drill->id == "write-binary" ? 1 : 0;
    CHECK(missed > 70);
    CHECK(missed < 100);
}

TEST_CASE("a newcomer starts at level 1, and reaches the top by answering") {
    Tutor tutor({}, 3);
    int level = 1;
    for (int i = 0; i < 150; ++i) {
        const Drill& drill = *tutor.next().drill;
        CHECK(drill.level <= level + (i == 0 ? 0 : 1));
        level = std::max(level, drill.level);
        tutor.mark(drill, true);
    }
    CHECK(level == highest_level);
}

TEST_CASE("a topic with nothing at that level says which levels it has") {
    CHECK_THROWS_WITH((Syllabus{"grundy", 1}.drills()),
                      "there are no exercises on grundy at level 1; choose level 5");
}

TEST_CASE("only the first try counts, and show me opens the lesson on the same position") {
    Stage stage("nim", {3, 4, 5});
    practise(stage, {"nim", 3});
    const Count right = stage.state().question()->accepted.at(0);
    const Position position = stage.state().practice()->task.exercise.position;
    stage.run({Answer{1 - right}, Answer{right}});
    stage.click("control/Show me");
    CHECK(stage.state().step().place.id == "opening");
    CHECK(stage.state().piles().position() == position);
    stage.click("chapter/region");
    stage.run({Answer{stage.state().question()->accepted.at(0)}, Forward{}, Last{}});
    CHECK(stage.state().practice()->tutor.today() == Tally{3, 1, 0});
    stage.click("control/Finish");
    CHECK(words_in(stage.picture()).find("LeetCode 810") != std::string::npos);
    CHECK(faults_in(stage.picture(), stage.fonts).empty());
}

TEST_CASE("another position keeps the way back to practice, and another lesson ends it") {
    Stage stage("nim", {3, 4, 5});
    practise(stage, {"nim", 3});
    stage.run({ShowMe{}, Open{OpenLesson(lesson_named("nim"))}});
    CHECK(stage.state().practice());
    stage.run({NextExercise{}, Open{OpenLesson(lesson_named("proof"))}});
    CHECK_FALSE(stage.state().practice());
    CHECK(stage.state().mode() == Mode::watch);
}

TEST_CASE("two runs of practice add up, and a miss in either ends the streak") {
    const Record start{{"xor", {4, 3, 2}}};
    const Record first = with_progress(start, start, {{"xor", {6, 5, 4}}});
    CHECK(with_progress(first, start, {{"xor", {5, 4, 3}}}).at("xor") == Tally{7, 6, 5});
    CHECK(with_progress(first, start, {{"xor", {5, 3, 0}}}).at("xor") == Tally{7, 5, 0});
}

TEST_CASE("every exercise is fit to show, asked and answered") {
    Stage stage("nim", {3, 4, 5});
    for (int level = 1; level <= highest_level; ++level) {
        practise(stage, {.level = level});
        for (int i = 0; i < 40; ++i) {
            const auto faults = faults_in(stage.picture(), stage.fonts);
            CHECK_MESSAGE(faults.empty(), fmt::format("{}", fmt::join(faults, "; ")));
            stage.run({Forward{}});
        }
    }
}

TEST_CASE("a sheet covers every drill in order, and its code stays text") {
    const std::vector<Task> tasks = worksheet({}, 810, 2 * drills().size());
    for (std::size_t i = 0; i < tasks.size(); ++i) CHECK(tasks[i].drill == &drills()[i / 2]);
    const std::string page = worksheet_html(tasks, 810);
    CHECK(page.find("target &lt; p") != std::string::npos);
    CHECK(page.find("target < p") == std::string::npos);
}

TEST_CASE("with reduced motion, a step arrives at once") {
    Stage stage("nim", {3, 4, 5});
    stage.run({ReduceMotion{true}});
    stage.playback.apply(Forward{}, stage.now);
    CHECK(words_in(stage.picture(), "variable/nim_sum/value") == "0");
    CHECK_FALSE(stage.playback.next_change(stage.now));
}

}  // namespace nimstep::test
