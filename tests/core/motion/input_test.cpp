// What the hand does to a motion: presses in mid-flight, a held key, replaying and dragging.

#include "core/scene/stage/layout.hpp"
#include "tests/core/stage.hpp"

namespace nimstep::test {
using namespace playback;
using namespace playback::command;
using namespace scene;
namespace {

/// On 3 4 5, at rest before the step in which two 1s cancel.
struct BeforeTheCancel : Stage {
    BeforeTheCancel() : Stage("nim", {3, 4, 5}) { go_to("fold/2/pile"); }

    void press(const Command& command) { playback.apply(command, now); }
    void wait_for_share(int percent) { now += (playback.arrival() - now) * percent / 100; }
};

}  // namespace

TEST_CASE("any press in mid-flight carries on from the picture that is showing") {
    for (const Command& command : std::vector<Command>{Forward{}, Back{}, First{}, Last{}}) {
        for (const int percent : {10, 35, 50, 80}) {
            BeforeTheCancel stage;
            stage.press(Forward{});
            stage.wait_for_share(percent);
            const Scene showing = stage.picture();
            const std::size_t index = stage.state().index();
            stage.press(command);
            CHECK(stage.state().index() != index);
            stage.now += 20us;
            CHECK(look_alike(stage.picture(), showing));
            stage.now = stage.playback.arrival();
            CHECK(stage.is_at_rest());
        }
    }
}

TEST_CASE("a step back in mid-flight retraces the way that was come") {
    BeforeTheCancel stage;
    stage.press(Forward{});
    const Time quarter = (stage.playback.arrival() - stage.now) / 4;
    const Scene earlier = stage.playback.frame(stage.now + quarter);
    stage.now += 2 * quarter;
    stage.press(Back{});
    stage.wait_for_share(50);
    CHECK(look_alike(stage.picture(), earlier));
}

TEST_CASE("a held key shows each step as it comes") {
    BeforeTheCancel stage;
    stage.press(Forward{});
    for (int repeat = 0; repeat < 5; ++repeat) {
        stage.now += 33ms;
        stage.press(Forward{});
        CHECK(stage.is_at_rest());
    }
    CHECK(stage.state().step().place.id == "move/return");
}

TEST_CASE("with motion reduced a step is there at once, and its motion is there to ask for") {
    BeforeTheCancel stage;
    stage.run({ReduceMotion{true}});
    stage.press(Forward{});
    CHECK(stage.is_at_rest());
    CHECK_FALSE(stage.playback.next_change(stage.now));
    stage.press(Replay{});
    stage.wait_for_share(50);
    CHECK_FALSE(stage.is_at_rest());
}

TEST_CASE("a replay and a drag show the frames that the step showed") {
    BeforeTheCancel stage;
    const Scene before = stage.picture();
    stage.press(Forward{});
    stage.wait_for_share(40);
    const Scene first_time = stage.picture();

    stage.now += 1min;
    stage.press(Replay{});
    stage.wait_for_share(40);
    CHECK(look_alike(stage.picture(), first_time));

    stage.run({Seek{0}});
    CHECK(stage.picture() == before);
    stage.run({Seek{400}});
    CHECK(look_alike(stage.picture(), first_time));
    CHECK(stage.playback.progress(stage.now) == doctest::Approx(0.4));
    CHECK_FALSE(stage.playback.next_change(stage.now));
    stage.run({Seek{1000}});
    CHECK(stage.is_at_rest());
    CHECK(stage.state().step().place.id == "fold/2/xor");
}

TEST_CASE("play goes on from where a drag has left the motion") {
    BeforeTheCancel stage;
    stage.run({Forward{}, Seek{500}});
    const Scene held = stage.picture();
    stage.press(Autoplay{true});
    CHECK(stage.picture() == held);
    stage.now = stage.playback.arrival();
    CHECK(stage.state().step().place.id == "fold/2/xor");
    CHECK(stage.is_at_rest());
}

TEST_CASE("to replay a question, or drag through it, gives nothing away") {
    BeforeTheCancel stage;
    stage.run({SetMode{deck::Mode::predict}, Forward{}});
    REQUIRE(stage.state().is_asking());
    for (unsigned place = 0; place <= Seek::whole; place += 50) {
        stage.run({Seek{place}});
        // 7 ^ 5 is 2, and the nim-sum on show stays 7.
        CHECK(words_in(stage.picture(), "badge/1") == "7");
    }
}

}  // namespace nimstep::test
