#include "core/deck/faults.hpp"
#include "core/deck/marks.hpp"
#include "core/deck/new_slides.hpp"
#include "core/games/random.hpp"
#include "core/scene/stage/layout.hpp"
#include "core/storage/toml_comments.hpp"
#include "tests/core/decks/editing.hpp"
#include "tests/core/lessons/scene_checks.hpp"

namespace nimstep::test {
using namespace deck;
using enum Field::Kind;
using trace::Role;

namespace {

constexpr std::string_view one_walkthrough =
    "format = 2\n[[scene]]\nlesson = 'nim'\nposition = [3, 4, 5]\n";

Edit random_edit(games::Random& random, const Editing& editing) {
    using namespace std::chrono_literals;
    const auto below = [&](std::size_t bound) {
        return static_cast<std::size_t>(games::random_between(random, 0, bound - 1));
    };
    const lessons::Lesson& lesson = below(2) == 0 && editing.slide().lesson()
                                        ? editing.slide().lesson()->lesson()
                                        : lessons::catalog()[below(lessons::catalog().size())];
    const OpenLesson opened = lesson.takes == lessons::Takes::piles
                                  ? OpenLesson(lesson, Piles({below(9), below(9), below(9)}))
                                  : OpenLesson(lesson);
    const std::vector<Field> fields = fields_at(editing.deck, editing.spot);
    const Field field = fields[below(fields.size())];
    trace::Prose words{{"a [odd:b] \"c\" # \\"}};
    if (field.takes_colours()) words.push_back({"]x\\", Role::focus});
    const std::vector<Edit> edits{
        edit::Insert{lesson_slide(opened)},
        edit::Insert{recap_card()},
        edit::Insert{question_card()},
        edit::Insert{match_slide()},
        edit::Duplicate{},
        edit::Remove{},
        edit::Remove{},
        edit::Remove{},
        edit::Remove{},
        edit::Remove{},
        edit::Move{below(8)},
        edit::SetVoice{{"a.wav", Stretch{500ms, 9s}, 4.5, 3, {2s, 3500ms}}},
        edit::SetVoice{{.file = "b.wav", .steps = 1 + below(3)}},
        edit::SetVoice{},
        edit::SetSpeaking{below(2) == 0},
        edit::SetMusic{{"c.mp3", -12}},
        edit::SetShape{scene::layout_names.values().at(below(3))},
        edit::Split{},
        edit::StartHere{},
        edit::EndHere{},
        edit::KeepOnlyChapter{},
        edit::ToggleStep{},
        edit::ToggleStep{},
        edit::SetLesson{opened},
        edit::SetLesson{opened},
        edit::SetMode{mode_names.values()[below(3)]},
        edit::SetMatch{},
        edit::Reword{field, words},
        edit::Reword{field, words},
        edit::RestoreNarration{},
        edit::ToggleOneAtATime{},
        edit::AddQuestion{},
        edit::RemoveQuestion{},
        edit::AddChoice{},
        edit::RemoveChoice{below(4)},
        edit::MarkRight{below(4)}};
    return edits[below(edits.size())];
}

/// Without the text that it was read from.
std::string regular_text(Deck deck) {
    deck.written.reset();
    for (Slide& slide : deck.slides) slide.written.reset();
    return storage::deck_text({deck});
}

}  // namespace

TEST_CASE("a slide shows the steps from one to another, less those that are left out") {
    Editing editing(one_walkthrough);
    editing.at(0, "fold/1/pile").make(edit::StartHere{}).at(0, "verdict").make(edit::EndHere{});
    editing.at(0, "fold/2/pile").make(edit::ToggleStep{});
    CHECK(editing.shown(0) == Ids{"fold/1/pile", "fold/1/xor", "fold/2/xor", "verdict"});
    CHECK(editing.deck.editable(0)->size() == editing.slide().whole().size());

    SUBCASE("a step outside comes in alone") {
        editing.at(0, "opening").make(edit::ToggleStep{});
        CHECK(editing.shown(0) ==
              Ids{"opening", "fold/1/pile", "fold/1/xor", "fold/2/xor", "verdict"});
    }
    SUBCASE("leaving out its ends only shortens its range") {
        editing.at(0, "verdict")
            .make(edit::ToggleStep{})
            .at(0, "fold/2/xor")
            .make(edit::ToggleStep{});
        CHECK(editing.text().ends_with("steps = \"fold/1/pile..fold/1/xor\"\n"));
    }
    SUBCASE("its last step cannot go") {
        editing.at(0, "verdict").make(edit::StartHere{});
        CHECK_THROWS_WITH(editing.make(edit::ToggleStep{}),
                          "A slide needs one step; delete the slide instead");
    }
}

TEST_CASE("a question ends its slide, and the later steps take their words to the next") {
    Editing editing(one_walkthrough);
    editing.at(0, "fold/2/xor")
        .make(edit::StartHere{})
        .at(0, "search/0/pile")
        .make(edit::EndHere{})
        .type(narration, "Mine");
    editing.at(0, "verdict").make(edit::AddQuestion{});
    CHECK(editing.shown(0) == Ids{"fold/2/xor", "verdict", "question", "answer"});
    CHECK(editing.shown(1) == Ids{"search/0/pile"});
    CHECK(plain_text(editing.deck.shown(1)->at(0).narration) == "Mine");
    CHECK(editing.deck.shown(0)->at(2).panels == editing.deck.shown(0)->at(1).panels);
}

TEST_CASE("a slide that is made a match has its steps and their words again in Watch") {
    Editing editing(one_walkthrough);
    editing.at(0, "verdict").make(edit::EndHere{}).type(narration, std::string(150, 'n')).at(0);
    const std::string before = editing.text();
    editing.make(edit::SetMode{Mode::play});
    CHECK(editing.shown(0) == Ids{"opening"});
    CHECK(faults_of(editing.deck, 0, text::Fonts()).empty());
    CHECK(editing.make(edit::SetMode{Mode::watch}).text() == before);
}

TEST_CASE("removing a choice keeps the right answer right") {
    Editing editing(one_walkthrough);
    editing.make(edit::Insert{question_card()})
        .make(edit::AddChoice{})
        .type(choice, "this", 2)
        .make(edit::MarkRight{2});
    CHECK_THROWS_AS(editing.make(edit::RemoveChoice{2}), BadInput);
    editing.make(edit::RemoveChoice{0});
    CHECK(plain_text(answer_words(editing.slide())) == "The answer: this");
}

TEST_CASE("words for a step that new piles lack are kept, saved, and come back") {
    Editing editing(one_walkthrough);
    editing.at(0, "move/take")
        .type(narration, "Take [odd:two]")
        .make(edit::EndHere{})
        .use_piles({6, 6});
    CHECK(editing.remark.find("no step \"move/take\"") != std::string::npos);
    CHECK(editing.remark.find("1 step have no place") != std::string::npos);
    CHECK(editing.shown(0).back() == "verdict");

    Editing reopened(editing.text());
    reopened.use_piles({1, 7}).at(0, "move/take");
    CHECK(reopened.slide().script(reopened.spot.step).say == trace::marked("Take [odd:two]"));
}

TEST_CASE("new piles bring a reminder of the steps that have been spoken on the old ones") {
    Editing editing(one_walkthrough);
    editing.at(0, "fold/start").make(edit::SetVoice{{"take.wav"}}).use_piles({2, 5, 6});
    CHECK(editing.remark == "Check that your words still fit the numbers, at step 2.");
}

TEST_CASE("another lesson never takes the words that were written for this one") {
    Editing editing(one_walkthrough);
    editing.type(narration, "Mine")
        .make(edit::SetLesson{OpenLesson(lessons::lesson_named("columns"))});
    REQUIRE(editing.deck.slides.size() == 2);
    CHECK((editing.deck.slides[0].scripts.size() == 1 && editing.deck.slides[1].scripts.empty()));
}

TEST_CASE("a slide stores only what was chosen") {
    Editing editing("format = 2\n\n[[scene]]\nlesson = \"nim\"\nposition = [3, 4, 5]\n");
    const trace::Prose own = words_in(editing.deck, 0, {narration});
    editing.type(narration, "Mine")
        .make(edit::Reword{{narration}, own})
        .type(heading, "Mine")
        .type(heading, "");
    editing.make(edit::SetLook{{.theme = scene::ThemeName::light}});
    CHECK(editing.text() ==
          "format = 2\ntheme = \"light\"\n\n[[scene]]\nlesson = \"nim\"\nposition = [3, 4, 5]\n");
}

TEST_CASE("a chapter runs until the next, and outlives its first slide") {
    Editing editing(one_walkthrough);
    editing.type(chapter, "First")
        .make(edit::Duplicate{})
        .make(edit::Duplicate{})
        .type(chapter, "Second");
    CHECK(editing.deck.shown(1)->at(3).place.chapter_title == "First");
    editing.at(0).make(edit::Remove{});
    CHECK((editing.deck.chapter_of(0) == "First" && editing.deck.chapter_of(1) == "Second"));
}

TEST_CASE("points come one at a time, and none moves when the next arrives") {
    Editing editing(one_walkthrough);
    editing.make(edit::Insert{recap_card()}).type(points, "One\n\nA [odd:much] longer two\n");
    REQUIRE(editing.shown(1) == Ids{"card", "point/1", "point/2"});
    const text::Fonts fonts;
    const auto picture = [&](std::size_t step) {
        return scene::layout(editing.deck.shown(1)->at(step), {}, fonts);
    };
    const scene::Scene first = picture(1);
    const scene::Scene both = picture(2);
    CHECK(words_in(first, "card/point") == "One");
    for (const scene::Item& item : first.items) CHECK(std::ranges::count(both.items, item) == 1);
}

TEST_CASE("whatever the editor finds no fault in is laid out cleanly") {
    const text::Fonts fonts;
    const auto bitmap = std::make_shared<const Bitmap>(Bitmap{{40, 30}});
    std::size_t refused = 0;
    for (const bool has_image : {false, true}) {
        for (std::string words = "Some words"; words.size() < 400;
             words += " and then a few more of them") {
            Editing editing(one_walkthrough);
            editing.make(edit::Insert{question_card()})
                .make(edit::AddChoice{})
                .make(edit::AddChoice{});
            if (has_image) editing.make(edit::SetImage{{{"a.png", bitmap}}});
            for (std::size_t i = 0; i < 4; ++i)
                editing.type(choice, words.substr(0, words.size() / 2), i).type(reason, words, i);
            if (!faults_of(editing.deck, 1, fonts).empty()) {
                ++refused;
                continue;
            }
            for (const std::size_t step : {0, 1})
                CHECK(faults_in(scene::layout(editing.deck.shown(1)->at(step), {}, fonts), fonts)
                          .empty());
        }
    }
    CHECK((refused > 10 && refused < 24));
}

TEST_CASE("marks are read, and any words come back from them as they were") {
    CHECK(read_marks("a [odd:b] G[3]") == trace::Prose{{"a "}, {"b", Role::odd}, {" G[3]"}});
    CHECK(read_marks(R"(\[odd:b] c\d)") == trace::Prose{{R"([odd:b] c\d)"}});
    CHECK_THROWS_WITH(read_marks("a [odd:b"),
                      "the mark [odd:…] is not closed; put ] after its words");
    const std::vector<std::string> pieces{"[", "]", "\\", "[odd:", "odd:", "a", "\\[", "\\\\"};
    for (const std::string& a : pieces) {
        for (const std::string& b : pieces) {
            const trace::Prose words{{a + b}, {b + a, Role::even}, {a + "x" + b}};
            CHECK(read_marks(with_marks(words)) == words);
        }
    }
}

TEST_CASE("after any edits a deck is shown, saved and read back whole, with all its comments") {
    games::Random random(14);
    for (int round = 0; round < 30; ++round) {
        Editing editing(
            "# a\nformat = 1 # b\nrule = 'kayles'\n# c\n[[scene]]\ncard = 'A'\n"
            "points = [ # d\n'x', # e\n]\n[[scene]] # f\nlesson = 'sum'\n[scene.step.1] # g\nsay = "
            "'y'\n# h");
        for (int i = 0; i < 40; ++i) {
            editing.spot.slide = games::random_between(random, 0, editing.deck.slides.size() - 1);
            const SharedTrace steps = editing.deck.editable(editing.spot.slide);
            editing.spot.step =
                steps->whole_index(games::random_between(random, 0, steps->size() - 1));
            try {
                editing.make(random_edit(random, editing));
            } catch (const BadInput&) {
                continue;
            }
            REQUIRE(editing.deck.editable(editing.spot.slide)->if_shown(editing.spot.step));
            REQUIRE(editing.shown(editing.spot.slide).size() == editing.slide().size());
        }
        const std::string text = editing.text();
        CHECK(regular_text(Editing(text).deck) == regular_text(editing.deck));
        std::vector<std::string> comments = storage::comments_in(text);
        std::ranges::sort(comments);
        CHECK(comments == Ids{"# a", "# b", "# c", "# d", "# e", "# f", "# g", "# h"});
    }
}

}  // namespace nimstep::test
