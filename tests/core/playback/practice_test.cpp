#include <fmt/ranges.h>

#include <algorithm>
#include <bitset>
#include <set>

#include "core/base/wording.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/playback/answers.hpp"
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

void assign(Stage& stage, Task task) {
    const auto tutor = std::make_shared<Tutor>(Syllabus{}, 1);
    tutor->assign({std::move(task)});
    stage.run({StartPractice{tutor}});
}

Task first_of(std::string_view id) {
    return {&*std::ranges::find(drills(), id, &Drill::id), some(id).front()};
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
        CHECK_FALSE(e.question.objection(
            read_answer(std::bitset<5>(e.position.at(0)).to_string(), e.question)));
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
    Tutor tutor({.levels = {1}}, 7, {{"write-binary", {5, 4, 0}}, {"read-binary", {5, 5, 5}}});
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
    CHECK_THROWS_WITH((Syllabus{{"grundy"}, {1}}.drills()),
                      "there are no exercises on grundy at level 1; choose level 5");
}

TEST_CASE("only the first try counts, and show me opens the lesson on the same position") {
    Stage stage("nim", {3, 4, 5});
    practise(stage, {{"nim"}, {3}});
    const Count right = stage.state().question()->accepted.at(0);
    const Position position = stage.state().practice()->task.exercise.position;
    stage.run({Answer{1 - right}, Answer{right}});
    stage.click("control/Show me");
    CHECK(stage.state().step().place.id == "verdict");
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
    practise(stage, {{"nim"}, {3}});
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
        practise(stage, {.levels = {level}});
        for (int i = 0; i < 40; ++i) {
            const auto faults = faults_in(stage.picture(), stage.fonts);
            CHECK_MESSAGE(faults.empty(), fmt::format("{}", fmt::join(faults, "; ")));
            stage.run({Forward{}});
        }
    }
}

TEST_CASE("a sheet covers every drill in order, and its code stays text") {
    const std::vector<Task> tasks =
        worksheet({.levels = read_levels("1..8")}, 810, 2 * drills().size());
    for (std::size_t i = 0; i < tasks.size(); ++i) CHECK(tasks[i].drill == &drills()[i / 2]);
    const std::string page = worksheet_html({.tasks = tasks});
    CHECK(page.find("target &lt; p") != std::string::npos);
    CHECK(page.find("target < p") == std::string::npos);
}

TEST_CASE("show me opens every exercise at a step that has its answer") {
    Random random(7);
    for (const Drill& drill : drills()) {
        for (int i = 0; i < 30; ++i) {
            const Exercise exercise = drill.make(random);
            INFO(drill.id, " on ", spelled(exercise.position));
            const OpenLesson lesson(lesson_named(drill.shown_by), Piles(exercise.position),
                                    read_rules(exercise.rules));
            const auto index = lesson.trace().find(exercise.step);
            REQUIRE(index);
            const trace::Question& question = exercise.question;
            const std::string said = trace::plain_text(lesson.trace().at(*index).narration);
            const Count answer = question.accepted.front();
            if (!exercise.code.empty() || drill.id == "chalkboard-erasure") continue;
            std::string expected = std::to_string(answer);
            if (question.form == trace::AnswerForm::bits) expected = fmt::format("{:b}", answer);
            if (question.form == trace::AnswerForm::choice) {
                CHECK((find_word(said, "wins") || find_word(said, "loses")));
            } else {
                CHECK_MESSAGE(said.find(expected) != std::string::npos, said);
            }
        }
    }
}

TEST_CASE("5 XOR 10 is worked in its columns, and the first wrong cell is marked") {
    Task task{&*std::ranges::find(drills(), "xor", &Drill::id)};
    for (Random random(1); task.exercise.position != Position{5, 10};)
        task.exercise = task.drill->make(random);
    Stage stage("nim", {3, 4, 5});
    assign(stage, task);

    // 5 as 0101, and then 10 wrongly as 1100.
    for (const char* const cell : {"work/0/2", "work/0/0", "work/1/3", "work/1/2"})
        stage.click(cell);
    stage.run({Submit{}});
    CHECK(find_item(stage.picture(), "work/1/2/strike"));
    CHECK(stage.remark().ends_with("must add up to 10."));
    CHECK(stage.state().practice()->tutor.today().asked == 0);

    for (const char* const cell :
         {"work/1/2", "work/1/1", "work/2/3", "work/2/2", "work/2/1", "work/2/0"})
        stage.click(cell);
    stage.run({Submit{}});
    CHECK(stage.state().practice()->tutor.today() == Tally{1, 1, 1});
}

