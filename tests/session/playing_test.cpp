#include "tests/session/sound_card.hpp"

namespace nimstep::test {
using namespace session;

TEST_CASE(
    "after five minutes the picture is within a frame of the sound, though the card's clock is "
    "off") {
    for (const double speed : {0.999, 1.001}) {
        SoundRig with(
            "format = 2\nmove = 0\n[[scene]]\ncard = 'Wait'\nhold = 300\n[[scene]]\ncard = "
            "'Now'\naudio = 'beep.wav'\n");
        with.card.speed = speed;
        with.rig.press({"Space"});
        with.pass(299s, 47ms);
        while (with.rig.state().slide_index() == 0) with.pass(1ms);
        const Time turned = with.rig.session.now();
        with.pass(2s);
        REQUIRE(with.card.heard.size() == 1);
        // A step's voice begins a tenth of a second into it.
        CHECK(is_within(16ms, with.card.heard[0].start, turned + 100ms));
        CHECK(is_within(2ms, with.card.heard[0].length(), 500ms));
        CHECK(!is_within(200ms, turned, 300s));
    }
}

TEST_CASE("Run waits for a clip, starts from the step on the stage, and stops with any key") {
    SoundRig with(
        "format = 2\n[[scene]]\ncard = 'A'\naudio = 'beep.wav'\n[[scene]]\ncard = 'B'\naudio = "
        "'long.wav'\n[[scene]]\ncard = 'C'\n");
    write_tone(with.home.path / "long.wav", 8s);
    with.rig.perform(
        {action::OpenDeckFile{with.home.path / "talk.toml"}, playback::command::Forward{}});
    with.rig.press({"Space"});
    with.pass(8s);
    CHECK(with.rig.state().slide_index() == 1);
    with.pass(600ms);
    CHECK(with.rig.state().slide_index() == 2);
    REQUIRE(with.card.heard.size() == 1);
    CHECK(is_within(2ms, with.card.heard[0].length(), 8s));
    with.rig.press({"Left"});
    CHECK(!with.card.is_in_use());
    CHECK(with.rig.session.files().deck_name() == "talk.toml");
}

TEST_CASE("with no audio device it says so, and plays on in time") {
    SoundRig with("format = 2\n[[scene]]\ncard = 'A'\naudio = 'beep.wav'\n[[scene]]\ncard = 'B'\n");
    with.card.is_plugged_in = false;
    with.rig.press({"Space"});
    CHECK(with.rig.notice().starts_with("There is no audio device"));
    with.pass(1100ms);
    CHECK(with.rig.state().slide_index() == 1);
}

TEST_CASE("speakers that go away are told of, and the picture goes on") {
    SoundRig with("format = 2\n[[scene]]\ncard = 'A'\naudio = 'beep.wav'\n[[scene]]\ncard = 'B'\n");
    with.rig.press({"Space"});
    with.pass(300ms);
    with.card.is_plugged_in = false;
    with.pass(900ms);
    CHECK(with.rig.notice().starts_with("The audio device has gone away"));
    CHECK(with.rig.state().slide_index() == 1);
}

TEST_CASE("a deck with sound stops where the room is to take part") {
    SoundRig with(
        "format = 2\n[[scene]]\ncard = 'A'\naudio = 'beep.wav'\n[[scene]]\nlesson = 'nim'\nmode = "
        "'play'\n[[scene]]\ncard = 'B'\n");
    with.rig.press({"Space"});
    with.pass(20s);
    CHECK(with.rig.state().playing());
    CHECK(!with.rig.session.preview().is_running());
}

}  // namespace nimstep::test
