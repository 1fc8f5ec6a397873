#include "core/games/random.hpp"
#include "tests/core/stage.hpp"

namespace nimstep::test {
using namespace games;
using namespace lessons;
using namespace playback;
using namespace scene;

using namespace command;

namespace {

Position open_piles(const Stage& stage) { return stage.state().open_lesson().piles().position(); }

bool is_lit(const Stage& stage, std::string_view key) {
    const Scene scene = stage.picture();
    return std::get<Box>(find_item(scene, key)->shape).fill.a > 0;
}

}  // namespace

TEST_CASE("pointing at a bit lights the stones of its bundle") {
    Stage stage("nim", {3, 4, 5});
    stage.run({PointAt{stage.middle_of("bits/pile/2/2")}});
    CHECK(is_lit(stage, "pile/2/halo/0"));
    CHECK(is_lit(stage, "pile/2/halo/3"));
    CHECK_FALSE(is_lit(stage, "pile/2/halo/4"));
    CHECK_FALSE(is_lit(stage, "pile/1/halo/0"));

    stage.run({PointAt{stage.middle_of("stone/2/4")}});
    CHECK(is_lit(stage, "bits/pile/2/region/0"));
    stage.run({PointAt{stage.middle_of("pile/1/size")}});
    CHECK(is_lit(stage, "bits/pile/1/region"));
}

TEST_CASE("flipping a bit keeps the step, and the verdict follows") {
    Stage stage("nim", {3, 4, 5});
    stage.go_to("verdict");
    stage.click("bits/pile/0/1");
    CHECK(open_piles(stage) == Position{1, 4, 5});
    CHECK(stage.state().step().place.id == "verdict");
    CHECK(words_in(stage.picture(), "narration").find("first player loses") != std::string::npos);
}

TEST_CASE("an edit after the move is made to the piles on the stage, and is seen") {
    Stage stage("nim", {3, 4, 5});
    stage.go_to("move/take");
    stage.click("pile/1/halo/4");
    CHECK(stage.state().piles().position() == Position{1, 5, 5});
}

TEST_CASE("edits undo and redo in order, and a new edit forgets what was undone") {
    Stage stage("nim", {3, 4, 5});
    stage.run({AddPile{}, RemovePile{0}, RemovePile{9}});
    stage.click("stone/0/2");
    CHECK(open_piles(stage) == Position{2, 5, 1});
    stage.run({Undo{}, Undo{}});
    CHECK(open_piles(stage) == Position{3, 4, 5, 1});
    stage.run({Redo{}});
    CHECK(open_piles(stage) == Position{4, 5, 1});
    stage.run({Resize{0, 9}, Redo{}});
    CHECK(open_piles(stage) == Position{9, 5, 1});
    stage.run({Undo{}, Undo{}, Undo{}, Undo{}});
    CHECK(open_piles(stage) == Position{3, 4, 5});
}

TEST_CASE("no run of commands and clicks leaves the state out of joint" *
          doctest::test_suite("slow")) {
    Random random(1935);
    const auto number = [&](Count most) { return random_between(random, 0, most); };
    for (const Lesson& lesson : catalog()) {
        Stage stage(lesson.name, lesson.example);
        for (int i = 0; i < 600; ++i) {
            const Point point{static_cast<float>(number(1919)), static_cast<float>(number(1079))};
            const std::vector<Command> commands{
                Forward{},
                Forward{},
                Forward{},
                Back{},
                GoTo{number(40)},
                Autoplay{true},
                SetMode{static_cast<deck::Mode>(number(2))},
                Resize{number(3), number(20)},
                AddPile{},
                RemovePile{number(3)},
                Undo{},
                Redo{},
                Type{fmt::format("{} {}", number(3), number(3))},
                Submit{},
                Answer{number(3)},
                Skip{},
                Retry{},
                Play{games::Change{number(3), number(3)}},
                Hint{},
                SetOpponent{static_cast<Opponent>(number(2)), number(1) == 1},
                PointAt{point},
                stage.playback.click(point).value_or(Last{}),
                stage.playback.due(stage.now).value_or(Forward{})};
            stage.run({commands.at(number(commands.size() - 1))});
            const State& state = stage.state();
            REQUIRE(state.index() < state.trace().size());
            REQUIRE(state.question().has_value() == state.is_asking());
        }
    }
}

}  // namespace nimstep::test