TEST_CASE("a click on a cell gives it the keys, and Check gives them back to the answer") {
    Stage stage("nim", {3, 4, 5});
    const Task task = first_of("mex");
    assign(stage, task);
    const trace::Slot first = task.exercise.work->blanks().front();
    stage.run({Press{first}});
    CHECK(stage.state().hand.cursor == first);
    stage.run({Fill{first, task.exercise.work->at(first).right}, Submit{}});
    CHECK(stage.remark().starts_with("Right so far"));
    CHECK_FALSE(stage.state().hand.cursor);
    CHECK(stage.state().practice()->tutor.today().asked == 0);
}

TEST_CASE(
    "a click on the cell that typing has come to writes nothing, and a wrong digit is marked") {
    Stage stage("nim", {3, 4, 5});
    const Task task = first_of("grundy-value");
    assign(stage, task);
    const std::vector<trace::Slot> cells = task.exercise.work->blanks();
    const auto entry = [&] {
        return std::get<trace::WorkPanel>(*stage.state().work()).at(cells[1]).entry;
    };
    stage.run({Press{cells[0]}, Fill{cells[0], 0}, Press{cells[1]}});
    CHECK_FALSE(entry());
    stage.run({Press{cells[1]}, Press{cells[1]}});
    CHECK(entry() == 1);
    stage.run({Fill{cells[1], 7}, Submit{}});
    CHECK(stage.remark().starts_with("The marked cell"));
}

TEST_CASE("a number is erased by a click on it") {
    const Task task = first_of("chalkboard-erasure");
    const Position& board = task.exercise.position;
    for (std::size_t place = 0; place < board.size(); ++place)
        CHECK(answer_at({.pile = place}, task.exercise.question) == board[place]);
}

TEST_CASE("a table of Grundy values is filled as its definition says, and its last cell answers") {
    for (const Exercise& e : some("grundy-value")) {
        Position takes;
        for (const Amounts amounts : read_rule(e.rules.at(0)).takes) takes.push_back(amounts.least);
        const auto& cells = e.work.value().rows.at(0).cells;
        for (Count pile = 0; pile < cells.size(); ++pile) {
            std::set<Count> seen;
            for (const Count take : takes) {
                if (take <= pile) seen.insert(cells[pile - take].right);
            }
            Count missing = 0;
            while (seen.contains(missing)) ++missing;
            CHECK(cells[pile].right == missing);
        }
        CHECK(e.work->solved().answer() == e.question.accepted.at(0));
    }
}

TEST_CASE("every exercise short of the code has somewhere to work") {
    Stage stage("nim", {3, 4, 5});
    for (int level = 1; level < 7; ++level) {
        practise(stage, {.levels = {level}});
        for (int i = 0; i < 12; ++i) {
            CHECK(stage.state().work());
            CHECK_FALSE(stage.state().step().panel<trace::CardPanel>());
            stage.run({NextExercise{}});
        }
    }
}

TEST_CASE("no exercise on a sheet repeats another's numbers, or prints its answer") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const std::vector<Task> tasks = worksheet({}, seed, 20);
        std::set<std::multiset<Count>> numbers;
        for (const Task& task : tasks) {
            const Exercise& e = task.exercise;
            if (task.drill->level <= 2)
                CHECK(numbers.emplace(e.position.begin(), e.position.end()).second);
            if (e.code.empty()) continue;
            const std::size_t from = e.answer.starts_with("Line") ? e.answer.find("needs ") + 6 : 0;
            const std::string right = e.answer.substr(from, e.answer.find(':') - from);
            for (const Task& other : tasks)
                CHECK(other.exercise.code.find(right) == std::string::npos);
        }
    }
}

TEST_CASE("levels and topics may be lists and ranges") {
    CHECK(read_levels("1..3, 7") == std::vector{1, 2, 3, 7});
    CHECK(read_levels("2-4") == std::vector{2, 3, 4});
    CHECK(read_topics("binary..nim,sum") ==
          std::vector<std::string>{"binary", "columns", "nim", "sum"});
    for (const char* const bad : {"", "1,", "3..1", "0..2", "1..9", "-1", "1..", "1.5", "one"})
        CHECK_THROWS_AS(read_levels(bad), BadInput);
    CHECK(Syllabus{{"binary"}}.drills() == Syllabus{{"columns"}}.drills());
}

TEST_CASE("with reduced motion, a step arrives at once") {
    Stage stage("nim", {3, 4, 5});
    stage.run({ReduceMotion{true}});
    stage.playback.apply(Forward{}, stage.now);
    CHECK(words_in(stage.picture(), "variable/nim_sum/value") == "0");
    CHECK_FALSE(stage.playback.next_change(stage.now));
}

}  // namespace nimstep::test
