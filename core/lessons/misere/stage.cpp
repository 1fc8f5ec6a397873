#include "core/lessons/misere/stage.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/play_out.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::lessons::last_stone {
using namespace games;
using namespace trace;
namespace {

std::string why(const Example& example) {
    if (example.large > 1) {
        return fmt::format("With several large piles it is as in Nim, and the nim-sum is {}0.",
                           example.solution.nim_sum == 0 ? "" : "not ");
    }
    if (example.large == 1)
        return "With one large pile, the first player can leave an odd count of 1s.";
    if (example.ones == 0) return "No stone is left, so the other player must have taken the last.";
    return fmt::format("The count of 1s is {}, so the last stone falls to the {} player.",
                       example.ones % 2 == 0 ? "even" : "odd", player(example.ones - 1));
}

}  // namespace

Example::Example(const Piles& start, bool is_borrowed)
    : piles(start),
      borrowed(is_borrowed),
      large(misere::count_large(start)),
      solution(misere::solve(start)),
      move(solution.change().value_or(Change{})) {
    for (std::size_t i = 0; i < piles.size(); ++i) {
        if (piles[i] != 1) continue;
        if (ones == 0) first_one = i;
        ++ones;
    }
}

ListPanel cases_of(std::size_t large, std::size_t known) {
    const std::array<std::pair<const char*, const char*>, 3> cases{{
        {"No large pile", "an odd count of 1s loses"},
        {"One large pile", "leave an odd count of 1s"},
        {"Several large piles", "play as in Nim"},
    }};
    ListPanel list{.heading = "Large: 2 stones or more",
                   .current = std::min<std::size_t>(large, 2),
                   .slots = cases.size()};
    for (const auto& [name, rule] : cases) {
        const std::size_t index = list.entries.size();
        list.entries.push_back({std::to_string(index),
                                std::to_string(index + 1),
                                {{name}},
                                {index < known ? Span{rule, Role::focus} : Span{"?"}}});
    }
    return list;
}

Step show(const Piles& piles, Prose narration, ListPanel cases, const Spotlight& light) {
    return {.narration = std::move(narration),
            .panels = {std::move(cases), stones_of(piles, light), columns_of(piles, light)},
            .piles = piles};
}

Step pointing_at_large(Step step) {
    std::vector<Act> acts;
    for (const Pile& pile : step.panel<PilesPanel>()->piles) {
        if (pile.size > 1) acts.push_back(act::point(keys::pile_size(pile.index)));
    }
    acts.push_back(
        act::point(keys::list_entry(std::to_string(step.panel<ListPanel>()->current.value()))));
    step.beats = {{step.panels, std::move(acts), 1.6F}};
    return step;
}

Prose verdict(const Example& example) {
    return say("{}\nSo the first player {}.", why(example),
               example.solution.first_player_wins ? "[odd:wins]" : "[even:loses]");
}

Step decided(const Example& example, Step step) {
    auto& stones = panel_in<PilesPanel>(step.panels);
    const bool wins = example.solution.first_player_wins;
    stones.badge_role = wins ? Role::odd : Role::even;
    stones.badge = {{"first player "}, {wins ? "wins" : "loses", stones.badge_role}};
    return step;
}

Question who_wins(const Example& example) {
    return either(say("The last stone loses. Who wins from here, with best play?"), "First player",
                  "Second player", example.solution.first_player_wins, why(example));
}

Question switch_question(const Piles& piles, const Change& move) {
    return {.ask = say("To win, how many stones should stay in [focus:pile {}]?", move.index),
            .accepted = {move.leaves},
            .mistakes = {{move.leaves ^ 1U,
                          "That is Nim's move. It leaves an even count of 1s, so "
                          "the last stone would be yours."}},
            .otherwise = "Leave 0 or 1. If the pile stays large, your opponent gets this choice.",
            .clicks = by_taking(piles, move.index, Counting::kept)};
}

}  // namespace nimstep::lessons::last_stone
