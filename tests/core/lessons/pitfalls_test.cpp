// Each wrong method is right where it should be, and wrong where the lesson says.

#include "core/base/error.hpp"
#include "core/lessons/pitfalls/mistakes.hpp"
#include "tests/core/minimax.hpp"
#include "tests/core/stage.hpp"

namespace nimstep::test {
using namespace deck;
using namespace lessons;
using namespace playback;
using namespace trace;

using namespace command;

namespace {

using Words = std::vector<std::string>;

Step pitfall_step(const std::string& id) {
    const Trace trace = lesson_named("pitfalls").build(Piles());
    return trace.at(trace.find(id).value());
}

Words column(const std::string& pitfall, std::size_t index) {
    const Step step = pitfall_step(pitfall + "/cure");
    Words words;
    for (const TableRow& row : step.panel<TablePanel>()->rows)
        words.push_back(row.cells.at(index).text);
    return words;
}

}  // namespace

TEST_CASE("each pitfall shows the wrong answer beside the right one") {
    struct Case {
        std::string id;
        Words belief;
        Words truth;
        Count answer;
    };
    for (const Case& each : std::vector<Case>{
             {"total", {"sum 4", "loses"}, {"XOR 2", "wins"}, 0},
             {"largest", {"pile 2", "5 → 7", "illegal"}, {"pile 0", "3 → 1", "wins"}, 0},
             {"take", {"pile 0", "3 → 2", "loses"}, {"pile 0", "3 → 1", "wins"}, 2},
             {"brackets", {"pile 0", "2 → 3", "illegal"}, {"pile 1", "5 → 4", "wins"}, 1},
             {"width", {"XOR 0", "loses"}, {"XOR 2³²", "wins"}, 0},
             {"sizes", {"XOR 4", "wins"}, {"XOR 0", "loses"}, 1},
             {"misere", {"XOR 0", "wins"}, {"XOR 0", "loses"}, 1},
             {"only-zero", {"XOR 3", "loses"}, {"count 2", "wins"}, 0},
             {"zero", {"XOR 0", "loses"}, {"XOR 0", "wins"}, 0}}) {
        INFO(each.id);
        CHECK(column(each.id, 1) == each.belief);
        CHECK(column(each.id, 2) == each.truth);
        CHECK(pitfall_step(each.id + "/cure").question->accepted == Position{each.answer});
    }
    CHECK(column("total", 0) == Words{"decided by", "the first player"});
}

TEST_CASE("the wrong methods agree with minimax just where they are tempting") {
    Minimax normal;
    Minimax misere(LastStone::loses);
    for (const Position& position : small_positions(3, 4)) {
        const Piles piles(position);
        const bool wins = normal.first_player_wins(position);
        CHECK(mistakes::xor_in_32_bits(piles).first_player_wins == wins);
        if (piles.tallest() <= 1)
            CHECK(mistakes::even_total_loses(piles).first_player_wins == wins);
        CHECK((mistakes::swap_the_winner_for_misere(piles).first_player_wins ==
               misere.first_player_wins(position)) == (piles.tallest() <= 1));
    }
}

TEST_CASE("searching the chalkboard agrees with the formula, and meets exponentially many boards") {
    for (const Position& position : small_positions(5, 3)) {
        CHECK(mistakes::search_the_chalkboard(position).first_player_wins ==
              (Piles(position).nim_sum() == 0 || position.size() % 2 == 0));
    }
    // On n powers of two, for odd n, it meets one fewer than the Fibonacci number F(n + 3).
    CHECK(column("search", 0) == Words{"3", "7", "11", "15", "19"});
    CHECK(column("search", 1) == Words{"7", "54", "376", "2583", "17710"});
}

TEST_CASE("pitfalls takes no position, and has none to edit or to play") {
    CHECK_THROWS_AS(lesson_named("pitfalls").game(Piles({3, 4, 5})), BadInput);

    Stage stage("nim", {3, 4, 5});
    stage.run({SetMode{Mode::play}, Open{OpenLesson(lesson_named("pitfalls"))}});
    CHECK(stage.state().mode() == Mode::watch);
    for (const Command& command : {Command{SetMode{Mode::play}}, Command{AddPile{}}}) {
        stage.run({First{}, command});
        CHECK(stage.state().mode() == Mode::watch);
        CHECK(stage.state().piles().size() == 0);
        CHECK(plain_text(stage.state().remark).find("its own positions") != std::string::npos);
    }
    CHECK_FALSE(stage.playback.click(stage.middle_of("stone/0/0")));
}

}  // namespace nimstep::test
