#include "core/lessons/grundy/stage.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "core/games/grundy/rule_text.hpp"
#include "core/lessons/shared/pictures.hpp"

namespace nimstep::lessons::grundy {
using namespace games;
using namespace trace;

std::vector<Option> Topic::options(Count n) const {
    return rule().options(n, std::numeric_limits<std::size_t>::max());
}

std::vector<Count> Topic::seen_from(Count n) const {
    std::set<Count> seen;
    for (const Option option : options(n)) seen.insert(table->of(option));
    return {seen.begin(), seen.end()};
}

Topic borrowed_topic() {
    constexpr Count pile = 12;
    return {std::make_shared<const GrundyTable>(read_rule("subtract:1,3,4"), pile), pile, pile,
            true};
}

ValuesPanel values_of(const Topic& topic, Count known) {
    ValuesPanel panel{.can_split = topic.rule().can_split(), .note = rule_note(topic)};
    for (Count n = 0; n <= topic.last; ++n)
        panel.cells.push_back({n, n < known ? std::to_string(topic.value(n)) : ""});
    return panel;
}

void add_moves(ValuesPanel& panel, const Topic& topic, Count n, std::vector<Option> moves,
               bool worked) {
    // Not every split may fit, so those that bring a new value go first.
    std::set<Count> seen;
    std::vector<SplitOption> repeats;
    std::ranges::stable_sort(moves, {}, [](Option move) { return move.second > 0; });
    for (const Option move : moves) {
        const bool is_new = seen.insert(topic.table->of(move)).second;
        if (move.second == 0) {
            panel.reached.push_back(move.first);
            continue;
        }
        const std::string working = fmt::format("{} ^ {} = {}", topic.value(move.second),
                                                topic.value(move.first), topic.table->of(move));
        (is_new ? panel.splits : repeats)
            .push_back({move.first, move.second, worked ? working : ""});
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

Act entry_along_arc(Count pile, Count left, std::string place) {
    return act::copy(keys::cell_entry(left), std::move(place))
        .along({keys::arc_down(pile - left), keys::arc_up(pile - left)});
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
            {"."}};
}

std::string move_phrase(Count pile, Option option) {
    const Count taken = pile - option.first - option.second;
    if (option.first == 0) return "take the whole pile";
    if (option.second == 0) return fmt::format("take {}, leaving {}", taken, option.first);
    const std::string parts = fmt::format("into {} and {}", option.second, option.first);
    if (taken == 0) return "split it " + parts;
    return fmt::format("take {} and split the rest {}", taken, parts);
}

}  // namespace nimstep::lessons::grundy
