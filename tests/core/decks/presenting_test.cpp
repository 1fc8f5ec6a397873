#include "core/storage/deck_file.hpp"
#include "tests/core/stage.hpp"

namespace nimstep::test {
namespace command = playback::command;

namespace {

constexpr std::string_view a_class = R"(format = 2
theme = "light"

[[scene]]
lesson = "nim"
position = [1, 2, 3]
steps = "opening"
mode = "play"
opponent = "person"
columns = false

[[scene]]
card = "Which is even?"
choice = [{text = "3", reason = "One is left over."}, {text = "4", right = true}]

[[scene]]
lesson = "nim"

[[scene]]
lesson = "nim"
mode = "predict"

[[scene]]
lesson = "nim"
steps = "opening"
mode = "play"
)";

struct ClassStage : Stage {
    ClassStage() : Stage("nim", {1}) {
        run({command::OpenDeck{std::make_shared<const deck::Deck>(
            storage::read_deck(a_class, "a.toml").document.deck)}});
    }
};

}  // namespace

TEST_CASE("a match has its slide's opponent and hidden columns, and no other match has them") {
    ClassStage stage;
    CHECK(stage.state().playing()->match.players().opponent == games::Opponent::person);
    CHECK_FALSE(stage.state().posed_step().panel<trace::BitsPanel>());
    CHECK_FALSE(stage.state().deck()->script->at(0).panel<trace::BitsPanel>());
    stage.run({command::GoToSlide{4}});
    CHECK(stage.state().playing()->match.players().opponent == games::Opponent::perfect);
    CHECK(stage.state().posed_step().panel<trace::BitsPanel>());
}

TEST_CASE("the opponent that the user chooses holds for the slides that name none") {
    ClassStage stage;
    stage.run({command::GoToSlide{2}, command::SetOpponent{games::Opponent::fallible},
               command::GoToSlide{0}, command::GoToSlide{4}});
    CHECK(stage.state().playing()->match.players().opponent == games::Opponent::fallible);
}

TEST_CASE("leaving a slide and coming back keeps its match") {
    ClassStage stage;
    stage.run({command::Play{games::Change{2, 1}}, command::Forward{}, command::GoToSlide{4},
               command::GoToSlide{1}, command::Back{}});
    CHECK(stage.state().piles().position() == Position{1, 2, 1});
    CHECK_FALSE(stage.state().prefs.columns_shown);
    stage.run({command::SetMode{deck::Mode::watch}, command::SetMode{deck::Mode::play}});
    CHECK(stage.state().piles().position() == Position{1, 2, 1});
    stage.run({command::Retry{}, command::Forward{}, command::Back{}});
    CHECK(stage.state().piles().position() == Position{1, 2, 3});
}

TEST_CASE("in a recording of format 1, a slide that comes back starts its match again") {
    const std::string take = "[[event]]\ntime = 5\npile = 0\nleaves = 0\ndo = 'play'\n";
    const std::string rest = "\n[[scene]]\nlesson = 'nim'\nmode = 'play'\n" + take +
                             "[[event]]\ntime = 5\nscene = 1\ndo = 'scene'\n" + take;
    CHECK(storage::read_deck("format = 1" + rest, "a.toml").document.recording->cues.size() == 3);
    CHECK_THROWS_AS(storage::read_deck("format = 2" + rest, "a.toml"), BadInput);
}

TEST_CASE("an author's question gives a wrong choice its reason, and a right one the answer") {
    ClassStage stage;
    stage.run({command::GoToSlide{1}});
    stage.click("card/choice/0");
    CHECK(stage.remark() == "Not quite. One is left over.");
    SUBCASE("by a click") { stage.click("card/choice/1"); }
    SUBCASE("by a step") { stage.run({command::Forward{}}); }
    CHECK(words_in(stage.picture(), "narration") == "The answer: 4");
}

TEST_CASE("running through a deck stops at an author's question") {
    ClassStage stage;
    stage.run({command::GoToSlide{1}, command::Autoplay{true}});
    stage.wait();
    CHECK((stage.state().slide_index() == 1 && stage.state().index() == 0));
}

TEST_CASE("asking the room leaves a later slide in Predict, and its own in Watch") {
    ClassStage stage;
    stage.run({command::GoToSlide{2}});
    const std::size_t verdict = stage.state().trace().find("verdict").value();
    stage.run({command::AskTheRoom{verdict - 1}});
    REQUIRE(stage.state().is_asking());
    SUBCASE("left unanswered") {
        stage.run({command::GoToSlide{3}});
        CHECK(stage.state().mode() == deck::Mode::predict);
    }
    SUBCASE("revealed") {
        stage.run({command::Forward{}});
        CHECK((stage.state().index() == verdict && !stage.state().predicting()));
    }
}

TEST_CASE("a theme that is chosen holds from slide to slide") {
    ClassStage stage;
    stage.run({command::SetView{{scene::ThemeName::contrast}}, command::GoToSlide{2}});
    CHECK(stage.state().view().theme.base == scene::ThemeName::contrast);
}

TEST_CASE("ink is undone a stroke at a time, and stays with its step") {
    Stage stage("nim", {3, 4, 5});
    const auto stroke = [&](scene::InkTool tool) {
        stage.run({command::Draw{tool, Point{10, 10}, true}, command::Draw{tool, Point{50, 90}},
                   command::Draw{tool, Point{400, 10}}});
    };
    stroke(scene::InkTool::highlighter);
    stroke(scene::InkTool::pen);
    stage.run({command::Undo{}});
    const scene::Scene marked = stage.picture();
    CHECK(marked.items.back().key == "ink/0");
    CHECK(std::get<scene::Curve>(marked.items.back().shape).at(0.5F) == Point{205, 10});
    stage.run({command::Forward{}});
    CHECK(stage.is_at_rest());
    stage.run({command::Back{}});
    CHECK(stage.picture() == marked);
    stage.run({command::AddPile{}});
    CHECK(stage.is_at_rest());
}

}  // namespace nimstep::test
