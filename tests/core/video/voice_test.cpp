#include <doctest/doctest.h>

#include "core/deck/edits.hpp"
#include "core/deck/voice_edits.hpp"
#include "core/render/chapter_list.hpp"
#include "core/timeline/timeline_player.hpp"
#include "tests/core/video/files.hpp"

namespace nimstep::test {
using timeline::Timeline;
using Times = std::vector<Time>;

namespace {

Times starts_in(const Timeline& play) {
    Times starts;
    for (const timeline::StepStart& step : play.steps) starts.push_back(step.time);
    return starts;
}

std::string cards(std::initializer_list<std::string_view> keys,
                  std::string_view head = "format = 2") {
    std::string text = std::string(head) + "\n";
    for (const std::string_view each : keys)
        text += fmt::format("[[scene]]\ncard = 'A card'\n{}\n", each);
    return text;
}

}  // namespace

TEST_CASE("a voice runs over its step's motion, and the next follows 0.4 s after it") {
    const Timeline play = Files().timed(cards({"audio = '6.wav'", "audio = '3.wav'"}));
    CHECK(play.clips.at(0).start == 100ms);
    CHECK(play.clips.at(1).start == 6500ms);
    CHECK(starts_in(play) == Times{0s, 6400ms});
    CHECK(play.length() == 10500ms);
}

TEST_CASE("a card that is read out has its words as captions, and a silent one has none") {
    const auto captions_with = [](std::string_view head) {
        std::vector<std::string> texts;
        for (const auto& caption : Files().timed(cards({"points = ['One', 'Two']"}, head)).captions)
            texts.push_back(caption.text);
        return texts;
    };
    CHECK(captions_with("format = 2\nspeak = true") ==
          std::vector<std::string>{"A card\nOne\nTwo"});
    CHECK(captions_with("format = 2").empty());
}

TEST_CASE("in format 1 a voice still waits for the move") {
    const Timeline play =
        Files().timed(cards({"audio = '6.wav'", "audio = '3.wav'"}, "format = 1"));
    CHECK(play.clips.at(0).start == 700ms);
    CHECK(play.clips.at(1).start == 7400ms);
    CHECK(play.length() == 10400ms);
}

TEST_CASE("a motion that would outlast its voice is hurried, and has arrived when the step ends") {
    const std::string deck =
        "format = 2\n[[scene]]\nlesson = 'nim'\nsteps = 'fold/2/pile..verdict'\n";
    const Files files;
    const Time usual = files.read(deck).deck.shown(0)->at(1).motion_length();
    REQUIRE(usual > 2400ms);
    const Timeline play = files.timed(deck + "step.'fold/2/xor'.audio = '1.wav'");
    const Time length = play.steps[2].time - play.steps[1].time;
    CHECK(in_seconds(length) == doctest::Approx(0.6 * in_seconds(usual)));

    const text::Fonts fonts;
    timeline::TimelinePlayer player(play, fonts, play.steps[2].time - Time(1));
    const scene::Scene last = player.frame(play.steps[2].time - Time(1)).value();
    const scene::Scene resting = flattened(playback::shown_in(player.state()).picture(fonts));
    CHECK(last.items.size() == resting.items.size());
}

TEST_CASE("one clip runs over several steps, which turn where it says or share it by their words") {
    const Timeline turned =
        Files().timed(cards({"audio = '9.wav'\naudio-part = '1..8'\naudio-turns = [2, 5.5]", "", "",
                             "hold = 1\nmove = 1"}));
    CHECK(starts_in(turned) == Times{0s, 1100ms, 4600ms, 7400ms});
    REQUIRE(turned.clips.size() == 1);
    CHECK(turned.clips[0].part == Stretch{1s, 8s});

    const Timeline shared =
        Files().timed(cards({"audio = '9.wav'\naudio-steps = 2\nsay = '1234567890'",
                             "say = '123456789012345678901234567890'"}));
    CHECK(starts_in(shared) == Times{0s, 3100ms});
}

TEST_CASE("narration with no clip is spoken, a sentence at a time") {
    const Timeline play = Files().timed(
        cards({"say = 'First one. Then 3 ^ 4.'", "say = 'Not this.'\naudio = '2.wav'"},
              "format = 2\nspeak = true"));
    REQUIRE(play.clips.size() == 3);
    CHECK(play.clips[0].source.words == "First one.");
    CHECK(play.clips[1].source.words == "Then 3 ex-or 4.");
    CHECK(play.clips[1].start == 100ms + 1s + 280ms);
    CHECK(play.clips[2].source.file == "2.wav");
}

TEST_CASE("a given move and hold stay exact under a voice that fits, and never cut one short") {
    const Timeline play = Files().timed(
        cards({"audio = '1.wav'", "audio = '9.wav'", ""}, "format = 2\nmove = 1\nhold = 2"));
    CHECK(starts_in(play) == Times{0s, 3s, 12400ms});
    CHECK(play.notes.size() == 1);
}

TEST_CASE("a clip that cannot serve is refused, with its line or its name") {
    const Files files;
    CHECK(files.fault_of(cards({"audio = 'silent.wav'"}))
              .starts_with("silent.wav: this clip is silent"));
    CHECK(files.timed(cards({"audio = 'silent.wav'"}, "format = 1")).notes.size() == 1);
    CHECK(files.fault_of(cards({"audio = '2.wav'\naudio-part = '1..5'"})) ==
          "2.wav: the deck asks for this clip up to 5 s, and it lasts 2.00 s");
    CHECK(files.fault_of(cards({"audio = '9.wav'\naudio-turns = [3, 2]"}))
              .starts_with("talk.toml:5: each turn"));
    CHECK(files.fault_of(cards({"audio-gain = 3"}))
              .starts_with("talk.toml:4: \"audio-gain\" needs a clip"));
    CHECK(
        files.fault_of(cards({""}, "format = 2\nspeak-with = 'sh'")).starts_with("talk.toml:2: "));
    CHECK(files.fault_of(cards({""}, "format = 1\nspeak = true")) ==
          "talk.toml:2: the key \"speak\" needs format = 2");
}

TEST_CASE("a new take in the middle of a long one leaves the steps round it their voice") {
    const deck::Deck before =
        Files()
            .read(cards(
                {"audio = '9.wav'\naudio-part = '1..8'\naudio-turns = [2, 5, 6]", "", "", ""}))
            .deck;
    CHECK(deck::clip_over(before, {2, 0})->steps_before == 2);
    const deck::Deck after = edited(before, {1, 0}, deck::edit::SetVoice{{"3.wav"}}).deck;
    CHECK(after.slides[0].script(0).audio == deck::VoiceClip{"9.wav", Stretch{1s, 2s}});
    CHECK(after.slides[1].script(0).audio == deck::VoiceClip{"3.wav"});
    CHECK(after.slides[2].script(0).audio == deck::VoiceClip{"9.wav", Stretch{5s, 8s}, 0, 2, {6s}});
}

TEST_CASE("chapters for YouTube start at 0:00, and each lasts 10 s or more") {
    Timeline play{.title = "Title"};
    play.action.length = 3700s;
    play.chapters = {
        {2s, 5s, "Short"},        {5s, 40900ms, "a <b>\nc"}, {40900ms, 50500ms, "Just ten"},
        {50500ms, 3601s, "Long"}, {3601s, 3695s, "Late"},    {3695s, 3700s, "End"}};
    CHECK(render::chapter_list(render::listed_chapters(play)) ==
          "0:00 a ‹b› c\n0:40 Just ten\n0:50 Long\n1:00:01 Late\n");
    play.chapters.clear();
    CHECK(render::chapter_list(render::listed_chapters(play)) == "0:00 Title\n");
}

}  // namespace nimstep::test
