// The disguises, Wythoff's game and graphs, against searches that know only their rules.

#include "core/games/disguise/coins.hpp"
#include "core/games/disguise/slide.hpp"
#include "core/games/disguise/staircase.hpp"
#include "core/games/graph/graph_game.hpp"
#include "core/games/graph/graph_text.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/games/random.hpp"
#include "core/games/wythoff.hpp"
#include "tests/core/games/search.hpp"

namespace nimstep::test {

using namespace games;

namespace {

std::set<Position> stair_moves(const Position& stairs) {
    std::set<Position> found;
    for (std::size_t i = 1; i < stairs.size(); ++i) {
        for (Position next = stairs; next[i] > 0; found.insert(next)) {
            --next[i];
            ++next[i - 1];
        }
    }
    return found;
}

std::set<Position> slide_moves(const Position& squares) {
    std::set<Position> found;
    for (std::size_t i = 0; i < squares.size(); ++i) {
        for (Position next = squares; --next[i] > (i == 0 ? 0 : squares[i - 1]);)
            found.insert(next);
    }
    return found;
}

Position places_in(Count row) {
    Position places;
    for (int bit = 0; bit < 16; ++bit) {
        if (has_bit(row, bit)) places.push_back(bit + 1);
    }
    return places;
}

std::set<Position> turning_moves(const Position& heads) {
    Count row = 0;
    for (const Count head : heads) row |= Count{1} << (head - 1);
    std::set<Position> found;
    for (const Count head : heads) {
        const Count turned = row ^ (Count{1} << (head - 1));
        found.insert(places_in(turned));
        for (Count other = 1; other < head; ++other)
            found.insert(places_in(turned ^ (Count{1} << (other - 1))));
    }
    return found;
}

std::set<Position> queen_moves(const Position& at) {
    std::set<Position> found;
    for (Count k = 1; k <= std::max(at[0], at[1]); ++k) {
        if (k <= at[0]) found.insert({at[0] - k, at[1]});
        if (k <= at[1]) found.insert({at[0], at[1] - k});
        if (k <= at[0] && k <= at[1]) found.insert({at[0] - k, at[1] - k});
    }
    return found;
}

/// Its nodes are numbered in no order.
std::vector<Arrow> random_arrows(Random& random) {
    std::vector<Arrow> arrows;
    const auto number = [](Count node) { return node * 5 % 7; };
    for (Count from = 0; from < 7; ++from) {
        arrows.push_back({number(from)});
        for (Count to = from + 1; to < 7; ++to) {
            if (random_between(random, 0, 2) == 0) arrows.push_back({number(from), number(to)});
        }
    }
    return arrows;
}

Search::Moves token_moves(const std::vector<Arrow>& arrows) {
    return [arrows](const Position& tokens) {
        std::set<Position> found;
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            for (const Arrow& arrow : arrows) {
                Position next = tokens;
                next[i] = arrow.to.value_or(0);
                if (arrow.to && arrow.from == tokens[i]) found.insert(next);
            }
        }
        return found;
    };
}

std::string arrows_of(const Game& game) {
    return graph_text(*game.rules().front().graph, "-", ",");
}

}  // namespace

TEST_CASE("the staircase agrees with search") {
    Search search(stair_moves);
    for (const Position& stairs : all_lists(5, 4)) search.check(Staircase(Piles(stairs)));
}

TEST_CASE("sliding and turning coins agree with search") {
    Search sliding(slide_moves);
    Search turning(turning_moves);
    for (Count row = 0; row < 512; ++row) {
        sliding.check(SlidingCoins(Piles(places_in(row))));
        turning.check(TurningCoins(Piles(places_in(row))));
    }
}

TEST_CASE("a board that cannot be is refused, and coins may come in any order") {
    check_refused([] { SlidingCoins(Piles({3, 5, 3})); }, "square 3 is given twice");
    check_refused([] { TurningCoins(Piles({0, 2})); }, "no place 0");
    check_refused([] { Staircase(Piles({~Count{0}, 1})); }, "limit of 2^64 − 1");
    check_refused([] { Wythoff(Piles({1, 2, 3})); }, "two piles, not 3");
    CHECK(SlidingCoins(Piles({7, 2, 5})).piles().position() == Position{2, 5, 7});
}

TEST_CASE("Wythoff's game agrees with search") {
    Search search(queen_moves);
    for (Count a = 0; a < 30; ++a) {
        for (Count b = 0; b < 30; ++b) search.check(Wythoff(Piles({a, b})));
    }
}

