// The home screen, what is kept of each lesson, and working on the stage by keys.

#include "core/games/grundy/rule_text.hpp"
#include "tests/session/rig.hpp"

namespace nimstep::test {
using namespace playback;
using namespace session;

namespace {

std::string words_at_home(const Rig& rig, std::string_view prefix) {
    std::string words;
    for (const scene::Item& item : rig.session.frame().items) {
        const auto* const text = std::get_if<scene::Text>(&item.shape);
        if (text && item.key.starts_with(prefix)) words += text->string;
    }
    return words;
}

Opening lesson_on(std::string_view name, Position piles) {
    return {{.source = deck::OpenLesson(lessons::lesson_named(name), Piles(std::move(piles)))}};
}

void press_each(Rig& rig, std::initializer_list<const char*> keys) {
    for (const char* const key : keys) rig.press({key});
}

void type_text(Rig& rig, std::string_view text) {
    for (const char c : text) rig.press({.character = static_cast<char32_t>(c)});
}

void ask_before(Rig& rig, std::string_view id) {
    rig.perform({command::SetMode{deck::Mode::predict},
                 command::GoTo{rig.state().trace().find(id).value() - 1}, command::Forward{}});
}

}  // namespace

TEST_CASE("only a first start with nothing named is a newcomer's") {
    const ScratchFolder home;
    CHECK_FALSE(Rig(home).state().is_newcomer);
    {
        Rig first(home, {.is_unasked = true});
        CHECK(first.state().is_newcomer);
        type_text(first, "1");
        CHECK(first.state().lesson().name == "binary");
        first.press({"Right"});
        first.press({"Right"});
    }
    CHECK_FALSE(Rig(home, {.is_unasked = true}).state().is_newcomer);
}

TEST_CASE(
    "home shows what is done and where the user stopped, and goes on from there in a later run") {
    const ScratchFolder home;
    {
        Rig rig(home, lesson_on("binary", {5, 3}));
        rig.perform(
            {command::Last{},
             command::Open{deck::OpenLesson(lessons::lesson_named("sum"), Piles({9, 2}),
                                            games::read_rules(std::vector<std::string>{"kayles"}))},
             command::SetMode{deck::Mode::predict}, command::GoTo{3}});
    }
    Rig rig(home);
    rig.press({"H", true});
    CHECK(words_at_home(rig, "home/0/standing") == "Done");
    CHECK(words_at_home(rig, "home/1/standing") == "how to win, and why XOR");
    CHECK(words_at_home(rig, "home/6/standing").starts_with("Stopped at 4 of"));
    rig.press({"Enter"});
    CHECK_FALSE(rig.session.home());
    CHECK(rig.piles() == Position{9, 2});
    CHECK(rig.state().open_lesson().game()->rules().front().name == "kayles");
    CHECK(rig.state().index() == 3);
    CHECK(rig.state().predicting());
}

TEST_CASE(
    "a later start opens on the walkthrough, and offers to go on from where the user stopped") {
    const ScratchFolder home;
    Rig(home, lesson_on("binary", {5, 3})).perform({command::GoTo{34}});
    CHECK_FALSE(Rig(home).session.notice());
    Rig rig(home, {.is_unasked = true});
    CHECK(rig.state().lesson().name == "nim");
    CHECK(rig.session.notice()->suggestions.front().label ==
          "Go on with Binary by hand, from step 35");
    rig.perform({action::TakeSuggestion{0}});
    CHECK(rig.state().lesson().name == "binary");
    CHECK(rig.state().index() == 34);
}

TEST_CASE(
    "a graph that was drawn is offered back when it leaves the stage, and at the next start") {
    const ScratchFolder home;
    const auto graph_on = [](const Rig& rig) {
        return games::rule_text(rig.state().open_lesson().game()->rules().at(0));
    };
    const std::string drawn = "graph:0-1,0-2,1-4,2-5,2-6,2-7,4-6,5-6,5-7,6-7";
    {
        Rig rig(home, lesson_on("graph", {1, 2}));
        rig.perform({command::PointAt{rig.middle_of("graph/node/3/region")}});
        rig.press({"Delete"});
        CHECK(graph_on(rig) == drawn);
        CHECK(rig.piles() == Position{1, 2});
        rig.perform({command::StartLesson{deck::OpenLesson(lessons::lesson_named("nim"))}});
        CHECK(rig.buttons() == Labels{"Back to it"});
        rig.perform({action::TakeSuggestion{0}, command::Last{}});
        CHECK(graph_on(rig) == drawn);
    }
    Rig rig(home, {.is_unasked = true});
    rig.perform({action::TakeSuggestion{0}});
    CHECK(graph_on(rig) == drawn);
}

TEST_CASE("home shows a win in a lesson that was left half way, and how practice has gone") {
    const ScratchFolder home;
    Rig rig(home, lesson_on("nim", {2}));
    rig.perform(
        {command::Forward{}, command::SetMode{deck::Mode::play}, command::Play{games::Change{0, 0}},
         command::StartPractice{std::make_shared<const practice::Tutor>(practice::Syllabus{}, 1)},
         command::Skip{}, command::EndPractice{}});
    REQUIRE(rig.session.notice()->suggestions.back().label == "All the lessons");
    rig.perform({action::TakeSuggestion{1}});
    CHECK(words_at_home(rig, "home/2/standing").starts_with("Stopped at 2"));
    CHECK(words_at_home(rig, "home/2/standing").ends_with("won"));
    CHECK(words_at_home(rig, "home/14/standing") == "0 of 1 right");
}

TEST_CASE("a win and the best quiz are kept, and a worse quiz does not replace it") {
    const ScratchFolder home;
    Rig rig(home, lesson_on("nim", {3, 4}));
    for (const Count answer : {7, 1}) {
        ask_before(rig, "fold/1/xor");
        rig.perform({command::Answer{answer}, command::Last{}, command::Retry{}});
    }
    rig.perform({command::Open{deck::OpenLesson(rig.state().lesson(), Piles({2}))},
                 command::SetMode{deck::Mode::play}, command::Play{games::Change{0, 0}},
                 action::ToggleHome{}});
    CHECK(words_at_home(rig, "home/2/standing") == "Done · quiz 1/1 · won");
}

TEST_CASE("every card has a picture, and the stage waits behind the home screen") {
    const ScratchFolder home;
    Rig rig(home);
    ask_before(rig, "fold/1/xor");
    rig.perform({action::ToggleHome{}});
    for (std::size_t card = 0; card <= lessons::catalog().size(); ++card) {
        const auto drawn = [&](const scene::Item& item) {
            return item.key.starts_with(fmt::format("home/{}/poster/", card));
        };
        CHECK(std::ranges::count_if(rig.session.frame().items, drawn) > 5);
    }
    press_each(rig, {"Left", "Right", "Down", "Down", "S"});
    CHECK(rig.session.home()->selected() == 2 + 2 * scene::home_cards_across);
    rig.press({"Esc"});
    CHECK(rig.state().is_asking());
}

TEST_CASE("a damaged record of the lessons is set aside, and one from another version is kept") {
    const ScratchFolder home;
    home.write("lessons.toml", "format = 1\n[[lesson]]\nname = 'nim'\nfinished = 'perhaps'\n");
    Rig damaged(home, {.is_unasked = true});
    CHECK(damaged.notice().find("lessons.toml:4") != std::string::npos);

    home.write("lessons.toml",
               "format = 1\nlast = 'go'\n[[lesson]]\nname = 'go'\nfinished = true\nwon = "
               "false\nasked = 0\nright = 0\n");
    Rig rig(home);
    rig.perform({command::Forward{}});
    rig.wait(2s);
    CHECK(rig.files.lessons().lessons.size() == 2);
    CHECK(rig.files.lessons().lessons.at("go").finished);
}

TEST_CASE("after a click on a bit, a shortcut is still a shortcut") {
    const ScratchFolder home;
    Rig rig(home);
    ask_before(rig, "fold/1/xor");
    rig.perform({rig.session.live().playback().click(rig.middle_of("control/4s")).value()});
    rig.press({"S", false, false, U's'});
    CHECK(rig.state().step().place.id == "fold/1/xor");
}

TEST_CASE("a pile may be typed by its label, though P is a shortcut") {
    const ScratchFolder home;
    Rig rig(home, lesson_on("columns", {13, 6, 8}));
    ask_before(rig, "repair/pile");
    rig.press({"P", false, false, U'p'});
    type_text(rig, "ile 1");
    rig.press({"Enter"});
    CHECK(rig.state().predicting()->quiz.count(Quiz::Mark::first_time) == 1);
}

TEST_CASE("stones are tied by keys alone") {
    const ScratchFolder home;
    Rig rig(home, lesson_on("columns", {13, 6, 8}));
    ask_before(rig, "bundle/0/pile");
    press_each(rig, {"Tab", "Space", "Left", "Left", "Space", "Left"});
    type_text(rig, "1");
    rig.press({"Enter"});
    CHECK(rig.state().predicting()->quiz.count(Quiz::Mark::first_time) == 1);
}

TEST_CASE("in a match, undo takes back the work by hand, and then the user's last move") {
    const ScratchFolder home;
    Rig rig(home, lesson_on("columns", {3, 4, 5}));
    rig.perform({command::SetMode{deck::Mode::play}, command::Press{{0, 1}}, command::Submit{}});
    rig.wait(10s);
    REQUIRE(rig.state().index() == 2);
    const Position piles = rig.state().piles().position();
    rig.perform({command::Press{{2, top_bit(piles[2])}}, command::Undo{}});
    CHECK(rig.state().index() == 2);
    rig.perform({command::Undo{}});
    CHECK(rig.state().piles().position() == Position{3, 4, 5});
    rig.perform({command::Redo{}});
    CHECK(rig.state().piles().position() == piles);
}

TEST_CASE("the key for terms goes through each, and then back") {
    const ScratchFolder home;
    Rig rig(home);
    rig.perform({command::Forward{}});
    for (const char* const term : {"nim-sum", "binary"}) {
        rig.press({"I"});
        CHECK(rig.state().term->spellings.front() == term);
    }
    rig.press({"I"});
    CHECK_FALSE(rig.state().term);
}

}  // namespace nimstep::test
