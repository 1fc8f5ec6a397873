// Won or lost settles one pile, and is too little to know about two.

#include <algorithm>

#include "core/games/grundy/rule_text.hpp"
#include "core/lessons/grundy/stage.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/xor_motion.hpp"

namespace nimstep::lessons::embedded {
extern const std::string_view outcomes_py, outcomes_cpp, outcomes_js, last_loses_py, last_loses_cpp,
    last_loses_js;
}

namespace nimstep::lessons::grundy {
using namespace trace;
namespace {

constexpr Count labelled_singly = 5;
constexpr Count largest_paired = 16;

ValuesPanel outcomes_of(const Topic& topic, Count known) {
    ValuesPanel panel = values_of(topic, 0);
    panel.row_name = "mover";
    for (Count n = 0; n < known; ++n)
        panel.cells[as_index(n)] = {n, outcome(topic.value(n)), balance(topic.value(n))};
    return panel;
}

Step opening(const Topic& topic) {
    constexpr std::size_t longest_spoken = 52;
    const std::string words = games::in_words(topic.rule());
    ValuesPanel panel = outcomes_of(topic, 0);
    add_moves(panel, topic, topic.last, topic.options(topic.last), false);
    if (!topic.is_misere()) append(panel.note, "\nWhoever has no move loses.", Role::plain);
    return {.narration = say("Two players take turns to {}.\nWhoever {} loses. [focus:Who "
                             "wins a pile of {}?]",
                             words.size() <= longest_spoken ? words : "move by the rule above",
                             topic.is_misere() ? "moves last" : "cannot move", topic.pile),
            .panels = {stones_with({topic.pile}, say("[focus:who wins?]")), panel},
            .piles = Piles({topic.pile})};
}

Prose why_labelled(const Topic& topic, Count n) {
    if (topic.is_misere() && topic.options(n).empty()) {
        return say(
            "A pile of {} has no move, so the opponent has made the last one.\nThat is "
            "[odd:won] for the player whose turn it is.",
            n);
    }
    if (n == 0) {
        return say(
            "Start small. With no stones there is no move.\nSo a pile of 0 is [even:lost] "
            "for the player whose turn it is.");
    }
    if (topic.options(n).empty())
        return say("The rule allows no move from a pile of {}.\nSo that is [even:lost] too.", n);
    if (topic.value(n) == 0) {
        return say(
            "Every move from {0} hands the opponent a position that is won.\nSo a pile of "
            "{0} is [even:lost].",
            n);
    }
    const games::Option move = topic.table->option_down_to(n, 0);
    return say(
        "From {0} you can {1}.\nThat is lost for the opponent{2}, so a pile of {0} is "
        "[odd:won].",
        n, move_phrase(n, move), move.splits() ? ", as playing it out shows" : "");
}

Prose reason_note(const Topic& topic, Count n) {
    if (topic.options(n).empty())
        return say("\nThere is no move, so {} is {}.", n,
                   topic.is_misere() ? "[odd:won]" : "[even:lost]");
    return topic.value(n) == 0 ? say("\nEvery move leads to [odd:won], so {} is [even:lost].", n)
                               : say("\nA move leads to [even:lost], so {} is [odd:won].", n);
}

/// Pile `n` in hand with its moves, and the first `known` labelled.
ValuesPanel labelling(const Topic& topic, Count n, Count known) {
    ValuesPanel panel = outcomes_of(topic, known);
    if (known <= n) panel.cells[as_index(n)] = {n, "?", Role::focus};
    add_moves(panel, topic, n, topic.options(n), false);
    for (SplitOption& split : panel.splits)
        split.working = outcome(topic.table->of(option_of(split)));
    if (known > n) std::ranges::copy(reason_note(topic, n), std::back_inserter(panel.note));
    return panel;
}

/// One lost option is enough to win, and it takes all of them to lose.
Beat reasons_for_label(const Topic& topic, Count n, float stretch) {
    const ValuesPanel panel = labelling(topic, n, n);
    const bool won = topic.value(n) != 0;
    std::vector<Act> acts;
    for (const Count left : panel.reached) {
        if (!won || topic.value(left) == 0)
            acts.push_back(entry_along_arc(n, left, keys::cell_entry(n)));
    }
    for (std::size_t i = 0; i < panel.splits.size(); ++i) {
        if (!won || panel.splits[i].working == outcome(0))
            acts.push_back(act::copy(keys::split_value(i), keys::cell_entry(n)));
    }
    if (won && !acts.empty()) acts.resize(1);
    // What is lost for the opponent is won here, so each entry turns over on the way.
    for (Act& each : acts) each.turns = true;
    if (acts.empty()) acts.push_back(act::flip(keys::cell_entry(n)));
    return {{panel}, std::move(acts), stretch};
}

Step label(const Topic& topic, std::size_t n) {
    Step step{.narration = why_labelled(topic, n),
              .panels = {labelling(topic, n, n + 1)},
              .beats = {reasons_for_label(topic, n, 1.1F)}};
    if (n < 2) return step;
    const bool won = topic.value(n) != 0;
    step.question = either(say("Is a [focus:pile of {}] won or lost for the player to move?", n),
                           "Won", "Lost", won,
                           won ? "One move to a lost position is enough, and there is one."
                               : "No move from it leaves the opponent a lost position.")
                        .over({labelling(topic, n, n)});
    return step;
}

Step label_the_rest(const Topic& topic) {
    constexpr Count shown_singly = 3;
    Step step{.narration = say("And so on: a pile is [odd:won] if some move leaves a [even:lost] "
                               "position, and lost if none does.\nThat settles one pile. {}",
                               topic.is_misere() ? "With this ending, piles have no values to XOR."
                                                 : "But is it enough for two?"),
              .panels = {labelling(topic, topic.last, topic.last + 1)}};
    for (Count n = labelled_singly; n < labelled_singly + shown_singly; ++n) {
        step.beats.push_back(reasons_for_label(topic, n, 0.5F));
        const bool is_last = n + 1 == labelled_singly + shown_singly;
        step.beats.push_back({{labelling(topic, n, n + 1)}, {}, is_last ? 1.8F : 0.6F});
    }
    return step;
}

Step in_code(const Topic& topic) {
    using namespace embedded;
    static const auto usual = listings_of(outcomes_py, outcomes_cpp, outcomes_js);
    static const auto misere = listings_of(last_loses_py, last_loses_cpp, last_loses_js);
    const auto& listings = topic.is_misere() ? misere : usual;
    return {.narration = say(
                "In code, that is a table of true and false, filled from the smallest pile up.\n"
                "For one pile it is all that you need."),
            .panels = {CodePanel{.listings = listings,
                                 .result = say("[odd:won] is true, [even:lost] is false")},
                       labelling(topic, topic.last, topic.last + 1)}};
}

/// Two won piles, with a move from the larger to the smaller.
struct Pair {
    Topic topic;
    Count small = 0;
    Count large = 0;
};

std::optional<Pair> find_pair(const Topic& topic) {
    for (Count large = 2; large <= std::min(topic.last, largest_paired); ++large) {
        for (Count small = 1; small < large; ++small) {
            if (topic.value(small) != 0 && topic.value(large) != 0 &&
                topic.rule().allows(large, {small})) {
                return Pair{topic, small, large};
            }
        }
    }
    return std::nullopt;
}

/// Beside the stones, there is room for the words of only the first few piles.
ValuesPanel first_outcomes(const Pair& pair) {
    constexpr Count last_with_room = 8;
    ValuesPanel panel = outcomes_of(pair.topic, pair.topic.last + 1);
    panel.cells.resize(as_index(std::max(pair.large, last_with_room) + 1));
    return panel;
}

/// The first player moves in one of two equal piles, and the second copies. Then both are put back.
std::vector<Beat> copying(const Pair& pair, std::vector<Panel> panels) {
    Storyboard board(std::move(panels));
    const Count leaves = pair.topic.table->option_down_to(pair.small, 0).first;
    for (const std::size_t pile : {0, 1}) {
        board.panel<PilesPanel>().badge =
            pile == 0 ? say("first player moves") : say("second player copies");
        if (pile == 1) {
            board.play({}, 0.5F);
            board.panel<PilesPanel>().piles[pile].target = leaves;
        }
        take_stones(board, pile, leaves, 1.2F);
    }
    board.play({act::point(keys::badge())}, 1.2F);
    board.play();
    return std::move(board).beats();
}

Step twins(const Pair& pair) {
    PilesPanel stones = stones_with({pair.small, pair.small}, say("won + won = [even:lost]"));
    stones.tallest = pair.large;
    ValuesPanel panel = first_outcomes(pair);
    add_moves(panel, pair.topic, pair.small, pair.topic.options(pair.small), false);
    return {.narration =
                say("{} two won piles, {} and {}, and move in either one.\nThe second "
                    "player copies each move in the other pile, so the pair is "
                    "[even:lost].",
                    pair.topic.borrowed ? "Borrow the rule \"take 1, 3 or 4\". Set out" : "Set out",
                    pair.small, pair.small),
            .panels = {stones, panel},
            .beats = copying(pair, {stones, panel})};
}

Step unlike(const Pair& pair) {
    PilesPanel stones = stones_with({pair.small, pair.large}, say("won + won = [odd:won]"));
    stones.piles.back().target = pair.small;
    ValuesPanel panel = first_outcomes(pair);
    add_moves(panel, pair.topic, pair.large, {{pair.small}}, false);
    Storyboard board({stones, panel});
    std::ranges::copy(say("\nTwo won piles may be lost or won, so each needs [focus:a number]."),
                      std::back_inserter(panel.note));
    board.panel<PilesPanel>().piles.back().target.reset();
    board.panel<PilesPanel>().badge = say("won + won = [focus:?]");
    board.play({act::point(keys::pile_size(0)), act::point(keys::pile_size(1))});
    board.play();
    return {.narration = say("{0} and {1} are two won piles as well, but this pair is [odd:won]: "
                             "take {2} to leave {0} and {0}.\nSo won or lost is not enough. Each "
                             "pile needs [focus:a number].",
                             pair.small, pair.large, pair.large - pair.small),
            .panels = {stones, panel},
            .beats = std::move(board).beats()};
}

}  // namespace

Chapter won_or_lost(const Topic& topic) {
    std::optional<Pair> pair = find_pair(topic);
    if (!pair) pair = find_pair(borrowed_topic());
    return {"outcomes",
            "Won or lost",
            {once("opening", opening, topic),
             afresh(repeat("outcomes", labelled_singly, {each("label", label, topic)})),
             once("outcomes/rest", label_the_rest, topic),
             only_if(!topic.rule().can_split(), once("outcomes/code", in_code, topic)),
             only_if(!topic.is_misere(), afresh(once("outcomes/twins", twins, pair.value()))),
             only_if(!topic.is_misere(), once("outcomes/unlike", unlike, pair.value()))}};
}

}  // namespace nimstep::lessons::grundy
