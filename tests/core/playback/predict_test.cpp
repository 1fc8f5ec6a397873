#include <fmt/ranges.h>

#include "core/playback/picture.hpp"
#include "tests/core/contract.hpp"
#include "tests/core/minimax.hpp"
#include "tests/core/stage.hpp"

namespace nimstep::test {
using namespace lessons;
using namespace playback;
using namespace scene;
using namespace text;
using namespace trace;

using namespace command;

namespace {

std::string reply_to(Stage& stage, const std::string& typed) {
    stage.run({Type{typed}, Submit{}});
    return plain_text(stage.state().remark);
}

}  // namespace

TEST_CASE("the walkthrough's questions accept what minimax and arithmetic allow") {
    Minimax oracle;
    for (const Position& position : small_positions(3, 5)) {
        const Trace trace = lesson_named("nim").build(Piles(position));
        const auto accepted = [&](const std::string& id) {
            return trace.at(trace.find(id).value()).question.value().accepted;
        };
        const auto moves = oracle.winning_moves(position);
        CHECK(accepted("verdict") == Position{moves.empty() ? 1U : 0U});
        if (position.size() > 1)
            CHECK(accepted("fold/1/xor") == Position{position[0] ^ position[1]});
        if (moves.empty()) continue;
        CHECK(accepted(fmt::format("search/{}/target", moves[0].index)) ==
              Position{moves[0].leaves});
        for (std::size_t i = 0; i <= moves[0].index; ++i) {
            CHECK(accepted(fmt::format("search/{}/test", i)) ==
                  Position{i == moves[0].index ? 0U : 1U});
        }
    }
}

TEST_CASE("a wrong answer gets the reason that fits it, and another try") {
    Stage stage("nim", {3, 5, 4});
    stage.ask_about("fold/1/xor");
    CHECK(reply_to(stage, "8") == "Not quite. 8 is 3 + 5; XOR does not carry.");
    CHECK(reply_to(stage, "7").find("OR") != std::string::npos);
    CHECK(reply_to(stage, "6x").find("\"6x\"") != std::string::npos);
    CHECK(stage.state().is_asking());
    reply_to(stage, "0b110");
    CHECK(stage.state().step().place.id == "fold/1/xor");

    stage.ask_about("search/0/target");
    CHECK(reply_to(stage, "2") == "Not quite. That is how many to take, not how many to leave.");
}

TEST_CASE("an answer can be given by setting bits") {
    Stage stage("nim", {3, 5, 4});
    stage.ask_about("fold/1/xor");
    for (const char* const key : {"control/4s", "control/1s", "control/2s", "control/1s"})
        stage.click(key);
    CHECK(words_in(stage.picture(), "control/or type the number/value") == "6");
    CHECK(words_in(stage.picture(), "bits/target/label") == "6");
    stage.click("control/Check");
    CHECK(stage.state().predicting()->quiz.count(Quiz::Mark::first_time) == 1);
}

TEST_CASE("the stones to be taken are not marked while the learner is asked about them") {
    Stage stage("nim", {3, 4, 5});
    stage.ask_about("search/0/test");
    const Scene scene = stage.picture();
    CHECK_FALSE(std::get<Box>(find_item(scene, "stone/0/2")->shape).dashed);
}

TEST_CASE("the score tells first tries from retries and skips") {
    Stage stage("nim", {3, 4, 5});
    stage.run({SetMode{deck::Mode::predict}});
    const auto answer = [&](std::initializer_list<Command> commands) {
        stage.run({Autoplay{true}});
        stage.wait();
        stage.run(commands);
    };
    answer({Answer{7}});
    answer({Answer{12}, Answer{2}});
    answer({Answer{0}});
    answer({Skip{}});
    answer({Type{"1"}, Submit{}});
    stage.wait();
    CHECK(words_in(stage.picture(), "chapter") ==
          "Score: 3 of 5 first time, 1 on a retry, 1 skipped");
    stage.click("chapter/region");
    CHECK(stage.state().index() == 0);
    CHECK(stage.state().predicting()->quiz.marks.empty());
}

TEST_CASE("every lesson asks, and every question and reason is fit to show") {
    const Fonts fonts;
    for (const Position& position : awkward_positions()) {
        const Piles piles(position);
        for (const Lesson& lesson : catalog()) {
            const auto opened = study_of(lesson, piles);
            if (!opened) continue;
            State state{.source = *opened, .activity = Predicting{}};
            bool asked = false;
            for (const std::size_t index : steps_to_check(state.trace())) {
                const Step step = state.trace().at(index);
                if (!step.question) continue;
                INFO(lesson.name, " ", step.place.id, " on ", position.size(), " piles up to ",
                     piles.tallest());
                REQUIRE(index > 0);
                CHECK_FALSE(step.question->accepted.empty());
                asked = true;
                state.activity = Predicting{{.asking = true}};
                state.source_step = index - 1;
                state.remark = say("Not quite. {}", step.question->otherwise);
                const auto faults = faults_in(
                    flattened(playback::shown_in(state, std::nullopt).picture(fonts)), fonts);
                CHECK_MESSAGE(faults.empty(), fmt::format("{}", fmt::join(faults, "; ")));
            }
            if (position == Position{3, 4, 5}) CHECK(asked);
        }
    }
}

}  // namespace nimstep::test
