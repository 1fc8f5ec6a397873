// Stones and bundles under the hand.

#include <fmt/ranges.h>

#include <set>

#include "core/base/error.hpp"
#include "core/lessons/shared/bundling.hpp"
#include "tests/core/contract.hpp"
#include "tests/core/minimax.hpp"
#include "tests/core/stage.hpp"

namespace nimstep::test {
using namespace lessons;
using namespace playback;
using namespace playback::command;
using namespace trace;

namespace {

std::string digits_in(const Stage& stage, std::string_view row) {
    const scene::Scene picture = stage.picture();
    std::string digits;
    for (int bit = 3; bit >= 0; --bit)
        digits += words_in(picture, fmt::format("digits/{}/{}", row, bit));
    return digits;
}

void check_stones_are_whole(const BundlesPanel& panel, Count stones) {
    std::set<std::pair<std::size_t, Count>> seen;
    Count counted = 0;
    for (const BundleRow& row : panel.rows) {
        Count tied = 0;
        for (const Bundle& bundle : row.bundles) tied += bundle.stones;
        CHECK(tied == row.value);
        counted += tied + row.spare;
        for (const Origin& stone : row.stones) seen.emplace(stone.pile, stone.stone);
    }
    CHECK(counted == stones);
    CHECK(seen.size() == stones);
    for (const Partners& pair : panel.partners)
        CHECK(has_bit(panel.rows[pair.upper].value & panel.rows[pair.lower].value, pair.bit));
}

}  // namespace

TEST_CASE("whatever a hand does, no stone is made, lost or doubled") {
    using enum BundlesPanel::Task;
    games::Random random(1901);
    const auto slot = [&] {
        return Slot{games::random_index(random, 3),
                    static_cast<int>(games::random_index(random, 5)) - 1};
    };
    for (const auto task : {tie, add, pair, take}) {
        BundlesPanel panel = by_hand({.width = 4, .rows = bundle_rows(Piles({13, 6, 8}), 0)}, task);
        for (int i = 0; i < 1000; ++i) {
            const Slot from = slot();
            try {
                panel = (i % 2 == 0 && is_occupied(panel, from) ? dragged(panel, from, slot())
                                                                : pressed(panel, from))
                            .panel;
            } catch (const BadInput& refusal) {
                CHECK(std::string(refusal.what()).ends_with('.'));
            }
            check_stones_are_whole(panel, 13 + 6 + 8);
        }
    }
}

TEST_CASE("stones dragged to a column are tied, the digits follow, and undo unties them") {
    Stage stage("columns", {13, 6, 8});
    stage.ask_about("bundle/0/pile");
    stage.drag("bundles/pile/1/tray", "bundles/pile/1/3/region");
    CHECK(stage.remark() == "A bundle of 8 needs more than the 6 stones left loose.");
    stage.drag("bundles/pile/1/tray", "bundles/pile/1/2/region");
    CHECK(digits_in(stage, "pile/1") == "0100");
    stage.drag("bundles/pile/1/tray", "bundles/pile/1/1/region");
    CHECK(digits_in(stage, "pile/1") == "0110");
    stage.run({Undo{}});
    CHECK(digits_in(stage, "pile/1") == "0100");
    stage.run({Undo{}, Undo{}, Redo{}, Redo{}, Submit{}});
    CHECK(stage.state().predicting()->quiz.count(Quiz::Mark::first_time) == 1);
}

TEST_CASE("what has been tied rightly stays tied while the answer is shown") {
    Stage stage("binary", {5, 3});
    stage.ask_about("write/2/tie");
    stage.run({Press{{2, 3}}, Press{{2, 2}}, Press{{2, 0}}});
    const Point stone = stage.middle_of("bundles/third/0/region");
    const auto stones_there = [&] {
        return std::ranges::count_if(stage.picture().items, [&](const scene::Item& item) {
            return item.layer == scene::Layer::stone && scene::bounds(item.shape).contains(stone);
        });
    };
    stage.playback.apply(Submit{}, stage.now);
    REQUIRE(stage.state().step().place.id == "write/2/tie");
    for (; stage.now < stage.playback.arrival(); stage.now += 50ms) CHECK(stones_there() > 0);
}

TEST_CASE("setting a bit moves its stones") {
    Stage stage("columns", {13, 6, 8});
    stage.ask_about("bundle/0/pile");
    const Point loose = stage.middle_of("stone/1/5");
    stage.click("control/4s");
    const Rect bundle =
        scene::bounds(find_item(stage.picture(), "bundles/pile/1/2/outline")->shape);
    CHECK(bundle.contains(stage.middle_of("stone/1/5")));
    CHECK_FALSE(bundle.contains(loose));
    CHECK(stage.state().draft().empty());
}

TEST_CASE("what is carried follows the mouse, and sets off from where it is let go") {
    Stage stage("columns", {13, 6, 8});
    stage.go_to("leftovers");
    const Point home = stage.middle_of("stone/0/12");
    stage.run({PointAt{home}, Lift{{0, 0}}, PointAt{Point{700, 500}}});
    CHECK(std::abs(stage.middle_of("stone/0/12").x - 700) < 1);
    stage.playback.apply(Drop{Slot{0, 0}}, stage.now);
    CHECK(std::abs(stage.middle_of("stone/0/12").x - 700) < 1);
    stage.wait();
    CHECK(stage.middle_of("stone/0/12") == home);
}

TEST_CASE("while watching, bundles can be paired and broken, until the next step") {
    Stage stage("columns", {13, 6, 8});
    stage.go_to("bundle/1/pile");
    stage.drag("bundles/pile/0/3/region", "bundles/pile/1/2/region");
    CHECK(stage.remark().find("its own column") != std::string::npos);
    stage.drag("bundles/pile/0/3/region", "bundles/pile/2/3/region");
    CHECK(find_item(stage.picture(), "bundles/link/3/pile/0/pile/2"));
    stage.drag("bundles/pile/2/3/region", "bundles/pile/2/1/region");
    CHECK(digits_in(stage, "pile/2") == "0010");
    CHECK_FALSE(find_item(stage.picture(), "bundles/link/3/pile/0/pile/2"));
    stage.run({Forward{}});
    CHECK(digits_in(stage, "pile/2") == "1000");
}

TEST_CASE("while watching, a digit that is switched off takes away its own stones, and no others") {
    Stage stage("columns", {13, 6, 8});
    stage.go_to("leftovers");
    const Point single = stage.middle_of("stone/0/12");
    stage.playback.apply(stage.playback.click(stage.middle_of("digits/pile/0/2")).value(),
                         stage.now);
    stage.now += (stage.playback.arrival() - stage.now) / 2;
    // The single stone is the ninth, once the 4 has gone.
    CHECK(std::abs(stage.middle_of("stone/0/8").x - single.x) < 1);
}

TEST_CASE("one more stone on 7 carries three times") {
    Stage stage("binary", {5, 3});
    stage.ask_about("count/7/add");
    stage.drag("bundles/stones/tray", "bundles/stones/0/region");
    CHECK(digits_in(stage, "stones") == "1000");
}

TEST_CASE(
    "a match from columns is played on the bundles: break one, tie what stays, take the rest") {
    // From 8, 7 the one winning move leaves 4 + 2 + 1.
    Stage stage("columns", {8, 7});
    stage.run({SetMode{deck::Mode::play}});
    CHECK_FALSE(find_item(stage.picture(), "bits"));
    stage.click("bundles/pile/0/3/region");
    stage.click("bundles/pile/1/0/region");
    CHECK(stage.remark().starts_with("A move takes from one pile"));
    for (const char* const column :
         {"bundles/pile/0/0/region", "bundles/pile/0/2/region", "bundles/pile/0/1/region"})
        stage.drag("bundles/pile/0/tray", column);
    CHECK(words_in(stage.picture(), "bundles/total/value") == "0");
    stage.click("control/Take 1");
    CHECK(stage.state().piles().position() == Position{7, 7});
}

TEST_CASE("of three bundles in a column the mover's is left over, and the hints lead to the win") {
    // 13 must become 5 ^ 7 = 2: its 8, its 4 and its 1 go, and a 2 is tied.
    Stage stage("columns", {13, 5, 7});
    stage.run({SetMode{deck::Mode::play}, Press{{0, 3}}});
    CHECK(find_item(stage.picture(), "bundles/link/2/pile/1/pile/2"));
    stage.drag("bundles/pile/0/tray", "bundles/pile/0/2/region");
    CHECK(stage.remark().ends_with("break that one too."));
    for (const auto& [bit, advice] : {std::pair(2, "Break"), {1, "Tie"}, {0, "Break"}}) {
        stage.click("control/Hint");
        CHECK(stage.remark().find(advice) != std::string::npos);
        stage.run({Press{{0, bit}}});
    }
    stage.click("control/Take 11");
    CHECK(stage.state().piles().nim_sum() == 0);
}

TEST_CASE("while counting, a click on the 1s column puts the new stone there") {
    Stage stage("binary", {5, 3});
    stage.ask_about("count/3/add");
    stage.click("bundles/stones/0/region");
    CHECK(digits_in(stage, "stones") == "0100");
}

TEST_CASE("every legal move can be set out by hand, and is the move that is played") {
    for (const Position& position : small_positions(2, 6)) {
        for (std::size_t pile = 0; pile < position.size(); ++pile) {
            for (Count leaves = 0; leaves < position[pile]; ++leaves) {
                State state{.source = deck::OpenLesson(lesson_named("columns"), Piles(position))};
                apply(state, SetMode{deck::Mode::play});
                for (const int bit : bits_of(position[pile])) apply(state, Fill{{pile, bit}, 0});
                for (const int bit : bits_of(leaves)) apply(state, Fill{{pile, bit}, 1});
                apply(state, Submit{});
                CHECK(state.piles()[pile] == leaves);
            }
        }
    }
}

TEST_CASE("a match on the bundles is fit to show on any position, with a move half made") {
    for (const Position& position : awkward_positions()) {
        Stage stage("columns", position);
        stage.run({SetMode{deck::Mode::play}});
        if (!stage.state().is_users_turn()) continue;
        INFO(position.size(), " piles up to ", stage.state().piles().tallest());
        const auto panel = std::get<BundlesPanel>(stage.state().work().value());
        const auto row = std::ranges::find_if(
            panel.rows, [](const BundleRow& each) { return each.pile && each.value > 0; });
        for (const Command& command : std::vector<Command>{
                 Hint{},
                 Press{{static_cast<std::size_t>(row - panel.rows.begin()), top_bit(row->value)}},
                 Submit{}}) {
            stage.run({command});
            const auto faults = faults_in(stage.picture(), stage.fonts);
            CHECK_MESSAGE(faults.empty(), fmt::format("{}", fmt::join(faults, "; ")));
        }
        CHECK(stage.state().index() == 1);
    }
}

}  // namespace nimstep::test
