#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <utility>

#include "core/lessons/proof/chapters.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/reasoning_motion.hpp"

namespace nimstep::lessons {
using namespace trace;
namespace {

constexpr std::size_t most_piles = 4;
constexpr Count most_stones = 7;

/// After this many positions the method is plain, and the rest are labelled at once.
constexpr std::size_t most_worked = 5;

struct Node {
    Position piles;                    ///< Sorted, since their order changes nothing.
    std::vector<std::size_t> options;  ///< The nodes that one move reaches.
    bool won = false;
};

struct Search {
    Piles own;
    bool borrowed = false;
    std::vector<Node> nodes;  ///< From the empty board back to the start.
    Prose cost;

    std::size_t start() const { return nodes.size() - 1; }
};

Count stones_in(const Position& piles) { return std::reduce(piles.begin(), piles.end(), Count{0}); }

bool is_trivial(const Piles& piles) {
    return piles.size() <= most_piles && piles.tallest() <= 1 && stones_in(piles.position()) <= 1;
}

std::string label(Position piles) {
    std::erase(piles, 0);
    return piles.empty() ? "empty" : with_commas(piles);
}

std::set<Position> options_of(const Position& piles) {
    std::set<Position> options;
    for (std::size_t i = 0; i < piles.size(); ++i) {
        for (Count leaves = 0; leaves < piles[i]; ++leaves) {
            Position option = piles;
            option[i] = leaves;
            std::ranges::sort(option);
            options.insert(option);
        }
    }
    return options;
}

/// Every position that play can reach, labelled from the rules alone.
std::vector<Node> explore(Position start) {
    std::ranges::sort(start);
    std::vector<Node> nodes{{start}};
    const auto find = [&](const Position& piles) {
        return std::ranges::find(nodes, piles, &Node::piles);
    };
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        for (const Position& option : options_of(nodes[i].piles)) {
            if (find(option) == nodes.end()) nodes.push_back({option});
        }
    }
    std::ranges::sort(
        nodes, {}, [](const Node& node) { return std::pair(stones_in(node.piles), node.piles); });
    for (Node& node : nodes) {
        for (const Position& option : options_of(node.piles)) {
            node.options.push_back(static_cast<std::size_t>(find(option) - nodes.begin()));
            node.won = node.won || !find(option)->won;
        }
    }
    return nodes;
}

/// Each pile can stand at any size from 0 to its own.
std::string reachable_positions(const Piles& piles) {
    double digits = 0;
    Count product = 1;
    for (std::size_t i = 0; i < piles.size(); ++i) {
        digits += std::log10(static_cast<double>(piles[i]) + 1);
        product *= piles[i] + 1;
    }
    if (digits < 15) return counted(product, "position");
    return fmt::format("about {} positions", power(10, static_cast<Count>(std::round(digits))));
}

const char* verdict(const Node& node) { return node.won ? "won" : "lost"; }
Role role_of(const Node& node) { return node.won ? Role::odd : Role::even; }

/// The first `known` nodes are labelled.
GraphPanel graph_of(const Search& search, std::size_t known, std::optional<std::size_t> current) {
    const Count total = stones_in(search.nodes.back().piles);
    GraphPanel graph{.current = current};
    for (Count taken = 0; taken <= total; ++taken)
        graph.levels.push_back(counted(total - taken, "stone"));
    for (std::size_t i = 0; i < search.nodes.size(); ++i) {
        const Node& node = search.nodes[i];
        graph.nodes.push_back(
            {label(node.piles), static_cast<std::size_t>(total - stones_in(node.piles)),
             i < known ? verdict(node) : "", i < known ? role_of(node) : Role::plain, i});
        for (const std::size_t option : node.options) {
            const bool wins = i < known && !search.nodes[option].won;
            const Role lit = wins ? Role::odd : Role::focus;
            graph.edges.push_back({i, option, i == current ? lit : Role::dimmed});
        }
    }
    return graph;
}

GraphPanel graph_with_sums(const Search& search) {
    GraphPanel graph = graph_of(search, search.nodes.size(), std::nullopt);
    for (std::size_t i = 0; i < search.nodes.size(); ++i)
        graph.nodes[i].caption += fmt::format(" · {}", Piles(search.nodes[i].piles).nim_sum());
    return graph;
}

Step show_search(const Search& search, std::size_t known, std::optional<std::size_t> current,
                 Prose narration) {
    const std::size_t shown = current.value_or(search.start());
    const Node& node = search.nodes[shown];
    const Piles piles(node.piles);
    PilesPanel stones = stones_of(piles);
    stones.tallest = search.nodes.back().piles.back();
    stones.badge_role = shown < known ? role_of(node) : Role::plain;
    const char* const why = node.options.empty() ? "no move: lost"
                            : node.won           ? "a move to lost: won"
                                                 : "all to won: lost";
    stones.badge = Prose{{shown < known ? why : "won or lost?", stones.badge_role}};
    return {.narration = std::move(narration),
            .panels = {stones, graph_of(search, known, current)},
            .piles = piles};
}

Step map(const Search& search) {
    const std::string name = label(search.nodes.back().piles);
    const std::string which =
        search.borrowed ? fmt::format("Your game is too {} for this, so [focus:borrow {}]",
                                      is_trivial(search.own) ? "small" : "big", name)
                        : fmt::format("Take your game, [focus:{}]", name);
    return show_search(
        search, 0, std::nullopt,
        say("Now check with no XOR at all. {}.\nEach box is a position, with its piles "
            "sorted, and each arrow is a move.",
            which));
}

Step last_position(const Search& search) {
    return show_search(
        search, 1, 0,
        say("Label each box won or lost for the player about to move.\nStart at the end: "
            "the empty board has no move, so it is [even:lost]."));
}

Step look(const Search& search, std::size_t i) {
    const Node& node = search.nodes[i];
    return show_search(
        search, i, i,
        say("{} [focus:{}]. Follow its {}.\nEach move leads to a box that is already "
            "labelled, with the opponent to play.",
            i == search.start() ? "Last comes the start," : "Next comes", label(node.piles),
            node.options.size() == 1 ? "arrow" : counted(node.options.size(), "arrow")));
}

std::string reason(const Search& search, const Node& node) {
    for (const std::size_t option : node.options) {
        if (search.nodes[option].won) continue;
        return fmt::format("Moving to {} hands the opponent a lost position.",
                           option == 0 ? "the empty board" : label(search.nodes[option].piles));
    }
    return "Every move from it hands the opponent a won position.";
}

/// One lost option is enough to win, and it takes all of them to lose.
std::vector<Act> labelling(const Search& search, std::size_t i) {
    std::vector<std::size_t> reasons = search.nodes[i].options;
    const auto lost = std::ranges::find_if(
        reasons, [&](std::size_t option) { return !search.nodes[option].won; });
    if (lost != reasons.end()) reasons = {*lost};
    return labels_back_to(i, reasons);
}

Step judge(const Search& search, std::size_t i) {
    const Node& node = search.nodes[i];
    const std::vector<Panel> undecided = look(search, i).panels;
    Step step = show_search(search, i + 1, i,
                            say("{}\nSo {} is {}.", reason(search, node), label(node.piles),
                                node.won ? "[odd:won]: one such move is enough" : "[even:lost]"));
    step.beats = {{undecided, labelling(search, i)}};
    step.question =
        either(say("Is [focus:{}] won or lost for the player to move?", label(node.piles)), "Won",
               "Lost", node.won, reason(search, node))
            .over(undecided);
    return step;
}

Step look_early(const Search& search, std::size_t round) { return look(search, round + 1); }
Step judge_early(const Search& search, std::size_t round) { return judge(search, round + 1); }
Step look_at_start(const Search& search) { return look(search, search.start()); }
Step judge_start(const Search& search) { return judge(search, search.start()); }

Step the_rest(const Search& search) {
    Step step = show_search(
        search, search.start(), std::nullopt,
        say("Carry on backwards by the same rule.\nA box is [odd:won] if some arrow leads "
            "to a lost box, and [even:lost] if none does."));
    for (std::size_t i = most_worked + 1; i < search.start(); ++i)
        step.beats.push_back({show_search(search, i, i, {}).panels, labelling(search, i), 0.4F});
    return step;
}

Step beside_sums(const Search& search, const Piles& piles, Prose narration) {
    return {.narration = std::move(narration),
            .panels = {stones_of(piles), graph_with_sums(search)},
            .piles = piles};
}

Step compare(const Search& search) {
    Step step =
        beside_sums(search, Piles(search.nodes.back().piles),
                    say("Now write each box's nim-sum after its label.\nThe [even:lost] boxes "
                        "are exactly those with [even:nim-sum 0]. The slow way agrees."));
    std::vector<Act> zeros;
    for (std::size_t i = 0; i < search.nodes.size(); ++i) {
        if (!search.nodes[i].won) zeros.push_back(act::point(keys::node(i)));
    }
    step.beats = {{step.panels, zeros, 1.8F}};
    return step;
}

Step closing(const Search& search) {
    Step step = captioned(
        beside_sums(search, search.own, search.cost), 1,
        say("A search labels [focus:every position]. The nim-sum needs [focus:one XOR a pile]."));
    step.offer = next_offer(search.own, {{{3, 4, 5}, "the first player does the balancing"},
                                         {{2, 2}, "balancing is just copying"},
                                         {{1000, 2000, 3000}, "search has billions to visit"}});
    return step;
}

bool can_be_drawn(const Piles& piles) {
    if (piles.size() > most_piles || piles.tallest() > most_stones) return false;
    return !is_trivial(piles) && stones_in(piles.position()) <= most_stones;
}

}  // namespace

Chapter solve_the_slow_way(const Piles& piles) {
    const bool borrowed = !can_be_drawn(piles);
    const std::vector<Node> nodes = explore(borrowed ? Position{1, 2, 3} : piles.position());
    const Search search{
        .own = piles,
        .borrowed = borrowed,
        .nodes = nodes,
        .cost = say("A search {} [focus:{}].\nThe nim-sum gives the same verdict with [focus:{}], "
                    "one for each pile.",
                    borrowed ? "of your own game may visit" : "had to label",
                    borrowed ? reachable_positions(piles) : counted(nodes.size(), "position"),
                    counted(piles.size(), "XOR"))};
    const std::size_t between = search.start() - 1;
    return {"graph",
            "The slow way agrees",
            {once("graph/map", map, search), once("graph/end", last_position, search),
             repeat("graph", std::min(between, most_worked),
                    {each("look", look_early, search), each("label", judge_early, search)}),
             only_if(between > most_worked, once("graph/rest", the_rest, search)),
             once("graph/start/look", look_at_start, search),
             once("graph/start/label", judge_start, search), once("graph/compare", compare, search),
             once("closing", closing, search)}};
}

}  // namespace nimstep::lessons
