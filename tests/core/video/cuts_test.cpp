#include "core/playback/cuts.hpp"

#include <doctest/doctest.h>

#include "core/timeline/idle.hpp"
#include "core/timeline/timeline_player.hpp"
#include "core/trace/keys.hpp"
#include "tests/core/lessons/scene_checks.hpp"
#include "tests/core/video/files.hpp"

namespace nimstep::test {
using playback::Cuts;

namespace {

/// It steps on at 2 s, slips on at 10 s and back at 12 s, and ends at 30 s.
std::string take(std::string_view head = "", std::string_view more = "", int format = 2) {
    return fmt::format(R"(format = {}
move = 1
{}
[[scene]]
lesson = "nim"
[[event]]
time = 2000
do = "forward"
{}
[[event]]
time = 10000
do = "forward"
[[event]]
time = 12000
do = "back"
[[event]]
time = 30000
do = "end"
)",
                       format, head, more);
}

/// From 3 4 5, after a look at the lesson: a slip at 2 s and its reply, taken back at 8 s, and the
/// winning move at 14 s.
std::string match_take(std::string_view head) {
    return fmt::format(R"(format = 2
{}
event = [
  {{time = 0, step = "fold/0/xor", do = "go-to"}},
  {{time = 0, mode = "play", do = "mode"}},
  {{time = 2000, pile = 2, leaves = 4, do = "play"}},
  {{time = 5000, pile = 0, leaves = 0, do = "play"}},
  {{time = 8000, step = "match/0/position", do = "go-to"}},
  {{time = 14000, pile = 0, leaves = 1, do = "play"}},
  {{time = 20000, do = "end"}},
]
[[scene]]
lesson = "nim"
position = [3, 4, 5]
)",
                       head);
}

scene::Scene frame_of(const timeline::Timeline& play, Time time) {
    const text::Fonts fonts;
    return timeline::TimelinePlayer(play, fonts, time).frame(time).value();
}

}  // namespace

TEST_CASE("cuts that touch are one, and a part of one can be put back") {
    const Cuts cuts = playback::with_cut({{1s, 2s}, {3s, 4s}, {8s, 9s}}, {2s, 3500ms});
    CHECK(cuts == Cuts{{1s, 4s}, {8s, 9s}});
    CHECK(playback::without_cut(cuts, {2s, 3s}) == Cuts{{1s, 2s}, {3s, 4s}, {8s, 9s}});
    CHECK(playback::kept_stretches(cuts, 9s) == Cuts{{0s, 1s}, {4s, 8s}});
    CHECK(playback::played_at(cuts, 3s) == 1s);
    CHECK(playback::played_at(cuts, 10s) == 6s);
    CHECK(playback::recorded_at(cuts, 6s) == 10s);
}

TEST_CASE("a mistake that is cut out is never seen, and the voice is cut with it") {
    const timeline::Timeline play =
        Files().timed(take("audio = '30.wav'\ncuts = ['0..1', '9..14', '25..30']"));
    CHECK(play.length() == 19s);
    REQUIRE(play.clips.size() == 2);
    CHECK(play.clips[0].part == Stretch{1s, 9s});
    CHECK(play.clips[1].part == Stretch{14s, 25s});
    CHECK(play.clips[1].start == 8s);
    CHECK(play.captions.size() == 2);

    const text::Fonts fonts;
    timeline::TimelinePlayer player(play, fonts);
    const scene::Scene before = player.frame(7s).value();
    for (Time time = 7s; time < 19s; time += 50ms)
        CHECK(look_alike(player.frame(time).value_or(before), before));
}

TEST_CASE("a move that is cut out, with its undoing, is not in the match's list") {
    const auto list_at = [](std::string_view head, Time time) {
        return words_in(frame_of(Files().timed(match_take(head)), time), "list/");
    };
    CHECK(list_at("", 12s).find("threw away the win") != std::string::npos);
    CHECK(list_at("cuts = ['1..10']", 3s) == "No moves yet");
    CHECK(list_at("cuts = ['0..10']", 0s) == "No moves yet");
    CHECK(list_at("cuts = ['1..10']", 10s).find("took 2 from pile 0") != std::string::npos);
    // A pause that is shortened hides nothing.
    CHECK(list_at("cuts = ['9..10']", 12s).find("threw away the win") != std::string::npos);
}

