#include <set>

#include "app/session/files/named_files.hpp"
#include "tests/session/rig.hpp"

namespace nimstep::test {
using namespace playback;
using namespace session;

TEST_CASE("a pasted judge's file is offered as its cases, and one is opened") {
    const ScratchFolder home;
    Rig rig(home);
    rig.paste("2\n3\n1 2 3\n2\n4 1\n");
    REQUIRE(rig.buttons() == Labels{"A judge's test cases"});
    rig.press({"Enter"});
    CHECK(rig.shows<modal::ChooseCase>());
    rig.perform({action::OpenCase{1}});
    CHECK(rig.piles() == Position{4, 1});
    rig.press({"K"});
    CHECK(std::get<modal::ChooseCase>(rig.session.modal()).chosen == 1);
}

TEST_CASE(
    "the key for test cases reads those just pasted, and Enter picks neither of two readings") {
    const ScratchFolder home;
    Rig rig(home);
    rig.paste("2\n3\n1 2 3\n2\n4 1\n");
    rig.press({"K"});
    rig.perform({action::OpenCase{0}});
    CHECK(rig.piles() == Position{1, 2, 3});

    rig.paste("5 6\n7 8\n");
    rig.press({"Enter"});
    REQUIRE(rig.buttons() == Labels{"All the numbers", "Each line a position"});
    rig.press({"K"});
    rig.perform({action::OpenCase{1}});
    CHECK(rig.piles() == Position{7, 8});
}

TEST_CASE("Enter hands in a move, whatever a notice offers") {
    const ScratchFolder home;
    Rig rig(home);
    rig.press({"P"});
    REQUIRE(rig.state().is_users_turn());
    rig.paste("2\n3\n1 2 3\n2\n4 1\n");
    rig.press({"Enter"});
    CHECK(!rig.shows<modal::ChooseCase>());
    CHECK(rig.buttons() == Labels{"A judge's test cases"});
}

TEST_CASE("a pasted position opens, and a bad one leaves the stage and says why") {
    const ScratchFolder home;
    Rig rig(home);
    rig.paste("[7, 1]");
    CHECK(rig.piles() == Position{7, 1});
    rig.paste("3 -2");
    CHECK(rig.piles() == Position{7, 1});
    CHECK(rig.notice().starts_with("column 3: \"-2\" is negative; a pile holds 0 or more stones"));
    rig.paste("9");
    CHECK(rig.notice().empty());
    rig.paste("");
    CHECK(rig.notice() == "The clipboard holds no text; copy some numbers first");
}

TEST_CASE("a dropped file is a position, unless it is a deck, a sound, a folder or several") {
    const ScratchFolder home;
    Rig rig(home);
    const auto drop = [&](const std::vector<std::filesystem::path>& paths) {
        rig.session.drop(paths);
        rig.wait();
    };
    drop({home.write("piles.txt", "8\n2\n")});
    CHECK(rig.piles() == Position{8, 2});
    drop({home.path});
    CHECK(rig.notice() == home.path.string() + " is a folder; name a file of piles");
    drop({"a", "b"});
    CHECK(rig.notice() == "2 files were dropped; drop one at a time");
    drop({home.write("voice.M4A", "1 2 3")});
    CHECK(rig.notice() == "A sound goes on a step; F2 edits the deck");
    drop({home.write("a.TOML", "format = 1\n[[scene]]\ncard = 'Hello'\n")});
    CHECK(window_title(rig.state(), rig.session.status()) == "Hello – a.TOML – nimstep");
    CHECK_THROWS_AS(read_position_file(home.path / "no such file"), BadInput);
}

TEST_CASE("a passing notice goes by itself, and an error stays until it is dismissed") {
    const ScratchFolder home;
    Rig rig(home);
    rig.perform({action::EditRule{}});
    CHECK(rig.notice().starts_with("This lesson has no rule to change"));
    CHECK(rig.session.next_change() == 2500ms);
    rig.wait(3s);
    CHECK(rig.notice().empty());

    rig.paste("x");
    rig.wait(1h);
    CHECK(rig.session.notice()->error);
    CHECK_FALSE(rig.session.next_change());
    rig.perform({action::Dismiss{}});
    CHECK(rig.notice().empty());
}

TEST_CASE("a notice that nobody has seen waits under a newer one") {
    Notices notices;
    notices.refuse("seen");
    notices.advance(1s);
    notices.refuse("first");
    notices.refuse("second");
    for (const char* const expected : {"second", "first"}) {
        notices.advance(2s);
        CHECK(notices.current()->lines.front() == expected);
        notices.drop_seen();
    }
    CHECK_FALSE(notices.current());
}

TEST_CASE("Escape closes the help, then the notice, and only then full screen") {
    const ScratchFolder home;
    Rig rig(home);
    rig.perform({Switch::full_screen, action::EditRule{}, action::ToggleHelp{}});
    rig.press({"Esc"});
    CHECK((rig.shows<std::monostate>() && rig.session.notice()));
    rig.press({"Esc"});
    CHECK((!rig.session.notice() && rig.session.presenter().full_screen));
    rig.press({"Esc"});
    CHECK_FALSE(rig.session.presenter().full_screen);
}

TEST_CASE("the key that ends a blank screen does not step") {
    const ScratchFolder home;
    Rig rig(home);
    rig.press({"B"});
    CHECK(rig.session.frame().items.empty());
    rig.press({"Right"});
    CHECK((!rig.session.presenter().blank && rig.state().index() == 0));
    rig.press({"Right"});
    CHECK(rig.state().index() == 1);
}

TEST_CASE("once the room's question is revealed, the lesson is being watched again") {
    const ScratchFolder home;
    Rig rig(home);
    rig.perform({action::AskTheRoom{}});
    REQUIRE(rig.state().question());
    const std::size_t asked_at = rig.state().index();
    StageMouse().use(rig.session, {.point = Point{5, 5}, .clicked = true});
    CHECK((rig.state().mode() == deck::Mode::watch && rig.state().index() == asked_at + 1));
}

TEST_CASE("the keys edit the chosen pile, and the wheel the one under the mouse") {
    const ScratchFolder home;
    Rig rig(home);
    for (const char* const key : {"Tab", "Tab", "Up", "Up", "Tab", "Down"}) rig.press({key});
    CHECK(rig.piles() == Position{3, 6, 4});

    StageMouse mouse;
    const Point stone = rig.middle_of("stone/0/0");
    mouse.use(rig.session, {.point = stone, .wheel = 0.5F});
    CHECK(rig.piles() == Position{3, 6, 4});
    mouse.use(rig.session, {.point = stone, .wheel = 0.5F});
    CHECK(rig.piles() == Position{4, 6, 4});
}

TEST_CASE("a digit starts a move, and then letters are not shortcuts") {
    const ScratchFolder home;
    Rig rig(home);
    rig.press({"P"});
    rig.press({.character = '0'});
    rig.press({"W"});
    rig.press({.character = 'w'});
    CHECK((rig.state().playing() && rig.state().draft() == "0w"));
    rig.press({"Backspace"});
    for (const char32_t typed : {' ', '2'}) rig.press({.character = typed});
    rig.press({"Enter"});
    CHECK(rig.state().piles().position() == Position{1, 4, 5});
}

TEST_CASE("no shortcut is bound twice, and a label is found from its action") {
    std::set<std::pair<std::string_view, char32_t>> names;
    for (const KeyGroup& group : key_map()) {
        for (const Binding& binding : group.bindings) {
            for (const Shortcut& shortcut : binding.shortcuts)
                CHECK(names.emplace(shortcut.name, shortcut.character).second);
        }
    }
    CHECK(shortcut_for(command::Redo{}) == "Ctrl+Y");
    CHECK(shortcut_for(command::SetMode{deck::Mode::predict}) == "Q");
    CHECK(shortcut_for(action::OpenMenu{MenuName::outcome}) == "Shift+R");
    CHECK(shortcut_for(FileAction::save_as).empty());
}

TEST_CASE("the user's choices come back next time, but not what an option set") {
    const ScratchFolder home;
    {
        Rig first(home, {.settings = {.language = trace::Language::cpp}});
        first.perform({Adjust::next_theme, Adjust::faster});
    }
    const Rig second(home);
    CHECK(second.state().view().theme.base == scene::ThemeName::light);
    CHECK(second.state().prefs.speed_percent == 150);
    CHECK(second.state().view().language == trace::Language::python);
}

TEST_CASE("each first try at an exercise is saved at once") {
    const ScratchFolder home;
    Rig rig(home);
    rig.perform({FileAction::practise, action::Practise{{{"nim"}, {3}}}, command::Skip{},
                 command::Back{}, command::Skip{}});
    const practice::Record record = UserFiles(home.path, home.path).record();
    REQUIRE(record.size() == 1);
    CHECK(record.begin()->second == practice::Tally{1, 0, 0});
    rig.perform({action::Randomise{}});
    CHECK(rig.notice() == "This has its own positions. For yours, choose another lesson");
}

}  // namespace nimstep::test
