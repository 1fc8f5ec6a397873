#include "core/base/unicode.hpp"
#include "core/deck/marks.hpp"
#include "core/deck/new_slides.hpp"
#include "core/storage/deck_file.hpp"
#include "tests/session/rig.hpp"

namespace nimstep::test {
using namespace playback;
using namespace session;

namespace {

struct EditorRig : Rig {
    explicit EditorRig(const ScratchFolder& home) : Rig(home) { press({"N", true}); }

    const deck::Deck& deck() const { return *state().deck()->deck; }

    void type(std::string_view text) {
        for (const char32_t character : code_points(text)) press({.character = character});
    }

    void keys(std::initializer_list<const char*> names, bool control = false, bool shift = false) {
        for (const char* const name : names) press({name, control, shift});
    }

    void click(Point point) {
        StageMouse().use(session, {.point = point, .clicked = true});
        wait();
    }

    std::string typed() const {
        return deck::with_marks(session.editor().typing().value().draft.words());
    }

    Labels titles() const {
        Labels all;
        for (const deck::Slide& slide : deck().slides) all.push_back(slide.title());
        return all;
    }

    void add_walkthrough() { perform({action::AddLesson{&lessons::lesson_named("nim")}}); }
};

}  // namespace

TEST_CASE("slides are added, duplicated, moved and deleted by keys, and all of it is undone") {
    const ScratchFolder home;
    EditorRig rig(home);
    rig.type("A");
    rig.perform({deck::edit::Insert{deck::title_card()}});
    rig.type("B");
    rig.keys({"Enter"});
    rig.keys({"D", "Up", "Up"}, true);
    rig.keys({"Down", "Delete"});
    CHECK(rig.titles() == Labels{"B", "B"});
    const std::vector<Labels> earlier{{"B", "A", "B"},     {"A", "B", "B"}, {"A", "B"},
                                      {"A", "Your title"}, {"A"},           {"Your title"}};
    for (const Labels& titles : earlier) {
        rig.keys({"Z"}, true);
        CHECK(rig.titles() == titles);
    }
    CHECK_FALSE(rig.session.editor().can_undo());
    for (std::size_t i = 0; i < earlier.size(); ++i) rig.keys({"Y"}, true);
    CHECK(rig.titles() == Labels{"B", "B"});
}

TEST_CASE("a click on the narration or the heading rewords it, and no click changes the piles") {
    const ScratchFolder home;
    EditorRig rig(home);
    rig.add_walkthrough();
    rig.click(rig.middle_of("title"));
    rig.keys({"A"}, true);
    rig.type("Three piles");
    rig.click({960, 980});
    rig.keys({"A"}, true);
    rig.type("It is odd");
    rig.keys({"B", "B"}, true);
    rig.type(", you see");
    rig.click({960, 600});
    rig.perform({FileAction::save, action::UseFile{home.path / "mine"}});
    CHECK(home.read("mine.toml")
              .ends_with("heading = \"Three piles\"\nlesson = \"nim\"\nposition = [3, 4, "
                         "5]\n\n[scene.step.\"opening\"]\nsay = \"It is [odd:odd], you see\"\n"));
}

TEST_CASE("typing has the usual keys, and takes a letter with its accent as one") {
    const ScratchFolder home;
    EditorRig rig(home);
    rig.type("one two cafe\u0301");
    rig.keys({"Backspace"});
    CHECK(rig.typed() == "one two caf");
    rig.keys({"Left"}, true);
    rig.keys({"Left"}, true, true);
    rig.keys({"X"}, true);
    CHECK((rig.typed() == "one caf" && rig.clipboard == "two "));
    rig.keys({"Z"}, true);
    CHECK(rig.typed() == "one two caf");
    rig.clipboard = "a\tb\r\nc\r\n";
    rig.keys({"A", "V"}, true);
    CHECK(rig.typed() == "a b c");
}

TEST_CASE("a paste that no deck could hold is refused, and the words stay") {
    const ScratchFolder home;
    EditorRig rig(home);
    rig.type("Mine");
    for (const std::string& text : {std::string("a\x1b"), std::string(20'000, 'a')}) {
        rig.clipboard = text;
        rig.keys({"V"}, true);
        CHECK((rig.notice().starts_with("Nothing was added") && rig.typed() == "Mine"));
    }
}

TEST_CASE("words that do not fit are pointed out, saved and opened again, but not exported") {
    const ScratchFolder home;
    const std::string words(400, 'm');
    {
        EditorRig rig(home);
        rig.add_walkthrough();
        rig.clipboard = words;
        rig.keys({"Enter"});
        rig.keys({"A", "V"}, true);
        REQUIRE(rig.session.editor().faults().size() == 1);
        rig.perform({FileAction::save, action::UseFile{home.path / "long"},
                     action::Export{{rig.deck()}, ".pdf"}});
        CHECK(rig.notice().starts_with(
            "Nothing was exported. On slide 2, this narration does not fit"));
    }
    Rig later(home);
    later.perform({action::OpenDeckFile{home.path / "long.toml"}});
    CHECK(later.notice().find("does not fit") != std::string::npos);
    CHECK(later.state().deck()->deck->slides[1].script(0).say == trace::unmarked(words));
}

TEST_CASE("in the editor, the bars change the slide") {
    const ScratchFolder home;
    EditorRig rig(home);
    rig.add_walkthrough();
    rig.paste("7 9");
    rig.perform({command::AddPile{}, command::SetOpponent{games::Opponent::fallible, true},
                 Adjust::columns, Adjust::next_theme});
    CHECK_FALSE(rig.state().playing());
    rig.perform({FileAction::save, action::UseFile{home.path / "mine"}});
    CHECK(home.read("mine.toml").starts_with("format = 2\ntheme = \"light\"\n"));
    CHECK(home.read("mine.toml")
              .ends_with("position = [7, 9, 1]\nmode = \"play\"\n"
                         "opponent = \"fallible\"\ncomputer-first = true\ncolumns = false\n"));
    rig.keys({"F5"});
    CHECK((rig.state().playing()->moves == 1 && !rig.session.editor().is_open()));
}

TEST_CASE(
    "a slide in Predict asks nothing in the editor, and is still in Predict when it is saved") {
    const ScratchFolder home;
    EditorRig rig(home);
    rig.add_walkthrough();
    rig.keys({"Q"});
    for (int step = 0; step < 30; ++step) rig.keys({"Right"});
    CHECK((rig.state().step().place.id == "closing" && rig.state().slide_index() == 1));
    rig.perform({FileAction::save, action::UseFile{home.path / "mine"}});
    CHECK(home.read("mine.toml").ends_with("mode = \"predict\"\n"));
}

TEST_CASE("a file that is no image is refused, and the card stays as it was") {
    const ScratchFolder home;
    EditorRig rig(home);
    rig.type("Mine");
    rig.session.drop({home.write("a.png", "not one")});
    CHECK(rig.notice().ends_with("a.png is not a PNG or a JPEG that can be read; save it as one"));
    CHECK(rig.deck().slides[0].card()->panel() == trace::CardPanel{trace::unmarked("Mine")});
}

TEST_CASE("what was being typed outlives a window that is killed") {
    const ScratchFolder home;
    {
        EditorRig lost(home);
        lost.type("Half a head");
        lost.wait(1s);
    }
    Rig next(home);
    next.reply("Recover");
    CHECK(next.state().deck()->current().title() == "Half a head");
}

TEST_CASE("slides that were added outside the editor are undone apart from what came before") {
    const ScratchFolder home;
    EditorRig rig(home);
    rig.type("A");
    rig.perform(
        {EditorAction::toggle, FileAction::add_slide, EditorAction::toggle, command::Undo{}});
    CHECK(rig.titles() == Labels{"A"});
}

TEST_CASE("a change that is undone outside the editor leaves the slide as it was") {
    const ScratchFolder home;
    Rig rig(home);
    const std::string text = "format = 2\n[[scene]]\nlesson = 'nim'\nsteps = '5..8'\n";
    rig.perform({action::OpenDeckFile{home.write("a.toml", text)}, command::AddPile{},
                 command::Undo{}, FileAction::add_slide, FileAction::save});
    CHECK(home.read("a.toml").ends_with("steps = \"fold/1/pile..fold/2/xor\"\n"));
}

TEST_CASE("saving keeps a match that is only being watched, and no option of the command line") {
    const ScratchFolder home;
    const std::string text =
        "format = 2\n[[scene]]\nlesson = 'nim'\nmode = 'play'\ncolumns = false\ntheme = 'light'\n";
    State state = opening_state(storage::read_deck(text, "a.toml").document);
    state.prefs.imposed.theme = scene::ThemeName::contrast;
    Rig rig(home, {.state = state, .deck_file = home.write("a.toml", text)});
    rig.perform({command::SetMode{deck::Mode::watch}, FileAction::save});
    CHECK(rig.state().view().theme.base == scene::ThemeName::contrast);
    CHECK(home.read("a.toml") == text);
}

TEST_CASE("new numbers for half of a split lesson are offered to the other half") {
    const ScratchFolder home;
    EditorRig rig(home);
    rig.add_walkthrough();
    rig.keys({"Right", "Right", "S"});
    rig.paste("7 5 2");
    CHECK(rig.notice() == "The rest of this example, on slide 2, still has the old numbers.");
    rig.perform({action::TakeSuggestion{0}});
    CHECK(rig.deck().slides[1].lesson()->piles().position() == Position{7, 5, 2});
}

TEST_CASE("a sheet's own numbers are kept in the deck, whose name may end in a number") {
    const ScratchFolder home;
    EditorRig rig(home);
    rig.perform({action::PrintSheet{{}, {"xor:5 3"}}, action::Dismiss{}, FileAction::save,
                 action::UseFile{home.path / "Lesson 1.2"}});
    Rig later(home);
    later.perform({action::OpenDeckFile{home.path / "Lesson 1.2.toml"}, FileAction::make_sheet});
    CHECK(std::get<modal::Sheet>(later.session.modal()).exercises == Labels{"xor:5 3"});
}

TEST_CASE("another deck has nothing of this one to undo") {
    const ScratchFolder home;
    EditorRig rig(home);
    rig.type("A");
    rig.perform({FileAction::new_deck});
    rig.reply("Discard");
    CHECK_FALSE(rig.session.editor().can_undo());
}

}  // namespace nimstep::test