TEST_CASE("a recording's slide has the first picture that is played, and is saved by its name") {
    const std::string deck = "format = 2\n[[scene]]\nrecording = 'take.toml'\n";
    const auto first_step = [&](const std::string& recorded) {
        const playback::Document document = Files{{{"take.toml", recorded}}}.read(deck);
        playback::Document anew = document;
        anew.deck.slides[0].written.reset();
        CHECK(storage::deck_text(anew).ends_with("[[scene]]\nrecording = \"take.toml\"\n"));
        return playback::opening_state(document).step();
    };
    const trace::Step opening = first_step(match_take(""));
    CHECK(plain_text(opening.narration) == "Whoever takes the last stone wins. Your turn.");
    const trace::Step later = first_step(match_take("cuts = ['0..15']"));
    CHECK(later.piles == Piles(Position{1, 4, 5}));
    CHECK(plain_text(later.narration).ends_with("The computer's turn."));
    CHECK(first_step(take("cuts = ['0..5']")).place.id == "fold/start");
}

TEST_CASE("a trimmed recording opens as the stage then was, and ends before what was cut") {
    const timeline::Timeline play = Files().timed(take("cuts = ['0..5', '9..30']"));
    CHECK(play.length() == 4s);
    const scene::Scene then = frame_of(Files().timed(take()), 5s);
    for (const Time time : {0s, 4s}) CHECK(frame_of(play, time) == then);
    CHECK(Files().fault_of(take("cuts = '0..31'")) ==
          "talk.toml:3: these leave nothing of the recording");
    CHECK(Files().fault_of(take("cuts = ['5..2']")) ==
          "talk.toml:3: \"5..2\" does not end after it starts");
}

TEST_CASE("every pause comes down to 1.5 s, and nothing that moves or is said is cut") {
    const playback::Document recorded = Files().read(take());
    // It moves from 2 to 3 s, from 10 to 11 and from 12 to 13.
    const Cuts cuts =
        timeline::with_pauses_shortened(recorded, std::vector<Stretch>{{20s, 22s}}, text::Fonts());
    CHECK(cuts == Cuts{{1100ms, 1600ms}, {4100ms, 9600ms}, {14100ms, 19600ms}, {23100ms, 29600ms}});
}

TEST_CASE("a recording of format 1 that is cut is saved with every event, and keeps its timing") {
    const Files files;
    playback::Document old = files.read(take("", "", 1));
    const timeline::Timeline before = files.timed(old);
    old.recording->cuts = {{20s, 30s}};
    const std::string text = storage::deck_text(old);
    CHECK(text.starts_with("format = 2"));
    const playback::Document again = files.read(text);
    CHECK(again.recording->length == 30s);
    CHECK(files.timed(again).length() == 20s);
    for (const Time time : {2400ms, 10500ms, 12100ms})
        CHECK(frame_of(files.timed(again), time) == frame_of(before, time));
}

TEST_CASE("a recording plays as a slide among others, in the deck's theme and with its own voice") {
    const Files files{{{"take.toml", take("audio = '30.wav'\ncuts = ['5..30']")}}};
    const std::string deck =
        "format = 2\ntheme = 'light'\nmove = 1\nhold = 1\n[[scene]]\ncard = 'Before'\n"
        "[[scene]]\nrecording = 'take.toml'\n[[scene]]\ncard = 'After'\n";
    const timeline::Timeline play = files.timed(deck);
    CHECK(play.length() == 2s + 5s + 2s);
    CHECK(play.clips.at(0).start == 2s);
    CHECK(words_in(frame_of(play, 3500ms), "narration").starts_with("Two players"));
    CHECK(words_in(frame_of(play, 6s), "narration") !=
          words_in(frame_of(play, 3500ms), "narration"));
    CHECK(frame_of(play, 6s).ground == scene::theme(scene::ThemeName::light).ground);
    CHECK(words_in(frame_of(play, 8900ms), "card/heading") == "After");
    CHECK(storage::deck_text(files.read(deck)) == deck);
}

TEST_CASE("a slide's recording must be one, and cannot lead back to itself") {
    const std::string deck = "format = 2\n[[scene]]\nrecording = 'take.toml'\n";
    const auto fault_with = [&](const std::string& other) {
        return Files{{{"take.toml", other}}}.fault_of(deck);
    };
    CHECK(Files().fault_of(deck) == "talk.toml:3: there is no file take.toml");
    CHECK(fault_with("format = 2\n[[scene]]\ncard = 'A'") ==
          "talk.toml:3: take.toml is a deck, and not a recording");
    CHECK(fault_with(deck).ends_with("cannot have another among its own"));
}

