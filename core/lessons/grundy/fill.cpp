// The table fills by mex, beside the listing: the options, their values, the first gap.

#include <fmt/ranges.h>

#include "core/lessons/grundy/stage.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/reasoning_motion.hpp"

namespace nimstep::lessons {
using namespace trace;

namespace embedded {
extern const std::string_view grundy_py, grundy_cpp, grundy_js, plain_py, plain_cpp, plain_js;
}

namespace grundy {
namespace {

constexpr std::size_t most_spoken = 5;

/// From this pile on the method is known, and a few words will do.
constexpr Count first_brief = 4;

struct Filling : Topic {
    std::shared_ptr<const Listings> listings;
};

CodePanel code_at(const Filling& topic, std::optional<Count> n, bool unfolding = false) {
    return {.listings = topic.listings,
            .variables = {{"last", topic.last}, {"n", n, Role::focus}},
            .largest = topic.last,
            .unfolding = unfolding};
}

std::string numbers(const std::vector<Count>& values, std::string_view conjunction = "and") {
    return listed(in_digits(values), conjunction);
}

ValuesPanel moves_from(const Filling& topic, Count n, bool worked) {
    ValuesPanel panel = values_of(topic, n);
    add_moves(panel, topic, n, topic.options(n), worked);
    panel.cells[as_index(n)] = {n, "?", Role::focus};
    panel.mex = empty_tray(topic);
    if (worked) panel.mex->seen = topic.seen_from(n);
    if (topic.options(n).empty())
        panel.note.push_back({fmt::format("\nA pile of {} has no move.", n)});
    return panel;
}

Step start(const Filling& topic) {
    ValuesPanel panel = values_of(topic, 0);
    for (ValueCell& cell : panel.cells) cell = {cell.pile, "?", Role::dimmed};
    panel.mex = empty_tray(topic);
    std::ranges::copy(say("\nA pile's [value:value] is the smallest that no move reaches."),
                      std::back_inserter(panel.note));
    return {.narration =
                say("That number is the pile's [focus:Grundy value]: the smallest value that no "
                    "move can reach.\nFill in a table G of them, from a pile of 0 up to "
                    "{}.",
                    topic.last),
            .panels = {code_at(topic, std::nullopt, true), panel}};
}

Question options_question(Count n, const ValuesPanel& panel) {
    if (panel.can_split) {
        const Count whole = panel.reached.size();
        const Count all = whole + panel.splits.size();
        return {.ask = say("How many different positions can one move leave of a [focus:pile of "
                           "{}]?",
                           n),
                .accepted = {all},
                .mistakes = {{whole, "That leaves out the moves that split the pile."}},
                .otherwise =
                    "Try each move that the rule allows. The order of two parts does "
                    "not matter."};
    }
    Question question{.ask = say("Name a size that one move can leave of a [focus:pile of {}].", n),
                      .accepted = panel.reached,
                      .mistakes = {{n, "A move has to take something."}},
                      .otherwise = "No move that the rule allows leaves that many."};
    for (const Count left : panel.reached)
        question.mistakes.push_back({n - left, "That is how many to take, not how many to leave."});
    return question;
}

Prose options_words(Count n, const ValuesPanel& panel) {
    const std::size_t count = panel.reached.size() + panel.splits.size();
    if (n >= first_brief) {
        if (count == 0 || count > most_spoken || !panel.splits.empty())
            return say("[focus:{}] has {}.", n, counted(count, "option"));
        return say("[focus:{}] can become {}.", n, numbers(panel.reached, "or"));
    }
    if (count == 0) {
        return say(
            "The positions one move away are called a pile's options.\nA [focus:pile of {}] "
            "has none.",
            n);
    }
    const std::string has =
        fmt::format("A [focus:pile of {}] has {}.", n, counted(count, "option"));
    if (!panel.splits.empty()) {
        const SplitOption& split = panel.splits.front();
        return say("{}\n{} {}.", has, count == 1 ? "You must" : "For example, you can",
                   move_phrase(n, option_of(split)));
    }
    if (count > most_spoken) return say("{}\nEach is smaller, so its value is in the table.", has);
    return say("{}\nOne move can leave {}.", has, numbers(panel.reached, "or"));
}

/// The table as pile `n` has left it, with the tray emptied for the next.
ValuesPanel done_with(const Filling& topic, Count n) {
    ValuesPanel panel = moves_from(topic, n, true);
    panel.cells[as_index(n)] = {n, std::to_string(topic.value(n))};
    panel.mex = empty_tray(topic);
    return panel;
}

/// The variable goes up first, and the moves follow it.
Step list_options(const Filling& topic, std::size_t n) {
    const ValuesPanel panel = moves_from(topic, n, false);
    const CodePanel code = code_at(topic, n, n == 0);
    Step step{.narration = options_words(n, panel), .panels = {code, panel}};
    // A few piles are enough to show that the rule is understood.
    if (n % 4 == 3 && !topic.options(n).empty()) {
        ValuesPanel unmoved = panel;
        unmoved.reached.clear();
        unmoved.splits.clear();
        step.question = options_question(n, panel).over({code, unmoved});
        // An answer must not send the table back a pile.
        unmoved.note.clear();
        step.beats = {{{code, unmoved}}};
    } else if (n > 0) {
        step.beats = {{{code, done_with(topic, n - 1)}}};
    }
    return step;
}

Prose values_words(const Filling& topic, const ValuesPanel& panel) {
    const std::vector<Count>& seen = panel.mex.value().seen;
    if (seen.empty()) return say("With no options, there is no value to look up.");
    // The first split is explained whenever it comes.
    const Count n = panel.current.value();
    if (n >= first_brief && (panel.splits.empty() ||
                             std::ranges::any_of(topic.options(n - 1), &games::Option::splits))) {
        return seen.size() > most_spoken ? say("[value:{}].", counted(seen.size(), "value"))
                                         : say("Values: [value:{}].", fmt::join(seen, ", "));
    }
    if (!panel.splits.empty()) {
        const SplitOption& split = panel.splits.front();
        return say(
            "The parts play side by side, like Nim piles, so their values XOR.\nFor "
            "{}, that is [value:{}].",
            sum_of_parts(split.parts), split.working);
    }
    if (panel.reached.size() == 1) {
        return say("Look it up in the table.\nA pile of {} has the value [value:{}].",
                   panel.reached.front(), seen.front());
    }
    if (panel.reached.size() > most_spoken) {
        return say("Look each one up in the table.\nBetween them they have [value:{}].",
                   counted(seen.size(), "different value"));
    }
    std::vector<Count> values;
    values.reserve(panel.reached.size());
    for (const Count left : panel.reached) values.push_back(topic.value(left));
    return say("Look each one up in the table.\nPiles of {} have the values [value:{}].",
               numbers(panel.reached), numbers(values));
}

Step look_up(const Filling& topic, std::size_t n) {
    const ValuesPanel panel = moves_from(topic, n, true);
    const CodePanel code = code_at(topic, n, n == 0);
    std::vector<Act> acts = values_into_tray(topic, panel);
    Storyboard board({code, panel});
    board.panel<ValuesPanel>().mex->seen.clear();
    if (!acts.empty()) board.play(std::move(acts), 1.3F);
    return {.narration = values_words(topic, panel),
            .panels = {code, panel},
            .beats = std::move(board).beats()};
}

Question mex_question(const Filling& topic, Count n) {
    const Count gap = topic.value(n);
    Question question{.ask = say("So what is the value of a [focus:pile of {}]?", n),
                      .accepted = {gap},
                      .otherwise = "That is missing, but so is a smaller one. Count up from 0."};
    for (const Count value : topic.seen_from(n)) {
        question.mistakes.push_back(
            {value,
             fmt::format("A move reaches {}. The mex is a value that none reaches.", value)});
    }
    return question;
}

Step take_the_mex(const Filling& topic, std::size_t n) {
    const Count gap = topic.value(n);
    const std::vector<Panel> unsolved{code_at(topic, n), moves_from(topic, n, true)};
    Storyboard board(unsolved);
    find_the_gap(board, board.panel<ValuesPanel>().mex.value(), gap);
    board.play({act::copy(keys::tile_value(gap), keys::cell_entry(n))});
    board.panel<ValuesPanel>().cells[n] = {n, std::to_string(gap), Role::focus};
    Step step{.panels = board.panels()};
    step.beats = std::move(board).beats();
    if (n == 0) {
        step.narration =
            say("Count up from 0 to the first value that is missing: here, [focus:0] "
                "itself.\nThat is called the [focus:mex], for minimum excluded value.");
        return step;
    }
    step.narration = n >= first_brief ? say("First missing is [focus:{}].", gap)
                                      : say("The smallest value missing is [focus:{0}].\nSo a pile "
                                            "of {1} gets the value {0}{2}.",
                                            gap, n, gap == 0 ? ", as every lost pile does" : "");
    if (!topic.options(n).empty()) step.question = mex_question(topic, n).over(unsolved);
    return step;
}

Step finish(const Filling& topic) {
    ValuesPanel panel = values_of(topic, topic.last + 1);
    std::vector<Act> zeros;
    for (ValueCell& cell : panel.cells) {
        if (topic.value(cell.pile) != 0) continue;
        cell.role = Role::even;
        zeros.push_back(act::point(keys::cell_entry(cell.pile)));
    }
    add_moves(panel, topic, topic.last, topic.options(topic.last), true);
    panel.note =
        say("[even:Value 0 is lost], and any other is won.\nEach entry is built from earlier ones: "
            "this is [focus:dynamic programming].");
    CodePanel code = code_at(topic, topic.last);
    code.variables.back().past_its_block = true;
    code.result = say("returned [focus:{} values]", topic.last + 1);
    return {
        .narration = say("The table is full, and its [even:0s] are exactly the lost piles.\nAny "
                         "other value is won, since some move reaches a 0."),
        .panels = {code, panel},
        .beats = {{{code, panel}, zeros, 1.6F}}};
}

}  // namespace

Chapter fill_the_table(const Topic& topic) {
    if (topic.is_misere()) return {};
    using namespace embedded;
    const Filling filling{topic, topic.rule().can_split()
                                     ? listings_of(grundy_py, grundy_cpp, grundy_js)
                                     : listings_of(plain_py, plain_cpp, plain_js)};
    return {"table",
            "Fill the table",
            {afresh(once("table/start", start, filling, "start")),
             repeat("table", as_index(topic.last + 1),
                    {each("options", list_options, filling, "options"),
                     each("values", look_up, filling, "seen"),
                     each("mex", take_the_mex, filling, "mex")}),
             once("table/return", finish, filling, "return")}};
}

}  // namespace grundy
}  // namespace nimstep::lessons
