#include "core/storage/deck_file.hpp"
#include "core/timeline/timeline.hpp"
#include "tests/core/stage.hpp"

namespace nimstep::test {
using namespace deck;
using namespace lessons;
using namespace playback;
using namespace scene;
using namespace storage;
using namespace timeline;
using namespace trace;

using namespace command;

namespace {

constexpr std::string_view sample = R"(format = 1
title = "Why XOR"
theme = "light"
move = 0.5
hold = 1.0

[[scene]]
card = "Nim"
points = ["Ça va", "Ωμέγα", "Победа"]

[[scene]]
lesson = "nim"
position = [3, 4, 5]
steps = "fold/2/xor..search/0/pile"
theme = "dark"
hold = 2

[scene.step.verdict]
say = "Not [odd:zero] <b> {0} %s."
hold = 4.0

[[scene]]
lesson = "nim"
position = "18446744073709551615 1"
steps = "last"
mode = "predict"
notes = "Ask \"why?\"\nThen wait."
)";

Deck deck_from(std::string_view text) { return read_deck(text, "talk.toml").document.deck; }

std::string error_in(std::string_view scene) {
    try {
        deck_from(fmt::format("format = 1\n[[scene]]\n{}\n", scene));
    } catch (const BadInput& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace

TEST_CASE("a deck is presented scene after scene, in its own words and themes") {
    Stage stage("nim", {1});
    stage.run({OpenDeck{std::make_shared<const Deck>(deck_from(sample))}});
    CHECK(stage.state().view().theme.base == ThemeName::light);
    CHECK(faults_in(stage.picture(), stage.fonts).empty());
    stage.run({Forward{}, Forward{}});
    CHECK(stage.state().view().theme.base == ThemeName::dark);
    CHECK(words_in(stage.picture(), "narration") == "Not [odd:zero] <b> {0} %s.");
    stage.run({Forward{}, Forward{}, Forward{}});
    CHECK(stage.state().mode() == Mode::predict);
    CHECK(stage.state().open_lesson().piles()[0] == 18446744073709551615U);
    stage.run({Back{}});
    CHECK(stage.state().step().place.id == "search/0/pile");
}

TEST_CASE("a screenplay lasts the sum of its moves and holds") {
    const Timeline play = lay_out_in_time({deck_from(sample)});
    CHECK(play.length() == 1500ms + 2500ms + 4500ms + 2500ms + 1500ms);
    REQUIRE(play.captions.size() == 4);
    CHECK(play.captions[1].start == 4s);
    CHECK(play.captions[1].end == 8500ms);
    CHECK(play.chapters.front().text == "Nim");
    CHECK(play.chapters.back().end == play.length());
}

TEST_CASE("what is imposed overrides scenes and steps") {
    Deck deck = deck_from(sample);
    deck.impose({.theme = ThemeName::contrast, .hold = 250ms});
    const Timeline play = lay_out_in_time({deck});
    CHECK(play.length() == 5 * 750ms);
    CHECK(play.start.view().theme.base == ThemeName::contrast);
}

TEST_CASE("a hold stretches to fit its clip") {
    Deck deck = deck_from(sample);
    deck.slides[1].scripts.at(8).audio = {"verdict.wav"};
    const Timeline play =
        lay_out_in_time({deck}, {.measure = [](const auto&) { return SoundFacts{6s}; }});
    CHECK(play.length() == 14500ms);
    CHECK(play.clips.at(0).start == 4500ms);
}

TEST_CASE("every step of a million piles is refused, with its length") {
    Deck deck{
        .slides = {lesson_slide(OpenLesson(lesson_named("nim"), Piles(Position(1'000'000, 1))))}};
    deck.impose({.move = 800ms, .hold = 1s});
    std::string message;
    try {
        lay_out_in_time({deck});
    } catch (const BadInput& error) {
        message = error.what();
    }
    CHECK(message.find("1000 h") != std::string::npos);
    CHECK(message.find("--steps") != std::string::npos);
}

TEST_CASE("a saved deck reads back whole, as does one saved on Windows") {
    std::string windows = "\xEF\xBB\xBF";
    for (const char c : sample) windows += c == '\n' ? std::string("\r\n") : std::string(1, c);
    const Deck deck = deck_from(deck_text({deck_from(windows)}));
    CHECK(deck.title == "Why XOR");
    CHECK(deck.slides[0].card()->panel().points[2] == unmarked("Победа"));
    CHECK(deck.slides[1].steps == StepRange{7, 9});
    CHECK(deck.slides[1].script(8).say == unmarked("Not [odd:zero] <b> {0} %s."));
    CHECK(deck.slides[1].script(8).pace.hold == 4s);
    CHECK(deck.slides[2].lesson()->piles().position() == Position{18446744073709551615U, 1});
    CHECK(deck.slides[2].notes == "Ask \"why?\"\nThen wait.");
}

TEST_CASE("a long position is saved as text, which no limit on a list's values stops") {
    const Position piles(5000, 100);
    const Deck deck{.slides = {lesson_slide(OpenLesson(lesson_named("nim"), Piles(piles)))}};
    const std::string text = deck_text({deck});
    CHECK(text.find(',') == std::string::npos);
    CHECK(deck_from(text).slides[0].lesson()->piles().position() == piles);
}

TEST_CASE("a mistake in a deck is named, with its line") {
    const std::string nim = "lesson = 'nim'\n";
    const std::vector<std::array<std::string, 3>> cases{
        {"leson = 'nim'", "talk.toml:3:", "\"lesson\""},
        {"lesson = 'nin'", "talk.toml:3:", "\"nim\""},
        {nim + "[scene.step.verdit]", "talk.toml:4:", "\"verdict\""},
        {nim + "position = [3, -4]", "talk.toml:4:", "\"-4\""},
        {nim + "position = [1e19]", "talk.toml:4:", "exact"},
        {nim + "position = [18446744073709551615]", "talk.toml:4:", "in quotes"},
        {nim + "hold = -1", "talk.toml:4:", "\"-1\""},
        {nim + "steps = '9..2'", "talk.toml:4:", "backwards"},
        {nim + "[scene.step.9]\n[scene.step.verdict]", "talk.toml:5:", "twice"},
        {nim + "[scene.step.1]\naudio = 'none.wav'", "talk.toml:5:", "none.wav"},
        {nim + "[scene.step.1]\nsay = '石'", "talk.toml:5:", "U+77F3"},
        {nim + "[scene.step.1]\nsay = '" + std::string(300, 'm') + "'", "talk.toml:5:", "fit"},
        {"card = 'Recap'\npoints = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]", "talk.toml:3:", "fit"},
    };
    for (const auto& each : cases) {
        const std::string message = error_in(each[0]);
        CHECK_MESSAGE(message.starts_with(each[1]), message);
        CHECK_MESSAGE(message.find(each[2]) != std::string::npos, message);
    }
    CHECK_THROWS_WITH(deck_from("format = 3\nfuture = 1"),
                      "talk.toml:1: format 3 was made by a newer version of nimstep; this one "
                      "reads up to format 2");
}

}  // namespace nimstep::test
