#include "core/games/random.hpp"
#include "core/scene/stage/layout.hpp"
#include "tests/core/stage.hpp"

namespace nimstep::test {
using namespace deck;
using namespace games;
using namespace playback;
using namespace scene;
using namespace trace;

using namespace command;

TEST_CASE("the playhead stops at both ends") {
    Stage stage("nim", {3, 4, 5});
    stage.run({Back{}});
    CHECK(stage.state().index() == 0);
    stage.run({Last{}, Forward{}, GoTo{15}});
    CHECK(stage.state().index() == 14);
    stage.run({Back{}, Back{}, Forward{}});
    CHECK(stage.state().index() == 13);
}

TEST_CASE("playing runs to the last step and then sleeps") {
    Stage stage("nim", {3, 4, 5});
    CHECK_FALSE(stage.playback.next_change(stage.now));
    stage.run({Autoplay{true}});
    stage.wait();
    CHECK(stage.state().index() == 14);
    CHECK_FALSE(stage.state().autoplay);
    stage.run({Autoplay{true}});
    CHECK(stage.state().index() == 0);
}

TEST_CASE("twice the speed takes half the time") {
    const auto time_at = [](int percent) {
        Stage stage("nim", {3, 4, 5});
        stage.run({SetSpeed{percent}, Autoplay{true}});
        stage.playback.apply(Forward{}, 10s);
        return stage.playback.next_change(stage.playback.arrival()).value() - 10s;
    };
    CHECK(time_at(100) == 2 * time_at(200));
}

TEST_CASE("old narration is gone before the new appears") {
    Stage stage("nim", {3, 4, 5});
    stage.playback.apply(Forward{}, 0s);
    for (Time now{}; now < 1s; now += 10ms) {
        const std::string words = words_in(stage.playback.frame(now), "narration");
        const auto says = [&](const char* text) { return words.find(text) != std::string::npos; };
        CHECK_FALSE((says("Two players") && says("running total")));
    }
}

TEST_CASE("a click on a code line runs to it, and round again") {
    Stage stage("nim", {3, 4, 5});
    for (const char* const id : {"fold/0/xor", "fold/1/xor", "fold/2/xor", "fold/0/xor"}) {
        stage.click("code/4/row");
        CHECK(stage.state().step().place.id == id);
    }
    CHECK_FALSE(stage.playback.click(stage.middle_of("code/6/row")));
}

TEST_CASE("the offer at the end opens its position") {
    Stage stage("nim", {3, 4, 5});
    stage.run({Last{}});
    stage.click("control/Try 5, 4, 3");
    CHECK(stage.state().open_lesson().piles().position() == Position{5, 4, 3});
    CHECK(stage.state().index() == 0);
}

TEST_CASE("switching language keeps the step") {
    Stage stage("nim", {3, 4, 5});
    stage.run({GoTo{10}, SetView{{.language = Language::cpp}}});
    CHECK(stage.state().index() == 10);
    CHECK(words_in(stage.picture(), "code/8/").find("uint64_t") != std::string::npos);
}

TEST_CASE("however fast commands come, the picture settles on the step's own") {
    Random random(1901);
    Stage stage("nim", {5, 4, 3});
    for (int round = 0; round < 40; ++round) {
        for (int i = 0; i < 8; ++i) {
            const std::array<Command, 6> commands{
                Forward{}, Forward{}, Back{}, First{}, Last{}, GoTo{random_between(random, 0, 25)}};
            stage.playback.apply(commands.at(random_between(random, 0, 5)), stage.now);
            stage.now += 1ms * static_cast<int>(random_between(random, 0, 400));
        }
        stage.wait();
        CHECK(stage.is_at_rest());
    }
}

}  // namespace nimstep::test
