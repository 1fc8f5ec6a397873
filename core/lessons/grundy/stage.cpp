#include "core/lessons/grundy/stage.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "core/base/wording.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/lessons/shared/lanes.hpp"
#include "core/lessons/shared/pictures.hpp"

namespace nimstep::lessons::grundy {
using namespace games;
using namespace trace;

std::vector<Option> Topic::options(Count n) const {
    return rule().options(n, std::numeric_limits<std::size_t>::max());
}

std::vector<Count> Topic::seen_from(Count n) const {
    std::set<Count> seen;
    for (const Option& option : options(n)) seen.insert(table->of(option));
    return {seen.begin(), seen.end()};
}

std::string Topic::worth(Count n) const {
    return (is_misere() ? "is [focus:" : "has the [focus:value ") + entry(n) + "]";
}

std::string Topic::entry(Count n) const {
    return is_misere() ? outcome(value(n)) : std::to_string(value(n));
}

const char* outcome(Count value) { return value == 0 ? "lost" : "won"; }

Topic borrowed_topic() {
    constexpr Count pile = 12;
    return {std::make_shared<const GrundyTable>(read_rule("subtract:1,3,4"), pile), pile, pile,
            true};
}

ValuesPanel values_of(const Topic& topic, Count known) {
    ValuesPanel panel{.row_name = topic.is_misere() ? "mover" : "value",
                      .can_split = topic.rule().can_split(),
                      .note = rule_note(topic)};
    for (Count n = 0; n <= topic.last; ++n)
        panel.cells.push_back({n, n < known ? topic.entry(n) : ""});
    return panel;
}

void add_moves(ValuesPanel& panel, const Topic& topic, Count n, std::vector<Option> moves,
               bool worked) {
    // Not every split may fit, so those that bring a new value go first.
    std::set<Count> seen;
    std::vector<SplitOption> repeats;
    std::ranges::stable_sort(moves, {}, &Option::splits);
    for (const Option& move : moves) {
        const bool is_new = seen.insert(topic.table->of(move)).second;
        if (!move.splits()) {
            panel.reached.push_back(move.first);
            continue;
        }
        Position parts = move.parts();
        std::ranges::reverse(parts);
        const Count value = topic.table->of(move);
        const std::string working =
            topic.is_misere() ? outcome(value)
                              : fmt::format("{} = {}", xor_of_parts(*topic.table, parts), value);
        (is_new ? panel.splits : repeats).push_back({parts, worked ? working : ""});
    }
    panel.splits.insert(panel.splits.end(), repeats.begin(), repeats.end());
    panel.current = n;
}

MexWorking empty_tray(const Topic& topic) {
    MexWorking tray;
    for (Count n = 0; n <= topic.last; ++n) {
        for (const Count value : topic.seen_from(n)) tray.tiles = std::max(tray.tiles, value + 2);
    }
    return tray;
}

Option option_of(const SplitOption& split) {
    return {split.parts.back(), {split.parts.rbegin() + 1, split.parts.rend()}};
}

Act entry_along_arc(Count pile, Count left, std::string place) {
    return act::copy(keys::cell_entry(left), std::move(place))
        .along({keys::arc_down(pile - left), keys::arc_up(pile - left)});
}

std::vector<Act> values_into_tray(const Topic& topic, const ValuesPanel& panel) {
    std::vector<Act> acts;
    for (const Count left : panel.reached) {
        const Count value = topic.value(left);
        acts.push_back(entry_along_arc(panel.current.value(), left, keys::tile_value(value))
                           .changing({keys::tile(value)}));
    }
    for (std::size_t i = 0; i < panel.splits.size(); ++i) {
        const Count value = topic.table->of(option_of(panel.splits[i]));
        acts.push_back(act::split(keys::split_value(i), {keys::tile_value(value)})
                           .changing({keys::tile(value)}));
    }
    return acts;
}

PilesPanel stones_with(const Position& sizes, Prose caption) {
    PilesPanel stones = stones_of(Piles(sizes));
    // Here a pile goes by its size, which an index would be taken for.
    stones.named = false;
    stones.badge = std::move(caption);
    stones.badge_role = Role::plain;
    return stones;
}

Prose rule_note(const Topic& topic) {
    constexpr std::size_t longest = 240;
    std::string words = in_words(topic.rule());
    if (words.size() > longest) words = words.substr(0, words.rfind(' ', longest)) + " and so on";
    return {{topic.borrowed ? "A borrowed rule, since small piles under yours cannot show this:\n"
                            : "The rule: "},
            {words, Role::focus},
            {topic.is_misere() ? ". The last move loses." : "."}};
}

std::string move_phrase(Count pile, const Option& option) {
    const Count taken = stones_taken(pile, change_to(0, option)).value_or(0);
    if (option.first == 0) return "take the whole pile";
    if (!option.splits()) return fmt::format("take {}, leaving {}", taken, option.first);
    Position parts = option.parts();
    std::ranges::sort(parts);
    const std::string into =
        "into " + (parts.size() <= 3 ? listed(in_digits(parts)) : sum_of_parts(parts));
    if (taken == 0) return "split it " + into;
    return fmt::format("take {} and split the rest {}", taken, into);
}

}  // namespace nimstep::lessons::grundy