TEST_CASE("a pointer and its spotlight stay on what they pointed at, in any layout") {
    const Files files;
    const Point digit =
        bounds(find_item(frame_of(files.timed(take()), 5s), trace::keys::digit("pile/1", 2))->shape)
            .centre();
    playback::Document recorded =
        files.read(take("show = ['pointer']",
                        fmt::format("[[event]]\ntime = 4000\nx = {}\ny = {}\ndo = "
                                    "'point'\n[[event]]\ntime = 4000\non = true\ndo = 'spotlight'",
                                    digit.x, digit.y)));
    for (const scene::CanvasShape shape : scene::layout_names.values()) {
        recorded.deck.layout = shape;
        const scene::Scene frame = frame_of(files.timed(recorded), 5s);
        const Rect there = bounds(find_item(frame, trace::keys::digit("pile/1", 2))->shape);
        CHECK(there.contains(std::get<scene::Wedge>(find_item(frame, "mouse")->shape).tip));
        CHECK(there.contains(bounds(find_item(frame, "spotlight/rim")->shape).centre()));
    }
}

TEST_CASE("a pointer and a stroke from before a trimmed start are carried into another layout") {
    const std::string digit = trace::keys::digit("pile/1", 2);
    const Point at = bounds(find_item(frame_of(Files().timed(take()), 5s), digit)->shape).centre();
    const std::string marks = fmt::format(
        "[[event]]\ntime = 4000\nx = {0}\ny = {1}\ndo = 'point'\n"
        "[[event]]\ntime = 4000\nx = {0}\ny = {1}\ntool = 'pen'\nstarts = true\ndo = 'draw'",
        at.x, at.y);
    const Files files{{{"take.toml", take("show = ['pointer']\ncuts = ['0..5']", marks)}}};
    const auto check_marks = [&](const scene::Scene& frame) {
        const Rect there = bounds(find_item(frame, digit)->shape);
        CHECK(there.contains(std::get<scene::Wedge>(find_item(frame, "mouse")->shape).tip));
        CHECK(there.contains(bounds(find_item(frame, "ink/0")->shape).centre()));
    };
    playback::Document alone = files.read(files.texts.at("take.toml"));
    alone.deck.layout = scene::CanvasShape::tall;
    check_marks(frame_of(files.timed(alone), 0s));

    const timeline::Timeline deck = files.timed(
        "format = 2\nlayout = 'tall'\nmove = 1\nhold = 1\n[[scene]]\ncard = 'Before'\n"
        "[[scene]]\nrecording = 'take.toml'\n");
    check_marks(frame_of(deck, 6s));
    check_marks(frame_of(deck, 16s));
}

TEST_CASE("a pointer follows a panel that is shown alone, and is left out with one that is not") {
    const Files files;
    const auto shown_pointing_at = [&](const std::string& key) {
        const Point at = bounds(find_item(frame_of(files.timed(take()), 5s), key)->shape).centre();
        playback::Document recorded = files.read(
            take("show = ['pointer']",
                 fmt::format("[[event]]\ntime = 4000\nx = {}\ny = {}\ndo = 'point'", at.x, at.y)));
        recorded.impose({.only = scene::StageParts{scene::StagePart::columns}});
        return frame_of(files.timed(recorded), 5s);
    };
    const scene::Scene frame = shown_pointing_at(trace::keys::digit("pile/1", 2));
    CHECK(bounds(find_item(frame, trace::keys::digit("pile/1", 2))->shape)
              .contains(std::get<scene::Wedge>(find_item(frame, "mouse")->shape).tip));
    CHECK(!find_item(shown_pointing_at(trace::keys::stone(0, 1)), "mouse"));
}

TEST_CASE("a recorded match can leave out its buttons") {
    const Files files;
    playback::Document recorded = files.read(
        "format = 2\n[[scene]]\nlesson = 'nim'\nmode = 'play'\n[[event]]\ntime = 2000\ndo = "
        "'end'\n");
    CHECK(words_in(frame_of(files.timed(recorded), 1s), "control/").find("Hint") !=
          std::string::npos);
    CHECK(words_in(frame_of(files.timed(recorded), 1s), "remark").find("click") !=
          std::string::npos);
    recorded.hide({scene::StagePart::buttons});
    const scene::Scene bare = frame_of(files.timed(recorded), 1s);
    CHECK(words_in(bare, "control/").empty());
    CHECK(words_in(bare, "remark").empty());
    CHECK(!words_in(bare, "narration").empty());
}

}  // namespace nimstep::test
