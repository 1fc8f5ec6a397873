#include "core/playback/document.hpp"
#include "core/storage/deck_file.hpp"
#include "core/storage/events.hpp"
#include "core/timeline/timeline_player.hpp"
#include "tests/core/stage.hpp"

namespace nimstep::test {
using namespace deck;
using namespace games;
using namespace lessons;
using namespace playback;
using namespace practice;
using namespace scene;
using namespace storage;
using namespace text;
using namespace timeline;
using namespace trace;

using namespace command;

namespace {

/// What a window would write, and what it would show a moment after each command.
struct Take {
    std::string text;
    std::map<Time, Scene> seen;
};

Take record(const State& from, std::initializer_list<Command> commands, const Fonts& fonts) {
    const Document document = start_of_recording(from);
    Playback playback(opening_state(document), fonts);
    Take take{deck_text(document), {{0s, playback.frame(0s)}}};
    Time now{};
    for (const Command& command : commands) {
        now += 450ms;
        playback.apply(command, now);
        take.text += event_text({now, command}, playback.state());
        take.seen[now + 150ms] = playback.frame(now + 150ms);
    }
    return take;
}

void check_replay(const Take& take, const Fonts& fonts) {
    const Timeline play =
        lay_out_in_time(read_deck(take.text + end_event_text(20s), "take.toml").document, {});
    CHECK(play.length() == 20s);
    TimelinePlayer timeline_player(play, fonts);
    Scene showing;
    for (const auto& [time, seen] : take.seen) {
        showing = timeline_player.frame(time).value_or(showing);
        CHECK(showing == seen);
    }
}

}  // namespace

TEST_CASE("a recording replays to the pictures that were seen, in mid-transition too") {
    Stage stage("nim", {3, 4, 5});
    stage.run({GoTo{4}, SetMode{Mode::play}, Play{games::Change{0, 1}}});
    const Take take = record(stage.state(),
                             {Play{games::Change{2, 4}},
                              PointAt{Point{1000.25F, 500.5F}},
                              Hint{},
                              Type{"0 1"},
                              Submit{},
                              Back{},
                              ShowColumns{false},
                              SetOpponent{Opponent::person, true},
                              Retry{},
                              SetMode{Mode::predict},
                              Forward{},
                              Forward{},
                              Answer{8},
                              Skip{},
                              SetSpeed{200},
                              SetView{{ThemeName::light, Language::cpp, {StagePart::narration}}},
                              Resize{0, 18446744073709551615U},
                              AddPile{},
                              RemovePile{1},
                              Undo{},
                              Redo{},
                              Last{},
                              First{},
                              Open{OpenLesson(lesson_named("nim"), Piles({7, 7}))},
                              Autoplay{true},
                              GoTo{3},
                              ShowKey{"Right"},
                              PointAt{}},
                             stage.fonts);
    CHECK(take.seen.at(0s) == stage.picture());

    check_replay(take, stage.fonts);
}

TEST_CASE("work by hand, and a quiz's review, replay to the pictures that were seen") {
    Stage stage("columns", {13, 6, 8});
    stage.ask_about("bundle/0/pile");
    const Slot loose{1, Slot::tray};
    check_replay(record(stage.state(),
                        {PointAt{Point{1300, 420}},
                         Lift{loose},
                         PointAt{Point{900, 430}},
                         Drop{Slot{1, 2}},
                         Undo{},
                         Redo{},
                         MoveCursor{loose},
                         Lift{loose},
                         MoveCursor{Slot{1, 0}},
                         Drop{Slot{1, 0}},
                         MoveCursor{},
                         Press{{1, 0}},
                         Lift{{0, 3}},
                         Drop{},
                         Submit{},
                         Fill{{1, 1}, 1},
                         Submit{},
                         Review{},
                         AskAgain{stage.state().index()},
                         SetMode{Mode::play},
                         Press{{1, 1}},
                         Fill{{1, 0}, 1},
                         Submit{},
                         ShowWinningMove{}},
                        stage.fonts),
                 stage.fonts);
}

TEST_CASE(
    "in a recording of format 1, a 6 typed for the bits of 6 is still right, and 110 still wrong") {
    const auto mark_after = [](std::string_view typed) {
        std::string text = "format = 1\n[[scene]]\nlesson = 'columns'\nmode = 'predict'\n";
        for (const std::string& keys : std::vector<std::string>{
                 "do = 'go-to'\nstep = 'bundle/binary'", "do = 'forward'",
                 fmt::format("do = 'type'\ntext = '{}'", typed), "do = 'submit'"})
            text += fmt::format("[[event]]\ntime = 0\n{}\n", keys);
        return opening_state(read_deck(text, "take.toml").document)
            .predicting()
            ->quiz.marks.begin()
            ->second;
    };
    CHECK(mark_after("6") == Quiz::Mark::first_time);
    CHECK(mark_after("110") == Quiz::Mark::wrong_so_far);
}

TEST_CASE("a recording torn at any byte of its last event opens with the events before it") {
    const Stage stage("nim", {3, 4, 5});
    const std::string kept = record(stage.state(), {Forward{}}, stage.fonts).text;
    const std::string whole = record(stage.state(), {Forward{}, Resize{1, 12}}, stage.fonts).text;
    for (std::size_t size = kept.size() + 2; size + 1 < whole.size(); ++size) {
        const ReadDeck read = read_deck(whole.substr(0, size), "take.toml");
        CHECK(read.notes.size() == 1);
        CHECK(read.document.recording->cues.back().time == 450ms);
    }
    CHECK(read_deck(whole, "take.toml").notes.empty());
}

TEST_CASE("a recording begun on the card that ends practice opens, at the start of the lesson") {
    Stage stage("nim", {3, 4, 5});
    stage.run(
        {StartPractice{std::make_shared<const Tutor>(Syllabus{{"nim"}, {3}}, 1)}, EndPractice{}});
    const Take take = record(stage.state(), {Forward{}}, stage.fonts);
    CHECK(opening_state(read_deck(take.text, "take.toml").document).step().place.id == "opening");
}

TEST_CASE("a step is found by its id, even where other steps have come between") {
    const Document document = read_deck(
                                  "format = 1\n[[scene]]\nlesson = 'nim'\n"
                                  "[[event]]\ntime = 0\nstep = 'verdict'\ndo = 'forward'\n",
                                  "take.toml")
                                  .document;
    CHECK(opening_state(document).step().place.id == "verdict");
}

TEST_CASE("a still stretch is given once") {
    const Fonts fonts;
    Deck deck{.slides = {lesson_slide(OpenLesson(lesson_named("nim")))}};
    deck.impose({.move = 500ms, .hold = 1500ms});
    const Timeline play = lay_out_in_time({deck}, {});
    TimelinePlayer timeline_player(play, fonts);
    int drawn = 0;
    for (Time now{}; now < play.length(); now += 100ms) drawn += timeline_player.frame(now) ? 1 : 0;
    // A move has five frames, and some end in a pause.
    CHECK(drawn <= 1 + 14 * 5);
    CHECK(drawn >= 1 + 14 * 2);
}

}  // namespace nimstep::test
