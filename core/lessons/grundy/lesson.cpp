// A number for any pile: why won or lost is too little, the table, why mex, the pattern.

#include <algorithm>
#include <set>

#include "core/games/grundy/rule_text.hpp"
#include "core/games/sum_game.hpp"
#include "core/lessons/grundy/stage.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/reasoning_motion.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::lessons {
using namespace games;
using namespace trace;

namespace grundy {
namespace {

constexpr Count largest_value_in_a_tray = 16;

// Why mex.

/// The full table, with the moves from one pile and the mex that they give.
ValuesPanel worked(const Topic& topic, Count n, std::vector<Option> moves) {
    ValuesPanel panel = values_of(topic, topic.last + 1);
    add_moves(panel, topic, n, std::move(moves), true);
    panel.cells[as_index(n)].role = Role::focus;
    panel.mex = empty_tray(topic);
    panel.mex->seen = topic.seen_from(n);
    panel.mex->gap = topic.value(n);
    return panel;
}

PilesPanel nim_pile(Count value) {
    return stones_with({value}, say("a Nim pile of [focus:{}]", value));
}

/// The pile's value leaves the table, and becomes a Nim pile of that size.
Step as_a_nim_pile(Prose narration, const ValuesPanel& panel, const PilesPanel& stones) {
    Storyboard board({stones, panel});
    const Count value = stones.piles.front().size;
    board.panel<PilesPanel>().piles.front() = {.unknown = true};
    board.panel<PilesPanel>().badge = say("a Nim pile of [focus:?]");
    board.play({act::copy(keys::cell_entry(panel.current.value()), keys::pile_size(0))
                    .changing({keys::pile(0)})},
               1.3F);
    board.panel<PilesPanel>().piles.front() = {.size = value};
    board.panel<PilesPanel>().badge = stones.badge;
    if (stones.piles.front().target) board.play({}, 1.3F);
    return {.narration = std::move(narration),
            .panels = {stones, panel},
            .beats = std::move(board).beats()};
}

/// The first pile with the highest value in the table.
Count richest_pile(const Topic& topic) {
    Count best = 0;
    for (Count n = 1; n <= topic.last; ++n) {
        if (topic.value(n) > topic.value(best)) best = n;
    }
    return best;
}

Step like_nim(const Topic& topic) {
    const Count n = richest_pile(topic);
    const Count value = topic.value(n);
    return captioned(
        as_a_nim_pile(
            say("{0}, a pile of {1} reaches every value below {2}, and never {2}.\nA "
                "Nim pile of {2} does just that. So it [focus:plays like a Nim pile of "
                "{2}].",
                topic.borrowed ? "Borrowing \"take 1, 3 or 4\"" : "Thanks to the mex", n, value),
            worked(topic, n, topic.options(n)), nim_pile(value)),
        0, say("Both reach all below {0}, and never {0}", value));
}

/// A move to a higher value than the pile's own, which no Nim pile has.
struct Raise {
    Topic topic;
    Count pile = 0;
    Option move;
};

std::optional<Raise> find_raise(const Topic& topic) {
    std::optional<Raise> found;
    for (Count n = 1; n <= topic.last; ++n) {
        for (const Option& move : topic.options(n)) {
            if (topic.table->of(move) < topic.value(n)) continue;
            // A Nim pile with stones in it makes the better picture.
            if (!found || topic.value(found->pile) == 0) found = Raise{topic, n, move};
        }
    }
    return found;
}

Step raise_undone(const Raise& raise) {
    const Count value = raise.topic.value(raise.pile);
    const Count higher = raise.topic.table->of(raise.move);
    PilesPanel stones = nim_pile(value);
    stones.piles.front().target = higher;
    stones.tallest = higher;
    Step step =
        as_a_nim_pile(say("Unlike in Nim, a move may raise a value: from a pile of {0}, it can "
                          "go from {1} to {2}.\nThat gains nothing. A {2} reaches every smaller "
                          "value, so [focus:the reply restores the {1}].",
                          raise.pile, value, higher),
                      worked(raise.topic, raise.pile, {raise.move}), stones);
    Storyboard board(step.panels);
    auto& pile = board.panel<PilesPanel>();
    const bool leaves_one_pile = !raise.move.splits();
    board.play({}, 1.2F);
    pile.piles.front() = {.size = higher};
    pile.badge = {{fmt::format("raised to {}", higher), Role::focus}};
    if (leaves_one_pile) {
        const Count left = raise.move.first;
        board.panel<ValuesPanel>() =
            worked(raise.topic, left, {raise.topic.table->option_down_to(left, value)});
    }
    board.play({act::point(leaves_one_pile ? keys::tile_value(value) : keys::pile_size(0))}, 1.5F);
    board.play();
    pile.piles.front().target = value;
    pile.badge = {{fmt::format("reply: back to {}", value), Role::focus}};
    step.panels = board.panels();
    std::ranges::move(std::move(board).beats(), std::back_inserter(step.beats));
    return step;
}

Step nim_itself(const Topic& topic) {
    constexpr Count n = 5;
    const Count last = std::min(topic.last, largest_value_in_a_tray);
    const Topic nim{std::make_shared<const GrundyTable>(Rule{}, last), n, last};
    return captioned(
        as_a_nim_pile(
            say("Under Nim's own rule, take any number, the table reads 0, 1, 2, 3 and so on.\n"
                "So Nim is the special case in which [focus:the value is the size]."),
            worked(nim, n, nim.options(n)), nim_pile(n)),
        1, say("Another rule, Nim's own: [focus:take any number]"));
}

Chapter why_mex(const Topic& topic) {
    if (topic.is_misere()) return {};
    const Topic shown = richest_pile(topic) > 0 ? topic : borrowed_topic();
    const std::optional<Raise> raise = find_raise(topic);
    return {"why",
            "Why mex",
            {afresh(once("why/down", like_nim, shown)),
             only_if(raise.has_value(), once("why/up", raise_undone, raise.value_or(Raise{}))),
             afresh(once("why/nim", nim_itself, topic))}};
}

// The user's pile.

/// Those of a pile past the table, if they are few enough to draw, with values that suit a tray.
std::vector<Option> few_options(const Topic& topic) {
    const std::size_t most = topic.pile < 1000 ? 11 : 4;
    std::vector<Option> options = topic.rule().options(topic.pile, most + 1);
    const auto is_plain = [&](const Option& option) {
        return !option.splits() && topic.table->of(option) <= largest_value_in_a_tray;
    };
    if (options.size() > most || !std::ranges::all_of(options, is_plain)) options.clear();
    return options;
}

/// The table if the pile is in it; otherwise just the pile and what its moves leave.
Step show_pile(const Topic& topic, std::optional<Option> move, Prose narration) {
    constexpr std::size_t most_cells = 4;
    ValuesPanel panel = values_of(topic, topic.last + 1);
    std::vector<Option> moves =
        topic.pile > topic.last ? few_options(topic) : topic.options(topic.pile);
    if (topic.pile > topic.last) {
        std::set<Count> sizes{topic.pile};
        for (const Option& option : moves) sizes.insert(option.first);
        for (const Count part : move ? move->parts() : Position()) {
            if (sizes.size() < most_cells) sizes.insert(part);
        }
        panel.cells.clear();
        for (const Count n : sizes) panel.cells.push_back({n, topic.entry(n)});
    }
    if (move) moves = {*move};
    std::ranges::find(panel.cells, topic.pile, &ValueCell::pile)->role = Role::focus;
    add_moves(panel, topic, topic.pile, moves, true);

    PilesPanel stones = stones_with(
        {topic.pile},
        say("{} [focus:{}]", topic.is_misere() ? "it is" : "value", topic.entry(topic.pile)));
    if (move && !move->splits()) stones.piles.front().target = move->first;
    return {
        .narration = std::move(narration), .panels = {stones, panel}, .piles = Piles({topic.pile})};
}

Prose own_value_in_words(const Topic& topic) {
    constexpr std::size_t most_named = 4;
    Position left;
    if (topic.pile > topic.last) {
        for (const Option& option : few_options(topic)) left.push_back(option.first);
    }
    const bool names_them = !left.empty() && left.size() <= most_named && topic.pile < 1'000'000;
    return say("Back to your pile of {}.{}\n{} [focus:{}].", topic.pile,
               names_them ? fmt::format(" A move leaves {}.", listed(in_digits(left), "or")) : "",
               topic.is_misere() ? "For the player to move, it is" : "Its Grundy value is",
               topic.entry(topic.pile));
}

Step own_value(const Topic& topic) {
    Step step = show_pile(topic, std::nullopt, own_value_in_words(topic));
    Storyboard board(step.panels);
    board.panel<PilesPanel>().badge.back() = {"?", Role::dimmed};
    auto& panel = board.panel<ValuesPanel>();
    if (topic.pile > topic.last && !panel.reached.empty() && !topic.is_misere()) {
        panel.mex.emplace();
        const std::vector<Count> seen = topic.seen_from(topic.pile);
        panel.mex->tiles = std::max(panel.mex->tiles, seen.back() + 2);
        const ValueCell own = std::exchange(panel.cells.back(), {topic.pile, "?", Role::focus});
        board.play(values_into_tray(topic, panel), 1.2F);
        panel.mex->seen = seen;
        find_the_gap(board, *panel.mex, topic.value(topic.pile));
        board.play(
            {act::copy(keys::tile_value(topic.value(topic.pile)), keys::cell_entry(topic.pile))});
        panel.cells.back() = own;
        panel_in<ValuesPanel>(step.panels) = panel;
    }
    board.play({act::copy(keys::cell_entry(topic.pile), keys::badge_figure())}, 1.3F);
    step.beats = std::move(board).beats();
    return step;
}

Prose verdict_on(const Topic& topic, const std::optional<Option>& move) {
    if (topic.is_misere() && move)
        return say("So [odd:the first player wins], by leaving a lost position:\n{}.",
                   move_phrase(topic.pile, *move));
    if (topic.is_misere()) {
        return topic.value(topic.pile) != 0
                   ? say("There is no move to make, so [odd:the first player wins].")
                   : say("So [even:the first player loses].\nEvery move hands over a position that "
                         "is won.");
    }
    if (move) {
        return say("That is not 0, so [odd:the first player wins], by moving to value 0:\n{}.",
                   move_phrase(topic.pile, *move));
    }
    return say("At value 0, [even:the first player loses].\n{}",
               topic.rule().has_move(topic.pile)
                   ? "Every move leads to another value, and the reply brings it back to 0."
                   : "There is no move to make.");
}

Step closing(const Topic& topic) {
    const bool won = topic.value(topic.pile) != 0;
    std::optional<Option> move;
    if (won && topic.rule().has_move(topic.pile)) move = topic.table->option_down_to(topic.pile, 0);
    Step step = show_pile(topic, move, verdict_on(topic, move));
    if (!topic.is_misere()) {
        step.question =
            either(say("So [focus:who wins], if both play well?"), "The first player",
                   "The second player", won,
                   won ? "A value above 0 has a move to 0, and 0 is lost."
                       : "A value of 0 has no move to 0, so every move hands over a win.")
                .over(own_value(topic).panels);
    }
    auto& stones = panel_in<PilesPanel>(step.panels);
    stones.badge_role = won ? Role::odd : Role::even;
    stones.badge = {{won ? "first player wins" : "first player loses", stones.badge_role}};
    const Count shown = move && !move->splits() ? move->first : topic.pile;
    step.beats = {{step.panels, {act::point(keys::cell_entry(shown))}, 1.8F}};
    step.offer = next_offer(
        Piles({topic.pile}),
        {{{10}, "Kayles, whose moves can split the pile", {"kayles"}},
         {{1'000'000'000'000'000'000}, "Kayles, where the period gives its value", {"kayles"}},
         {{13}, "Grundy's game, with no known period", {"grundy"}}});
    return step;
}

Chapter answer(const Topic& topic) {
    return {"answer",
            "Your pile",
            {once("answer/value", own_value, topic), once("closing", closing, topic)}};
}

/// The table on the stage ends at the user's pile, if that is neither too short nor too long, and
/// its values have room in a tray.
Topic topic_of(const SumGame& game) {
    constexpr Count usual_last = 12;
    constexpr Count longest = 40;
    const Count pile = game.piles()[0];
    Topic topic{game.tables().front(), pile, 8 <= pile && pile <= longest ? pile : usual_last};
    if (topic.last > largest_value_in_a_tray &&
        empty_tray(topic).tiles > largest_value_in_a_tray + 2)
        topic.last = usual_last;
    return topic;
}

}  // namespace
}  // namespace grundy

Trace grundy_lesson(const SumGame& game) {
    const grundy::Topic topic = grundy::topic_of(game);
    return {(topic.is_misere() ? "The last move loses: " : "Grundy values: ") +
                short_name(topic.rule()),
            {
                grundy::won_or_lost(topic),
                grundy::fill_the_table(topic),
                grundy::why_mex(topic),
                grundy::find_the_pattern(topic),
                grundy::answer(topic),
            }};
}

}  // namespace nimstep::lessons
