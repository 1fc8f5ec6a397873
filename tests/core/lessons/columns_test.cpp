#include <doctest/doctest.h>

#include <set>

#include "core/base/wording.hpp"
#include "core/lessons/catalog.hpp"
#include "core/lessons/columns/stage.hpp"
#include "tests/core/minimax.hpp"
#include "tests/core/stage.hpp"
#include "tests/core/steps.hpp"

namespace nimstep::test {
using namespace games;
using namespace lessons;
using namespace trace;

namespace {

Trace columns_on(const Position& position) {
    return lesson_named("columns").build(Piles(position));
}

BundlesPanel bundles_at(const Trace& trace, std::string_view id) {
    return *step_of(trace, id).panel<BundlesPanel>();
}

std::multiset<Count> stones_in(const BundleRow& row) {
    std::multiset<Count> stones;
    for (const Bundle& bundle : row.bundles) {
        for (Count k = 0; k < bundle.stones; ++k) stones.insert(bundle.first + k);
    }
    return stones;
}

template <typename Check>
void for_every_won_position(const Check& check) {
    Minimax minimax;
    for (const Position& position : small_positions(3, 9)) {
        INFO(spelled(position));
        const std::vector<Change> moves = minimax.winning_moves(position);
        const Trace trace = columns_on(position);
        REQUIRE(trace.find("repair/take").has_value() == !moves.empty());
        if (!moves.empty()) check(position, trace, moves);
    }
}

}  // namespace

TEST_CASE("columns: no stone appears or vanishes until the move takes it") {
    for_every_won_position([](const Position& position, const Trace& trace, const auto& moves) {
        const std::size_t take = trace.find("repair/take").value();
        for (std::size_t index = trace.find("leftovers").value(); index < take; ++index) {
            const Step step = trace.at(index);
            if (step.place.id == "leftovers/addition") continue;  // It has bundles of its own.
            for (const BundleRow& row : step.panel<BundlesPanel>()->rows) {
                std::multiset<Count> all;
                for (Count k = 0; k < position[row.pile.value()]; ++k) all.insert(k);
                CHECK(stones_in(row) == all);
            }
        }
        const auto [pile, leaves, split_off] = moves.front();
        CHECK(stones_in(bundles_at(trace, "repair/take").rows[pile]).size() == leaves);
        CHECK(trace.at(take).piles == Piles(position).with(pile, leaves));
    });
}

TEST_CASE("columns: after the repair every bundle is whole and has exactly one partner") {
    for_every_won_position([](const Position&, const Trace& trace, const auto&) {
        const BundlesPanel panel = bundles_at(trace, "check");
        std::multiset<std::pair<std::size_t, int>> bundles;
        std::multiset<std::pair<std::size_t, int>> linked;
        for (std::size_t row = 0; row < panel.rows.size(); ++row) {
            for (const Bundle& bundle : panel.rows[row].bundles) {
                CHECK(bundle.stones == weight(bundle.bit));
                bundles.emplace(row, bundle.bit);
            }
        }
        for (const Partners& pair : panel.partners) {
            linked.insert({{pair.upper, pair.bit}, {pair.lower, pair.bit}});
        }
        CHECK(linked == bundles);
    });
}

TEST_CASE("columns: the piles and the size that are accepted are those that minimax allows") {
    for_every_won_position([](const Position&, const Trace& trace, const auto& moves) {
        std::vector<Count> piles;
        for (const Change& move : moves) piles.push_back(move.index);
        CHECK(step_of(trace, "repair/pile").question.value().accepted == piles);
        CHECK(step_of(trace, "repair/plan").question.value().accepted ==
              std::vector{moves.front().leaves});
    });
}

TEST_CASE("columns: a column is odd when an odd number of piles have a bundle in it") {
    for (const Position& position : small_positions(3, 7)) {
        const Trace trace = columns_on(position);
        for (std::size_t index = 0; index < trace.size(); ++index) {
            if (!trace.id_at(index).starts_with("pair/")) continue;
            const Step step = trace.at(index);
            const Count size = weight(step.panel<BundlesPanel>()->focus_bit);
            Count bundles = 0;
            for (const Count pile : position) bundles += pile / size % 2;
            const Question question = step.question.value();
            REQUIRE(question.accepted.size() == 1);
            CHECK(question.choices[question.accepted[0]].ends_with("odd") == (bundles % 2 == 1));
        }
    }
}

TEST_CASE("columns: the words allow for the pairs in piles that are folded away") {
    Position piles(38, 1);
    piles.insert(piles.end(), {2, 2});
    const Trace trace = columns_on(piles);
    std::size_t denials = 0;
    for (std::size_t i = 0; i < trace.size(); ++i) {
        const std::string said = plain_text(trace.at(i).narration);
        if (said.find("no bundle") == std::string::npos) continue;
        ++denials;
        CHECK(said.find("Besides any pairs set aside") != std::string::npos);
    }
    CHECK(denials == 1);
}

TEST_CASE("columns: no reply is promised after a move that takes the last stone") {
    const auto ends_the_game = [](const Position& position) {
        const Trace trace = columns_on(position);
        return plain_text(trace.at(trace.size() - 1).narration).starts_with("That took the last");
    };
    CHECK(ends_the_game({0, 7}));
    CHECK_FALSE(ends_the_game({7, 1, 1}));
}

TEST_CASE("columns: 6 is asked for as 4 + 2 while its stones are still loose") {
    const Trace trace = columns_on({13, 6, 8});
    const Question question = step_of(trace, "bundle/0/pile").question.value();
    CHECK(question.accepted == std::vector<Count>{0b0110});
    CHECK(question.objection(0b0100) == "A good start, but that leaves 2 stones loose.");
    CHECK(bundles_at(trace, "bundle/binary").rows[1].bundles.empty());
}

TEST_CASE("columns: 3 1 1 is paired again, so that the first pile holds both leftovers") {
    const Trace trace = columns_on({3, 1, 1});
    CHECK(bundles_at(trace, "repair/pile").partners == std::vector<Partners>{{0, 0, 1}});
    CHECK(bundles_at(trace, "repair/again").partners == std::vector<Partners>{{0, 1, 2}});
    CHECK_FALSE(trace.find("repair/break"));
}

TEST_CASE("columns: the largest bundle there can be makes one of every smaller size") {
    const columns::Repair repair(weight(63), ~Count{0});
    CHECK(repair.taken() == 1);
    CHECK(repair.bundles().size() == 64);
}

TEST_CASE("columns: in 13 6 8 a stone of the broken 2 travels under the leftover 1") {
    Stage stage("columns", {13, 6, 8});
    stage.go_to("repair/break");
    const float partner = stage.middle_of("stone/0/12").x;
    CHECK(stage.middle_of("stone/1/5").x < partner - 100);
    stage.go_to("repair/mend");
    CHECK(stage.middle_of("stone/1/5").x == doctest::Approx(partner));
    stage.go_to("repair/take");
    CHECK(find_item(stage.picture(), "stone/1/4") == nullptr);
}

}  // namespace nimstep::test
