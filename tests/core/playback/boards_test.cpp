// The games that have boards of their own, by the mouse and through decks.

#include <doctest/doctest.h>

#include "core/games/graph/graph_text.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/match/match_trace.hpp"
#include "core/storage/deck_file.hpp"
#include "tests/core/stage.hpp"
#include "tests/core/steps.hpp"

namespace nimstep::test {

using namespace playback::command;

namespace {

/// With two players, so that the position stays as the move leaves it.
Position after_clicks(std::string_view lesson, Position start,
                      std::initializer_list<std::string_view> keys) {
    Stage stage(lesson, std::move(start));
    stage.run({SetOpponent{games::Opponent::person}, SetMode{deck::Mode::play}});
    for (const std::string_view key : keys) stage.click(key);
    return stage.state().piles().position();
}

}  // namespace

TEST_CASE("a move is made by clicks on each board") {
    CHECK(after_clicks("staircase", {0, 2, 1, 4}, {"stone/3/1"}) == Position{0, 2, 4, 1});
    CHECK(after_clicks("slide", {2, 5, 7, 12}, {"track/9/region"}) == Position{2, 5, 7, 9});
    CHECK(after_clicks("coins", {2, 3, 5}, {"track/5/region", "track/2/region"}) == Position{3});
    CHECK(after_clicks("coins", {2, 3, 5}, {"track/3/region", "track/3/region"}) == Position{2, 5});
    CHECK(after_clicks("wythoff", {4, 6}, {"grid/square/3/5"}) == Position{3, 5});
    CHECK(after_clicks("graph", {1, 2}, {"graph/node/5/region"}) == Position{1, 5});
    // Both of these tokens could go to node 6.
    CHECK(after_clicks("graph", {4, 5}, {"graph/node/5/region", "graph/node/6/region"}) ==
          Position{4, 6});
}

TEST_CASE("outside a match, a click changes the board, and undo changes it back") {
    Stage coins("coins", {2, 3, 5});
    coins.click("track/4/region");
    coins.click("track/2/region");
    CHECK(coins.state().piles().position() == Position{3, 4, 5});
    coins.run({Undo{}, Undo{}});
    CHECK(coins.state().piles().position() == Position{2, 3, 5});

    Stage graph("graph", {1, 2});
    graph.run({Pull{7}, Link{7, 0}});
    CHECK(graph.remark().find("cycle") != std::string::npos);
    CHECK_FALSE(graph.state().pulled_from);
}

TEST_CASE("a stray click on the board does not end a quiz") {
    Stage stage("wythoff", {4, 6});
    stage.ask_about("lost/2/find");
    stage.run({Answer{5}});
    CHECK_FALSE(stage.playback.click(stage.middle_of("grid/square/7/7")));
}

TEST_CASE("a move can be typed while the computer makes its own, and one pile needs no number") {
    Stage stage("grundy", {12});
    stage.run({SetMode{deck::Mode::play}, Type{"1"}, Submit{}, Type{"3"}});
    REQUIRE(stage.state().is_computers_turn());
    stage.wait();
    // Under "take 1, 3 or 4", only a move to 7 wins from 11.
    REQUIRE(stage.state().piles().position() == Position{7});
    stage.run({Submit{}});
    CHECK(stage.state().piles().position() == Position{4});
}

TEST_CASE("a match that starts in the middle of a lesson says so") {
    Stage stage("slide", {2, 5, 7, 12});
    stage.go_to("move/make");
    stage.run({SetMode{deck::Mode::play}});
    CHECK(stage.remark().starts_with("This starts where the lesson stood"));
}

TEST_CASE("the table follows the user's pile") {
    const auto under_squares = [](Count pile) {
        return deck::OpenLesson(lessons::lesson_named("grundy"), Piles({pile}),
                                std::array{games::read_rule("squares")});
    };
    // OEIS A030193: 17 is lost.
    CHECK(says(under_squares(17).trace(), "table/17/mex", "missing is 0"));
    const trace::Step far = step_of(under_squares(50).trace(), "answer/value");
    CHECK(far.panel<trace::ValuesPanel>()->reached == Position{49, 46, 41, 34, 25, 14, 1});
}

TEST_CASE("a deck carries a graph and a script, even one that it first found in a file") {
    std::string script =
        "-- Take one.\nfunction options(n) return n > 0 and {n - 1} or {} end -- '''\n";
    const auto read = [&](std::string_view text, bool has_file) {
        storage::DeckOptions options;
        if (has_file) options.files.read = [&](const auto&) { return script; };
        return storage::read_deck(text, "talk.toml", options).document;
    };
    const playback::Document first = read(R"(format = 2
[[scene]]
lesson = "grundy"  # mine
rule = "misere:file:one.lua"
[[scene]]
lesson = "graph"
rule = "graph:0-1,1-2"
[[scene]]
lesson = "coins"
position = "THH"
)",
                                          true);
    const std::string saved = storage::deck_text(first);
    CHECK(saved.find("# mine") != std::string::npos);
    const std::vector<deck::Slide> slides = read(saved, false).deck.slides;
    CHECK(games::rule_text(slides.at(0).lesson()->game()->rules().at(0)) ==
          "misere:lua:\n" + script);
    CHECK(games::rule_text(slides.at(1).lesson()->game()->rules().at(0)) == "graph:0-1,1-2");
    CHECK(slides.at(1).lesson()->piles().position() == Position{0});
    CHECK(slides.at(2).lesson()->piles().position() == Position{2, 3});
}

}  // namespace nimstep::test
