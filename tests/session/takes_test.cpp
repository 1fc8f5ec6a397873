#include <sys/resource.h>

#include <csignal>

#include "app/session/files/named_files.hpp"
#include "tests/session/sound_card.hpp"

namespace nimstep::test {
using namespace session;
using Phase = VoiceRecorder::Phase;

namespace {

/// Files cannot grow past that size while it lives.
struct FullDisk {
    explicit FullDisk(rlim_t bytes) : handler(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit limit{bytes, before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, handler);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

    void (*handler)(int);
    rlimit before{};
};

void start_take(SoundRig& with) {
    with.rig.press({"M", true});
    REQUIRE(with.rig.session.voice_recorder().phase() == Phase::counting);
    with.pass(VoiceRecorder::countdown);
}

deck::VoiceClip clip_at(const SoundRig& with, std::size_t step) {
    return with.deck().slides[0].script(step).audio;
}

void start_recording(SoundRig& with) {
    with.rig.perform(
        {action::Record{.with_microphone = true}, action::UseFile{with.home.path / "take.toml"}});
    REQUIRE(with.rig.session.live().recorded());
}

}  // namespace

TEST_CASE("a take is trimmed of its silence, and a soft one comes out as loud as a loud one") {
    SoundRig with;
    for (const std::size_t step : {0, 1}) {
        step == 0 ? start_take(with) : with.pass(VoiceRecorder::countdown);
        with.pass(1s);
        with.speak(2s, step == 0 ? 1000 : 10'000);
        CHECK(with.rig.session.voice_recorder().level() ==
              doctest::Approx(step == 0 ? 0.0305 : 0.305).epsilon(0.01));
        with.pass(1s);
        with.rig.press({"Enter"});
        const deck::VoiceClip clip = clip_at(with, step);
        CHECK(is_within(60ms, clip.part.value().start, 1s));
        CHECK(is_within(100ms, clip.part.value().end, 3s));
        if (step == 0) with.rig.press({"Enter"});
    }
    // A sine of height 1000 has a level of -33.3 dB, and so of -36.3 in each of two speakers.
    CHECK(clip_at(with, 0).gain == doctest::Approx(18.3).epsilon(0.03));
    CHECK(clip_at(with, 0).gain - clip_at(with, 1).gain == doctest::Approx(20).epsilon(0.01));

    with.rig.press({"L"});
    with.pass(4s);
    REQUIRE(with.card.heard.size() == 1);
    CHECK(is_within(30ms, with.card.heard[0].length(), 2s));
    // Every voice is brought to -18 dB in each speaker, and such a sine has a height of 5834.
    CHECK(with.card.loudest == doctest::Approx(5834).epsilon(0.05));
}

TEST_CASE("Right in the middle of a take goes on into the next step, and the video turns there") {
    SoundRig with;
    start_take(with);
    const std::string first = with.rig.session.voice_recorder().words();
    with.speak(2s);
    with.rig.press({"Right"});
    CHECK(with.rig.session.voice_recorder().words() != first);
    with.speak(3s);
    with.rig.press({"Space"});
    REQUIRE(clip_at(with, 0).turns.size() == 1);
    CHECK(is_within(5ms, clip_at(with, 0).turns[0], 2s));
    with.rig.press({"Enter"});
    CHECK(with.rig.state().index() == 2);
}

TEST_CASE("a take that is fluffed or cancelled stays out of the deck, and in its folder") {
    SoundRig with;
    start_take(with);
    with.speak(1s);
    with.rig.press({"Enter"});
    for (const char* const key : {"R", "R"}) {
        with.rig.press({key});
        with.pass(VoiceRecorder::countdown);
        with.speak(1s);
    }
    with.rig.press({"Esc"});
    CHECK(clip_at(with, 0).file == "talk-voice/take.wav");
    CHECK(std::filesystem::exists(with.home.path / "talk-voice/take-2.wav"));
    REQUIRE(with.rig.buttons() == Labels{"Use it"});
    with.rig.perform({action::TakeSuggestion{0}});
    CHECK(clip_at(with, 0).file == "talk-voice/take-3.wav");
    with.rig.press({"Z", true});
    CHECK(clip_at(with, 0).file == "talk-voice/take.wav");
}

TEST_CASE("listening to a step leaves that step chosen, though its clip runs over others") {
    SoundRig with(
        "format = 2\n[[scene]]\nlesson = 'nim'\nstep.1 = {audio = 'beep.wav', audio-steps = 3}");
    with.rig.perform({EditorAction::toggle, playback::command::Forward{}, TakeAction::listen});
    with.pass(10s);
    CHECK(with.card.heard.size() == 1);
    CHECK(with.rig.state().index() == 1);
}

TEST_CASE("a deck whose sound or recording has gone opens, says so, and can be mended") {
    SoundRig with(
        "format = 2\nmusic = 'gone.mp3'\n[[scene]]\ncard = 'A'\naudio = "
        "'gone.wav'\n[[scene]]\nrecording = 'gone.toml'\n");
    CHECK(with.rig.notice().find("gone.") != std::string::npos);
    CHECK(with.deck().slides.at(1).recording == "gone.toml");
    with.rig.perform({EditorAction::toggle, deck::edit::SetVoice{{"beep.wav"}},
                      deck::edit::SetMusic{}, EditorAction::next_slide, deck::edit::Remove{}});
    CHECK(with.rig.session.preview().length() == 1600ms);
}

TEST_CASE("on the timeline, undo takes back a cut and never a move of the match") {
    SoundRig with;
    start_recording(with);
    with.rig.perform({playback::command::SetMode{deck::Mode::play},
                      playback::command::Play{games::Change{0, 1}}});
    with.pass(9s);
    with.rig.perform({FileAction::record, EditorAction::toggle, action::SelectTime{8s, 8s},
                      CutAction::end_here});
    with.rig.press({"Z", true});
    CHECK(with.rig.session.cutter().is_open());
    CHECK(with.rig.session.live().recording()->cuts.empty());
}

TEST_CASE("the timeline has a mark for each stroke and for the spotlight, and none for the mouse") {
    using namespace playback::command;
    SoundRig with;
    start_recording(with);
    for (const playback::Command& command : std::vector<playback::Command>{
             PointAt{Point{9, 9}}, Draw{.point = Point{9, 9}, .starts = true},
             Draw{.point = Point{90, 90}}, Spotlight{}}) {
        with.pass(1s);
        with.rig.perform({command});
    }
    with.pass(1s);
    with.rig.perform({FileAction::record, EditorAction::toggle});
    const auto& marks = with.rig.session.cutter().events();
    REQUIRE(marks.size() == 2);
    CHECK(is_within(20ms, marks[0], 2s));
    CHECK(is_within(20ms, marks[1], 4s));
}

TEST_CASE("a silent take, or none for want of a microphone, says so and changes nothing") {
    SoundRig with;
    start_take(with);
    with.pass(2s);
    with.rig.press({"Enter"});
    CHECK(with.rig.session.voice_recorder().outcome().starts_with("Nothing was heard"));
    with.card.is_plugged_in = false;
    with.rig.press({"R"});
    CHECK(with.rig.notice() == "There is no microphone to record from (it is unplugged)");
    CHECK(clip_at(with, 0).empty());
    CHECK(std::filesystem::is_empty(with.home.path / "talk-voice"));
}

TEST_CASE("a microphone that goes away, or a disk that fills, loses nothing that was said") {
    SoundRig with;
    start_take(with);
    with.speak(2s);
    SUBCASE("the microphone") {
        with.card.is_plugged_in = false;
        with.pass(100ms);
        CHECK(with.rig.notice().find("The microphone has gone away") != std::string::npos);
        with.card.is_plugged_in = true;
    }
    SUBCASE("the disk") {
        const FullDisk disk(std::filesystem::file_size(with.home.path / "talk-voice/take.wav") +
                            101);
        with.card.run_until(with.rig.session.now() + 50ms);
        with.rig.session.advance(with.rig.session.now() + 50ms);
        CHECK(with.rig.notice().find("take.wav: cannot") != std::string::npos);
    }
    CHECK(with.rig.session.voice_recorder().phase() == Phase::taken);
    with.rig.wait();
    with.rig.press({"L"});
    with.pass(4s);
    REQUIRE(with.card.heard.size() == 1);
    CHECK(is_within(40ms, with.card.heard[0].length(), 2s));
}

TEST_CASE(
    "a recording's voice stays within a frame of its events, through a pause and five minutes") {
    for (const double speed : {0.999, 1.001}) {
        SoundRig with;
        with.card.speed = speed;
        start_recording(with);
        with.pass(2s);
        with.rig.press({"F9"});
        with.speak(5s);
        with.pass(50ms);
        with.rig.press({"F9"});
        with.pass(298s, 47ms);
        with.pass(3s);
        with.rig.press({"Right"});
        with.speak(1s);
        with.rig.press({"R", true});

        const playback::Document saved = read_deck_file(with.home.path / "take.toml").document;
        CHECK(is_within(10ms, saved.recording->cues.back().time, 303s));
        CHECK(saved.deck.audio.gain > 5);
        with.rig.wait();
        const std::vector<Stretch> voiced = with.rig.session.preview().track()->envelope.voiced();
        REQUIRE(voiced.size() == 1);
        // Its margin is 40 ms, and the card's tone starts with the block that is under way.
        CHECK(is_within(25ms, voiced[0].start + 40ms, saved.recording->cues.back().time - 5ms));
    }
}

TEST_CASE(
    "a microphone that falls behind stops the take and says so, and one that drifts does not") {
    for (const double speed : {0.5, 0.99}) {
        SoundRig with;
        with.card.speed = speed;
        start_take(with);
        with.speak(60s);
        const bool goes_on = with.rig.session.voice_recorder().phase() == Phase::speaking;
        CHECK(goes_on == (speed > 0.9));
        if (goes_on) continue;
        CHECK(with.rig.notice().find("with gaps") != std::string::npos);
        CHECK(clip_at(with, 0).file == "talk-voice/take.wav");
    }
}

TEST_CASE("a recording whose microphone goes away stops, and is kept with its voice") {
    SoundRig with;
    start_recording(with);
    with.speak(2s);
    with.card.is_plugged_in = false;
    with.pass(100ms);
    CHECK(with.rig.notice().starts_with("The recording has stopped The microphone has gone away"));
    CHECK(with.deck().audio.file == "take.wav");
    CHECK(with.rig.session.live().recording()->length >= 2s);
}

TEST_CASE("a recording is trimmed, cut and shortened by keys, saved whole, and becomes a slide") {
    SoundRig with;
    start_recording(with);
    with.pass(4s);
    with.speak(2s);
    with.pass(10s);
    with.speak(1s);
    with.pass(3s);
    with.rig.press({"R", true});
    const auto cuts = [&] { return with.rig.session.live().recording()->cuts; };
    with.rig.press({"F2"});
    with.rig.perform({action::SelectTime{3s, 3s}, CutAction::start_here,
                      action::SelectTime{18s, 18s}, CutAction::end_here,
                      action::SelectTime{5s, 5500ms}});
    with.rig.press({"X"});
    REQUIRE(cuts().size() == 3);
    CHECK(cuts()[1] == Stretch{5s, 5500ms});
    with.rig.press({"S"});
    CHECK(cuts().size() == 4);
    with.rig.press({"Z", true});
    CHECK(cuts().size() == 3);
    with.rig.press({"Y", true});
    with.rig.press({"S", true});

    const playback::Recording saved =
        read_recording(with.home.path / "take.toml").recording.value();
    CHECK(saved.cuts == cuts());
    CHECK(is_within(10ms, saved.length, 20s));

    with.rig.perform({action::OpenDeckFile{with.home.path / "talk.toml"}, EditorAction::toggle,
                      FileAction::choose_recording, action::UseFile{with.home.path / "take.toml"}});
    CHECK(with.deck().slides.at(1).recording == "take.toml");
    with.rig.perform({EditorAction::toggle, playback::command::GoToSlide{0},
                      playback::command::Last{}, playback::command::Forward{}});
    with.pass(10s);
    REQUIRE(with.card.heard.size() == 2);
    CHECK(is_within(30ms, with.card.heard[0].length(), 1500ms));
    CHECK(is_within(150ms, with.card.heard[1].start - with.card.heard[0].end, 1600ms));
    CHECK(with.rig.state().slide_index() == 1);
    CHECK(with.deck().slides.size() == 2);
}

}  // namespace nimstep::test