TEST_CASE("every other pair of Fibonacci numbers is lost, up to 64 bits, and its neighbours won") {
    // (1, 2), (3, 5), (8, 13)… They are where a ratio comes nearest to φ.
    for (Count a = 1, b = 2; true; a += b, b += a) {
        CHECK(wythoff::is_lost(a, b));
        CHECK(wythoff::smaller_lost_pile(b - a) == a);
        for (const Position& near : {Position{a + 1, b}, {a, b + 1}, {a + 1, b + 1}}) {
            const Wythoff game{Piles(near)};
            CHECK(std::ranges::count(game.winning_moves().value(), game.move_to(a, b).value()) ==
                  1);
        }
        if (b == 12'200'160'415'121'876'738U) break;
    }
    // By exact integer square roots: ⌊dφ⌋ is 2^64 − 2 at this d, and past 64 bits at the next.
    CHECK(wythoff::smaller_lost_pile(11'400'714'819'323'198'485U) == 18'446'744'073'709'551'614U);
    CHECK_FALSE(wythoff::smaller_lost_pile(11'400'714'819'323'198'486U));
    CHECK(Wythoff(Piles({~Count{0}, ~Count{0}})).solve().first_player_wins);
}

TEST_CASE("tokens on a graph agree with search, and so does one where the last move loses") {
    Random random(1);
    for (int round = 0; round < 20; ++round) {
        const std::vector<Arrow> arrows = random_arrows(random);
        Rule rule = graph_rule(Graph::of(arrows));
        Search normal(token_moves(arrows));
        for (const Position& tokens : all_lists(3, 7)) normal.check(GraphGame(Piles(tokens), rule));
        rule.misere = true;
        Search misere(token_moves(arrows), true);
        for (Count node = 0; node < 7; ++node) misere.check(GraphGame(Piles({node}), rule));
    }
}

TEST_CASE("a path of a million arrows is solved, and a cycle at its end is named" *
          doctest::test_suite("slow")) {
    constexpr Count length = 1'000'000;
    std::vector<Arrow> arrows;
    for (Count node = 0; node < length; ++node) arrows.push_back({node, node + 1});
    const Rule path = graph_rule(Graph::of(arrows));
    CHECK_FALSE(GraphGame(Piles({0}), path).solve().first_player_wins);
    CHECK(GraphGame(Piles({1}), path).solve().first_player_wins);
    arrows.push_back({length, length - 1});
    check_refused([&] { Graph::of(arrows); }, "cycle, 999999 -> 1000000 -> 999999");
}

TEST_CASE("arrows are read as people write them, and anything else is refused at its line") {
    const Graph plain = read_graph("0 1\n1 2\n7\n", "g");
    CHECK(read_graph("# mine\n 1->2 ;\n\n0 → 1  # first\n0,1\n7", "g") == plain);
    for (const char* const line :
         {"1 -2", "1 2 3", "a b", "1 ->", "1.5 2", "1 18446744073709551616"})
        check_refused([&] { read_graph(fmt::format("0 1\n{}\n", line), "g"); }, "g:2: ");
    check_refused([] { read_graph("4 4", "g"); }, "cycle, 4 -> 4");
    CHECK(read_graph("\"1\",\"2\"", "g") == read_graph("1 2", "g"));
    check_refused([] { read_graph("1,2\n2,#REF!", "g"); }, "g:2");
    check_refused([] { read_graph("# none\n", "g"); }, "has no arrow");
    check_refused([&] { GraphGame(Piles({3}), graph_rule(plain)); }, "no node 3");
}

TEST_CASE("drawing adds a node or an arrow, drawing again rubs it out, and a cycle is refused") {
    SharedGame game = std::make_shared<GraphGame>(Piles({0}), read_rule("graph:0"));
    game = game->edited(edit::Link{0, {}})->edited(edit::Link{})->edited(edit::Link{1, 2});
    CHECK(arrows_of(*game) == "0-1,1-2");
    check_refused([&] { game->edited(edit::Link{2, 0}); }, "cycle");
    CHECK(arrows_of(*game->edited(edit::Link{1, 2})) == "0-1,2");
    CHECK(game->edited(edit::Touch{2})->piles().position() == Position{0, 2});
    CHECK(game->edited(edit::Touch{0})->piles().size() == 0);
}

TEST_CASE("a node goes with its arrows and its tokens, and its neighbours stay") {
    const SharedGame game =
        GraphGame(Piles({1, 0, 1}), read_rule("graph:0-1,1-2")).edited(edit::RemoveNode{1});
    CHECK(arrows_of(*game) == "0,2");
    CHECK(game->piles().position() == Position{0});
    check_refused([&] { game->edited(edit::RemoveNode{0})->edited(edit::RemoveNode{2}); },
                  "needs a node");
}

}  // namespace nimstep::test
