#include "core/lessons/game_kinds.hpp"

#include <algorithm>
#include <numeric>

#include "core/games/chalkboard.hpp"
#include "core/games/disguise/coins.hpp"
#include "core/games/disguise/slide.hpp"
#include "core/games/disguise/staircase.hpp"
#include "core/games/graph/graph_game.hpp"
#include "core/games/misere_game.hpp"
#include "core/games/nim.hpp"
#include "core/games/wythoff.hpp"
#include "core/match/match_view.hpp"

namespace nimstep::lessons {

using namespace games;

namespace {

template <typename Kind, auto... Options>
// NOLINTNEXTLINE(performance-unnecessary-value-param): all kinds but one keep the piles.
SharedGame from_piles(Piles piles, std::span<const Rule> /*rules*/, const TableMaker& /*tables*/) {
    return std::make_shared<Kind>(std::move(piles), Options...);
}

SharedGame from_rules(Piles piles, std::span<const Rule> rules, const TableMaker& tables) {
    SumGame game = sum_game(std::move(piles), rules, tables);
    if (rules.front().misere)
        return std::make_shared<MisereGame>(game.piles(), game.tables().front());
    return std::make_shared<SumGame>(std::move(game));
}

SharedGame from_graph(Piles piles, std::span<const Rule> rules, const TableMaker& tables) {
    return std::make_shared<GraphGame>(
        graph_game(std::move(piles), rules.front(), tables.progress()));
}

Position as_places(Position numbers, std::span<const Rule> /*rules*/) {
    std::ranges::sort(numbers);
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    std::erase(numbers, 0);
    return numbers;
}

/// The rule must have its graph.
Position as_tokens(Position numbers, std::span<const Rule> rules) {
    const Graph& graph = *rules.front().graph;
    const auto label_for = [&](std::span<const Count> wanted) {
        const auto other =
            static_cast<Node>(std::reduce(wanted.begin(), wanted.end()) % graph.size());
        return graph.label(graph.find(wanted).value_or(other));
    };
    if (rules.front().script) {
        const std::span<const Count> position = label_for(numbers);
        return {position.begin(), position.end()};
    }
    if (rules.front().misere) numbers.resize(1);
    for (Count& number : numbers) number = label_for({&number, 1}).front();
    return numbers;
}

}  // namespace

namespace kinds {

constexpr GameKind plain_nim{from_piles<NimGame>, match::nim_view};
constexpr GameKind bundled_nim{from_piles<NimGame>, match::bundles_view};
constexpr GameKind misere_nim{from_piles<NimGame, Ending::last_stone_loses>, match::nim_view};
constexpr GameKind any_rules{from_rules, match::sum_view};
constexpr GameKind erasures{from_piles<Chalkboard>, match::chalkboard_view};
constexpr GameKind staircase{from_piles<Staircase>, match::staircase_view, nullptr, true};
constexpr GameKind slide{from_piles<SlidingCoins>, match::slide_view, as_places, true};
constexpr GameKind coins{from_piles<TurningCoins>, match::coins_view, as_places, true, true};
constexpr GameKind wythoff{from_piles<Wythoff>, match::wythoff_view, nullptr, true};
constexpr GameKind tokens{from_graph, match::graph_view, as_tokens, true};

}  // namespace kinds

}  // namespace nimstep::lessons
