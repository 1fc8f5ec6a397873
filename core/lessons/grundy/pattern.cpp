// Many values in a plot, and what is known of all the rest: a period, a formula, or nothing.

#include <algorithm>

#include "core/games/grundy/guess.hpp"
#include "core/lessons/grundy/stage.hpp"
#include "core/lessons/shared/reasoning_motion.hpp"

namespace nimstep::lessons::grundy {
using namespace games;
using namespace trace;
namespace {

/// Both piles are among the points of a plot, of which there are few.
PlotMark mark_of(Count first, Count last, std::string label) {
    return {static_cast<std::size_t>(first), static_cast<std::size_t>(last), std::move(label)};
}

using Kind = Rule::Kind;

constexpr Count fewest_points = 36;
constexpr Count most_points = 600;
constexpr Count quintillion = 1'000'000'000'000'000'000;

/// How many values in a row must repeat for the period to be proved.
Count window(const Topic& topic) {
    return repeats_needed(topic.rule(), topic.table->period().value()).value();
}

/// How many values the proof of the period looks at.
Count proof_length(const Topic& topic) {
    const Period period = topic.table->period().value();
    return period.start + period.length + window(topic);
}

Count points_for(const Topic& topic) {
    const auto& period = topic.table->period();
    if (!period && topic.table->has_closed_form()) return fewest_points;
    // A script's pattern is to be seen, and not only its cloud of points.
    const Count most = topic.rule().script ? 65 : most_points;
    if (!period) return std::min(most, topic.table->reach() + 1);
    const Count wanted = period->length > most_points
                             ? most_points
                             : std::max(proof_length(topic), period->start + 3 * period->length);
    return std::clamp(wanted, fewest_points, most_points);
}

PlotPanel plot_of(const Topic& topic) {
    PlotPanel plot{.title = topic.is_misere() ? "1 for won, with the lost piles on the axis"
                                              : "Grundy values, with the lost piles on the axis",
                   .axis_name = "size of the pile"};
    for (Count n = 0, count = points_for(topic); n < count; ++n) {
        const Count value = topic.value(n);
        plot.points.push_back({value, value == 0 ? Role::even : Role::plain});
        plot.highest = std::max(plot.highest, value);
    }
    return plot;
}

/// Marks two runs of `length` values, a period apart, if both are in the plot.
void mark_repeat(PlotPanel& plot, Period period, Count length, std::string label,
                 std::string again) {
    const Count second = period.start + period.length;
    if (second + length > plot.points.size()) return;
    plot.mark = mark_of(period.start, period.start + length - 1, std::move(label));
    plot.echo = mark_of(second, second + length - 1, std::move(again));
}

Keys points_of(const PlotMark& mark) {
    Keys points;
    for (std::size_t i = mark.first; i <= mark.last; ++i) points.push_back(keys::plot_point(i));
    return points;
}

/// A copy of the marked points slides onto their echo, and fits.
std::vector<Beat> echoing(const PlotPanel& plot) {
    if (!plot.echo) return {};
    PlotPanel before = plot;
    before.echo.reset();
    return {{{before}, {act::copy_all(points_of(*plot.mark), points_of(*plot.echo))}, 2.2F}};
}

Step overview(const Topic& topic) {
    const PlotPanel plot = plot_of(topic);
    return captioned(
        {.narration = say("Here are the first {} {}s. No table could reach a pile of "
                          "10¹⁸.\nSo [focus:is there a pattern] that goes on for ever?",
                          plot.points.size(), topic.noun()),
         .panels = {plot}},
        0, say("And the {} of [focus:a pile of 10¹⁸]?", topic.noun()));
}

Step repeats(const Topic& topic) {
    const Period period = topic.table->period().value();
    PlotPanel plot = plot_of(topic);
    mark_repeat(plot, period, period.length, "one period", "the next");
    return captioned(
        {.narration = say("From a pile of {} on, the {}s repeat with [focus:period {}].\n{}",
                          period.start, topic.noun(), period.length,
                          plot.mark ? "But seeing it repeat is not yet a proof that it always will."
                                    : "That takes more piles to see than this plot has room for."),
         .panels = {plot},
         .beats = echoing(plot)},
        0, say("Period {}, so far. [focus:But for ever?]", period.length));
}

Step dependence(const Topic& topic) {
    const Period period = topic.table->period().value();
    const Count span = window(topic);
    PlotPanel plot = plot_of(topic);
    std::vector<Beat> beats;
    if (const Count next = period.start + span; next < plot.points.size()) {
        plot.mark = mark_of(period.start, next - 1, "these decide the next");
        plot.current = next;
        Keys options;
        for (const games::Option& option : topic.options(next))
            options.push_back(keys::plot_point(option.first));
        beats = {{{plot}, {act::join(options, keys::plot_point(next))}, 2}};
    }
    return captioned(
        {.narration = say("No move takes more than {}.\nSo a [focus:window of {}] decides the "
                          "{} after it.",
                          counted(span, "stone"), counted(span, topic.noun()), topic.noun()),
         .panels = {plot},
         .beats = beats},
        0, say("No move takes more than [focus:{}]", span));
}

/// Guy and Smith's argument, which also covers the octal games that never split.
Step larger_part(const Topic& topic) {
    const Period period = topic.table->period().value();
    PlotPanel plot = plot_of(topic);
    mark_repeat(plot, period, period.length, "one period", "the next");
    return captioned(
        {.narration =
             say("{} a part large enough to lie in the pattern.\nTake {} off that part "
                 "and its value stays, so [focus:piles {} apart reach the same values].",
                 topic.rule().can_split() ? "Even when it splits, a move from a big pile leaves"
                                          : "A move from a big pile leaves",
                 period.length, period.length),
         .panels = {plot},
         .beats = echoing(plot)},
        0, say("Piles [focus:{} apart] reach the same values", period.length));
}

Step proof(const Topic& topic) {
    const Period period = topic.table->period().value();
    const Count span = window(topic);
    PlotPanel plot = plot_of(topic);
    mark_repeat(plot, period, span, counted(span, topic.noun()),
                fmt::format("the same, {} later", period.length));
    const Prose narration =
        topic.rule().kind == Kind::subtraction
            ? say("The window at {} comes back at {}, so the same {} follows, and so on.\nThat "
                  "[focus:proves the period] for every pile from {} on.",
                  period.start, period.start + period.length, topic.noun(), period.start)
            : say("By Guy and Smith's theorem, it is enough that {} in a row repeat.\nPiles {} to "
                  "{} do, and that [focus:proves the period] for ever.",
                  counted(span, "value"), period.start, period.start + span - 1);
    return captioned(
        {.narration = narration, .panels = {plot}, .beats = echoing(plot)}, 0,
        say("The same {}s give the same next one, so it repeats [focus:for ever]", topic.noun()));
}

Step leap(const Topic& topic) {
    const Period period = topic.table->period().value();
    const bool own = topic.pile > topic.last && topic.pile >= period.start + period.length;
    const Count pile = own ? topic.pile : quintillion;
    const Count like = period.start + (pile - period.start) % period.length;
    PlotPanel plot = plot_of(topic);
    if (like < plot.points.size()) {
        plot.current = like;
        plot.points[as_index(like)].role = Role::focus;
        plot.mark = mark_of(like, like, fmt::format("size {}", like));
    }
    const std::string name = pile == quintillion ? "10¹⁸" : std::to_string(pile);
    FormulaPanel division{.heading = say("Take whole periods off"),
                          .terms = {{"pile", name, Role::plain, "the pile"},
                                    sign("="),
                                    number("periods", (pile - like) / period.length, "periods"),
                                    sign("×"),
                                    number("length", period.length),
                                    sign("+"),
                                    number("like", like, "left", Role::focus)}};
    std::vector<Beat> beats;
    if (plot.mark)
        beats = {{{plot_of(topic), division},
                  {act::copy(keys::term("like"), keys::plot_point(like))},
                  1.8F}};
    division.heading = say("So it {}, like a pile of {}", topic.worth(like), like);
    return {.narration =
                say("Now one division does it. Take whole periods of {} off {}.\nThat "
                    "lands on a pile of {}, so it too {}.",
                    period.length, pile == quintillion ? "a pile of 10¹⁸" : std::to_string(pile),
                    like, topic.worth(like)),
            .panels = {plot, division},
            .beats = beats};
}

/// The lost piles are those that leave one of these remainders.
struct LostPiles {
    Count modulus = 1;
    std::vector<Count> remainders;
};

/// None unless the period proves such a form for every pile, and it is short enough to say.
std::optional<LostPiles> lost_piles(const Topic& topic) {
    constexpr std::size_t most_remainders = 4;
    const auto& period = topic.table->period();
    if (!period || period->start + 2 * period->length > most_points) return std::nullopt;
    for (Count modulus = 1; modulus <= period->length; ++modulus) {
        bool holds = period->length % modulus == 0;
        for (Count n = 0; holds && n < period->start + period->length; ++n)
            holds = (topic.value(n) == 0) == (topic.value(n + modulus) == 0);
        if (!holds) continue;
        LostPiles lost{modulus};
        for (Count n = 0; n < modulus; ++n) {
            if (topic.value(n) == 0) lost.remainders.push_back(n);
        }
        return modulus > 1 && lost.remainders.size() <= most_remainders ? std::optional(lost)
                                                                        : std::nullopt;
    }
    return std::nullopt;
}

Step name_the_lost(const Topic& topic) {
    const auto [modulus, remainders] = lost_piles(topic).value();
    FormulaPanel test{
        say("A pile of n is [even:lost] exactly when"),
        {{"test", fmt::format("n % {}", modulus)}, sign(remainders.size() == 1 ? "==" : "in (")}};
    std::vector<TermSource> sources;
    std::vector<std::string> words;
    for (const Count remainder : remainders) {
        if (!words.empty()) test.terms.push_back(sign(","));
        words.push_back(std::to_string(remainder));
        test.terms.push_back(number(words.back(), remainder, {}, Role::even));
        sources.push_back({words.back(), keys::plot_point(remainder)});
    }
    if (remainders.size() > 1) test.terms.push_back(sign(")"));
    const PlotPanel plot = plot_of(topic);
    Storyboard board({plot, test});
    gather_terms(board, sources);
    return {.narration =
                say("So the [even:lost piles] have a form, and one pile needs no table at all.\n"
                    "Divide by {}: the remainder, written n % {}, must be {}.",
                    modulus, modulus, listed(words, "or")),
            .panels = {plot, test},
            .beats = std::move(board).beats()};
}

Prose without_a_period(const Topic& topic) {
    if (topic.is_misere()) {
        return topic.rule().kind == Kind::nim
                   ? say("Only [focus:a pile of 1] is lost.\nFrom any larger one, take all but one "
                         "stone.")
                   : say("The {} piles worked out here [focus:prove no period].\nSo the table has "
                         "to be filled all the way to the pile.",
                         topic.table->reach() + 1);
    }
    switch (topic.rule().kind) {
        case Kind::script:
        case Kind::graph:
            return say(
                "No theorem says when the values of a rule of your own must repeat.\nSo a pattern "
                "in them is [focus:a guess], until you prove it.");
        case Kind::nim:
            return say(
                "These never repeat, but there is a formula: [focus:each value is the "
                "size].\nA pile reaches every smaller one, so its own size is the first gap.");
        case Kind::lasker:
            return say(
                "These never repeat, but there is a formula, proved by induction.\nThe value "
                "is the size, except that [focus:3 and 4 swap], 7 and 8 swap, and so on.");
        case Kind::squares:
            return say(
                "There is [focus:no period]: with period p, taking p² would leave the value "
                "unchanged.\nThe mex forbids that. So the table has to be filled all the way.");
        case Kind::grundy:
            return say(
                "[focus:Nobody knows] whether these values ever repeat. It is an open "
                "problem.\nSo the table has to be filled all the way to the pile.");
        case Kind::subtraction:
        case Kind::octal: break;
    }
    return say("The {} values worked out here [focus:prove no period].\n{}",
               topic.table->reach() + 1,
               topic.rule().can_split()
                   ? "One may set in later. Until it is proved, the table is all that we have."
                   : "With no splits, one must set in at last, but it takes a longer table.");
}

Step no_period(const Topic& topic) {
    PlotPanel plot = plot_of(topic);
    if (topic.rule().kind == Kind::lasker && !topic.is_misere()) {
        plot.mark = mark_of(3, 4, "swapped");
        plot.echo = mark_of(7, 8, "swapped");
    }
    return {.narration = without_a_period(topic), .panels = {plot}};
}

/// From as many values as any table has, so that they do not depend on the user's pile.
std::vector<Guess> guesses_about(const Topic& topic) {
    if (topic.table->period()) return {};
    return guess_patterns(*topic.table, std::min(topic.table->reach(), WorkedValues::least_reach));
}

Step guess(const Topic& topic, std::size_t round) {
    const Guess found = guesses_about(topic).at(round);
    const PlotPanel plot = plot_of(topic);
    std::vector<Act> rings;
    for (std::size_t n = 0;
         found.kind == Guess::Kind::lost && n < plot.points.size() && rings.size() < 12; ++n) {
        if (plot.points[n].value == 0) rings.push_back(act::point(keys::plot_point(n)));
    }
    Step step{.narration = say("A guess: [focus:{}].\nIt holds up to {}, which [odd:does not prove "
                               "it] for any larger pile.",
                               found.claim, found.holds_up_to),
              .panels = {plot}};
    if (!rings.empty()) step.beats = {{{plot}, rings, 1.6F}};
    return captioned(std::move(step), 0,
                     say("A guess, up to {}: [focus:{}]", found.holds_up_to, found.claim));
}

}  // namespace

Chapter find_the_pattern(const Topic& topic) {
    const bool periodic = topic.table->period().has_value();
    const bool subtracts = topic.rule().kind == Kind::subtraction;
    return {"pattern",
            "The pattern",
            {once("pattern/plot", overview, topic),
             only_if(!periodic, once("pattern/beyond", no_period, topic)),
             repeat("pattern", guesses_about(topic).size(), {each("guess", guess, topic)}),
             only_if(periodic, once("pattern/period", repeats, topic)),
             only_if(periodic, once("pattern/why", subtracts ? dependence : larger_part, topic)),
             only_if(periodic, once("pattern/proof", proof, topic)),
             only_if(lost_piles(topic).has_value(), once("pattern/lost", name_the_lost, topic)),
             only_if(periodic, once("pattern/leap", leap, topic))}};
}

}  // namespace nimstep::lessons::grundy
