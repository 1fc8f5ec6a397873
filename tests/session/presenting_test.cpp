#include "app/session/presenting/presenter_view.hpp"
#include "tests/session/rig.hpp"

namespace nimstep::test {
using namespace playback;
using namespace session;

namespace {

Opening on_columns() {
    return {{.source = deck::OpenLesson(lessons::lesson_named("columns"), Piles({9, 6})),
             .source_step = 14}};
}

/// A press, and then the button let go at each later point.
void press_and_drag(Rig& rig, std::initializer_list<Point> way) {
    StageMouse mouse;
    for (bool first = true; const Point point : way)
        mouse.use(rig.session,
                  {.point = point, .clicked = std::exchange(first, false), .held = true});
    mouse.use(rig.session, {.point = *std::prev(way.end())});
    rig.wait(10s);
}

Point a_bundle(const Rig& rig) {
    for (const scene::Item& item : rig.session.resting_picture().items) {
        const Point middle = scene::bounds(item.shape).centre();
        const Playback& stage = rig.session.live().playback();
        if (stage.draggable_at(middle) && stage.tip(middle).starts_with("Flip")) return middle;
    }
    FAIL("there is no bundle on the stage");
    return {};
}

const std::vector<Screen> laptop_and_projector{{"laptop", {1366, 768}, true},
                                               {"projector", {1920, 1080}}};

}  // namespace

TEST_CASE("in full screen nothing changes the example until it is unlocked") {
    const ScratchFolder home;
    Rig rig(home, on_columns());
    rig.press({"F5"});
    press_and_drag(rig, {a_bundle(rig)});
    press_and_drag(rig, {a_bundle(rig), {900, 500}});
    press_and_drag(rig, {{900, 20}, {1200, 20}});
    for (const char* const key : {"R", "Insert", "Delete"}) rig.press({key});
    rig.paste("1 1");
    CHECK(rig.notice() == "The example is locked in full screen; U unlocks it");
    CHECK((rig.piles() == Position{9, 6} && rig.state().index() == 14 &&
           !rig.state().hand.current()));

    rig.press({"Down"});
    press_and_drag(rig, {{900, 20}});
    rig.press({"Up"});
    CHECK((rig.piles() == Position{9, 6} && rig.state().index() == 15));

    rig.press({"U"});
    press_and_drag(rig, {a_bundle(rig)});
    CHECK(rig.piles() != Position{9, 6});
    rig.perform({Switch::full_screen, Switch::full_screen});
    CHECK(rig.session.presenter().is_locked());
}

TEST_CASE("the pen draws over a bundle and neither edits nor steps, and Esc puts it down first") {
    const ScratchFolder home;
    Rig rig(home, on_columns());
    rig.perform({Switch::full_screen, Switch::pen});
    press_and_drag(rig, {a_bundle(rig), {900, 500}});
    press_and_drag(rig, {{900, 20}});
    CHECK((rig.piles() == Position{9, 6} && rig.state().index() == 14));
    CHECK(rig.session.frame().items.back().key == "ink/2");
    rig.press({"Esc"});
    CHECK((!rig.session.presenter().tool && rig.session.presenter().full_screen));
}

TEST_CASE("the presenter's window sends the stage to the other screen, until one is unplugged") {
    const ScratchFolder home;
    Rig rig(home, on_columns());
    const PresenterOptions& presenter = rig.session.presenter();
    rig.session.follow_screens(laptop_and_projector);
    rig.press({"F6"});
    CHECK((presenter.stage_screen == "projector" && presenter.own_screen() == "laptop"));
    SUBCASE("the room's") {
        rig.session.follow_screens({laptop_and_projector[0]});
        CHECK(rig.notice().starts_with("The screen \"projector\" has been unplugged"));
        CHECK_FALSE(presenter.full_screen);
    }
    SUBCASE("the presenter's") {
        rig.session.follow_screens({laptop_and_projector[1]});
        CHECK(rig.notice().starts_with("The screen \"laptop\" has been unplugged"));
        CHECK(presenter.full_screen);
    }
    CHECK((!presenter.has_own_window && rig.state().index() == 14));
}

TEST_CASE("whichever way the presenter's window is opened, the room does not get it") {
    const ScratchFolder home;
    Rig rig(home, on_columns());
    rig.session.follow_screens(laptop_and_projector);
    rig.perform({Switch::full_screen, Switch::presenter_window});
    CHECK(rig.session.presenter().own_screen() == "laptop");
    rig.perform({action::UseScreen{"laptop"}, Switch::full_screen, Switch::presenter_window});
    CHECK(rig.session.presenter().own_screen() == "projector");
}

TEST_CASE("a choice's letter picks it, and is a shortcut again afterwards") {
    const ScratchFolder home;
    Rig rig(home);
    rig.perform({action::OpenDeckFile{home.write("a.toml",
                                                 "format = 2\n[[scene]]\ncard = 'Q'\nchoice = "
                                                 "[{text = 'x'}, {text = 'y', right = true}]\n")}});
    rig.press({"B"});
    CHECK((rig.state().step().place.id == "answer" && !rig.session.presenter().blank));
    rig.press({"B"});
    CHECK(rig.session.presenter().blank);
}

TEST_CASE("the presenter is told the answer, and the move that wins") {
    const ScratchFolder home;
    Rig rig(home);
    const auto answer = [&] { return trace::plain_text(answer_for_presenter(rig.state())); };
    rig.perform(
        {command::GoTo{rig.state().trace().find("fold/2/pile").value()}, action::AskTheRoom{}});
    CHECK(answer() == "Answer: 2");
    rig.perform({command::First{}, command::SetMode{deck::Mode::play}});
    CHECK(answer() == "To win: Take 2 from pile 0, and leave 1");
    rig.paste("1 2 3");
    CHECK(answer().starts_with("Whoever moves now loses"));
}

TEST_CASE("the presenter's next picture is the one that the room gets next") {
    const ScratchFolder home;
    Rig rig(home, on_columns());
    PresenterView view;
    CHECK(view.follow(rig.session, "9:00"));
    CHECK_FALSE(view.follow(rig.session, "9:00"));
    const scene::Scene promised = view.pictures().next;
    rig.perform({command::Forward{}});
    rig.wait(10s);
    CHECK(rig.session.frame() == promised);
}

}  // namespace nimstep::test
