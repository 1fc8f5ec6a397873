#include "core/games/sum_game.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/base/error.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "tests/core/minimax.hpp"
#include "tests/core/splits.hpp"

namespace nimstep::test {
using namespace games;

namespace {

/// Whether a move may take `taken` stones and leave `a` and `b`, where a >= b and 0 is no pile.
using Law = bool (*)(Count taken, Count a, Count b);

/// Each is written from the game's description, with no octal digits and no Grundy values.
const std::map<std::string, Law>& laws() {
    // clang-format off
    static const std::map<std::string, Law> all{
        {"nim", [](Count t, Count, Count b) { return t > 0 && b == 0; }},
        {"subtract:1,2,3", [](Count t, Count, Count b) { return t >= 1 && t <= 3 && b == 0; }},
        {"subtract:1,3,4", [](Count t, Count, Count b) { return (t == 1 || t == 3 || t == 4) && b == 0; }},
        {"subtract:3,4", [](Count t, Count, Count b) { return (t == 3 || t == 4) && b == 0; }},
        {"squares", [](Count t, Count, Count b) { return (t == 1 || t == 4 || t == 9) && b == 0; }},
        {"kayles", [](Count t, Count, Count) { return t == 1 || t == 2; }},
        // A pawn goes, and so do its neighbours: one at the end of a row, and two within it.
        {"dawson", [](Count t, Count a, Count b) { return (t == 1 && a == 0) || (t == 2 && b == 0) || t == 3; }},
        {"grundy", [](Count t, Count a, Count b) { return t == 0 && b > 0 && a != b; }},
        {"lasker", [](Count t, Count, Count b) { return (t > 0) != (b > 0); }},
        {"octal:0.6", [](Count t, Count a, Count) { return t == 1 && a > 0; }},
        {"octal:0.52", [](Count t, Count a, Count b) { return t == 1 ? a == 0 || b > 0 : t == 2 && a > 0 && b == 0; }},
        {"octal:4.01", [](Count t, Count a, Count b) { return (t == 0 && b > 0) || (t == 2 && a == 0); }},
        {"octal:0.0", [](Count, Count, Count) { return false; }},
    };
    // clang-format on
    return all;
}

using Names = std::vector<std::string>;
using Table = std::multiset<std::pair<Count, std::string>>;  ///< Piles, each with its rule.

/// Every way to leave at most two piles, legal or not.
std::vector<Option> ways_to_leave(Count pile) {
    std::vector<Option> all;
    for (Count a = 0; a <= pile; ++a) {
        for (Count b = 0; b <= std::min(a, pile - a); ++b) all.push_back(left_as(a, b));
    }
    return all;
}

bool is_lawful(const std::string& rule, Count pile, const Option& left) {
    return laws().at(rule)(pile - left.first - second_of(left), left.first, second_of(left));
}

/// Plays out whole positions, and knows nothing of how sums behave.
class TableSearch {
public:
    bool first_player_wins(const Table& table) {
        if (const auto known = wins_.find(table); known != wins_.end()) return known->second;
        for (const auto& pile : table) {
            for (const Option& left : ways_to_leave(pile.first)) {
                if (!is_lawful(pile.second, pile.first, left)) continue;
                Table next = table;
                next.erase(next.find(pile));
                for (const Count part : {left.first, second_of(left)}) {
                    if (part > 0) next.emplace(part, pile.second);
                }
                if (!first_player_wins(next)) return wins_[table] = true;
            }
        }
        return wins_[table] = false;
    }

private:
    std::map<Table, bool> wins_;
};

Table piles_and_rules(const SumGame& game) {
    Table table;
    for (std::size_t i = 0; i < game.piles().size(); ++i) {
        if (game.piles()[i] > 0) table.emplace(game.piles()[i], game.rule(i).name);
    }
    return table;
}

SumGame game_of(const Names& names, Position piles) {
    std::vector<Rule> rules;
    for (const std::string& name : names) rules.push_back(read_rule(name));
    return sum_game(Piles(std::move(piles)), rules);
}

void check_against(TableSearch& search, const SumGame& game) {
    const Solution solution = game.solve();
    REQUIRE(solution.first_player_wins == search.first_player_wins(piles_and_rules(game)));
    REQUIRE(solution.move.has_value() == solution.first_player_wins);
    if (const auto& move = solution.change()) {
        const Count pile = game.piles()[move->index];
        REQUIRE(move->leaves + second_of(option_of(*move)) <= pile);
        CHECK(is_lawful(game.rule(move->index).name, pile, option_of(*move)));
        CHECK_FALSE(search.first_player_wins(piles_and_rules(game.changed(*move))));
    }
}

std::vector<Change> winning_moves(const SumGame& game) {
    std::vector<Change> moves;
    for (std::size_t i = 0; i < game.piles().size(); ++i) {
        for (const Option& left : ways_to_leave(game.piles()[i])) {
            const Change move = change_to(i, left);
            if (game.allows(move) && !game.changed(move).solve().first_player_wins)
                moves.push_back(move);
        }
    }
    return moves;
}

}  // namespace

TEST_CASE("each rule allows and lists just the moves of its description") {
    for (const auto& law : laws()) {
        INFO(law.first);
        const Rule rule = read_rule(law.first);
        for (Count pile = 0; pile < 16; ++pile) {
            std::vector<Option> lawful;
            for (const Option& left : ways_to_leave(pile)) {
                if (is_lawful(law.first, pile, left)) lawful.push_back(left);
                CHECK(rule.allows(pile, left) == is_lawful(law.first, pile, left));
            }
            CHECK(std::ranges::is_permutation(rule.options(pile, 1000), lawful));
            CHECK_FALSE(rule.allows(pile, {pile + 1}));
            CHECK_FALSE(rule.allows(pile, left_as(1, ~Count{0})));
        }
    }
}

TEST_CASE("under each rule, the verdict and the move agree with minimax") {
    for (const auto& law : laws()) {
        INFO(law.first);
        TableSearch search;
        SumGame game = game_of({law.first}, {});
        for (const auto& positions : {small_positions(3, 6), small_positions(2, 11)}) {
            for (const Position& piles : positions) {
                game = SumGame(Piles(piles), game.tables());
                check_against(search, game);
            }
        }
    }
}

TEST_CASE("piles under two different rules agree with minimax") {
    TableSearch search;
    for (const auto& one : laws()) {
        for (const auto& other : laws()) {
            if (one.first >= other.first) continue;
            INFO(one.first, " beside ", other.first);
            SumGame game = game_of({one.first, other.first}, {0, 0});
            for (const Position& piles : small_positions(2, 6)) {
                if (piles.size() < 2) continue;
                game = SumGame(Piles(piles), game.tables());
                check_against(search, game);
            }
        }
    }
}

TEST_CASE("a sum is over when no pile has a move") {
    CHECK(game_of({"grundy"}, {0, 1, 2}).is_over());
    CHECK_FALSE(game_of({"grundy"}, {2, 3}).is_over());
    CHECK(game_of({"subtract:3,4", "nim"}, {2, 0}).is_over());
}

TEST_CASE("a sum takes one rule, or one for each pile") {
    CHECK_THROWS_AS(game_of({"nim", "kayles"}, {1, 2, 3}), BadInput);
    CHECK_THROWS_AS(game_of({}, {1}), BadInput);
}

TEST_CASE("sums agree with published samples") {
    const auto wins = [](const std::string& rule, Position piles) {
        return game_of({rule}, std::move(piles)).solve().first_player_wins;
    };
    // CSES, Nim Game II.
    CHECK(wins("subtract:1,2,3", {5, 7, 2, 5}));
    CHECK(wins("subtract:1,2,3", {4, 1}));
    CHECK_FALSE(wins("subtract:1,2,3", {4, 4, 4}));
    // CSES, Grundy's Game.
    CHECK(wins("grundy", {6}));
    CHECK_FALSE(wins("grundy", {7}));
    CHECK(wins("grundy", {8}));
    // LeetCode 292.
    CHECK_FALSE(wins("subtract:1,2,3", {4}));
}

TEST_CASE("a smaller pile of the right value may be out of reach") {
    CHECK(game_of({"subtract:3,4"}, {6}).solve().change() == Change{0, 2});
}

TEST_CASE("it is the values that XOR, not the sizes") {
    CHECK(winning_moves(game_of({"subtract:1,2,3"}, {1, 5})).empty());
}

TEST_CASE("a winning move may raise the value of a pile") {
    CHECK(winning_moves(game_of({"subtract:1,3,4"}, {6, 5})) ==
          std::vector<Change>{{0, 5}, {1, 4}});
    CHECK(game_of({"subtract:1,3,4"}, {6, 5}).winning_moves() ==
          std::vector<Move>{Change{0, 5}, Change{1, 4}});
}

TEST_CASE("on huge piles, the move is legal and leaves a nim-sum of 0") {
    for (const char* rule :
         {"nim", "lasker", "kayles", "dawson", "subtract:1,3,4", "octal:0.156"}) {
        INFO(std::string(rule));
        SumGame game = game_of({rule}, {~Count{0} - 1});
        for (const Count base : {Count{1'000'000'000'000'000'000}, ~Count{0} - 50}) {
            for (Count step = 0; step < 50 * 50; ++step) {
                game = SumGame(Piles(Position{base + step / 50, base + step % 50}), game.tables());
                const Solution solution = game.solve();
                REQUIRE(solution.move.has_value() == (solution.nim_sum != 0));
                if (const auto& move = solution.change()) {
                    REQUIRE(game.allows(*move));
                    REQUIRE(game.changed(*move).values().nim_sum() == 0);
                }
            }
        }
    }
}

}  // namespace nimstep::test
