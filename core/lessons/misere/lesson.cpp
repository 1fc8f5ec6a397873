// The last stone loses: play as in Nim until one large pile is left, then leave an odd count of 1s.

#include <utility>

#include "core/lessons/misere/stage.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/reasoning_motion.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::lessons {

namespace embedded {
extern const std::string_view misere_py, misere_cpp, misere_js;
}

namespace last_stone {
using namespace trace;
namespace {

Example own_if(bool suits, const Example& own, Position otherwise) {
    return suits ? own : Example(Piles(std::move(otherwise)), true);
}

Step opening(const Example& example) {
    BitsPanel columns = columns_of(example.piles);
    columns.note =
        say("The nim-sum is the XOR of the piles' binary digits, or bits. In ordinary Nim, you win "
            "by leaving it at [even:0].");
    return {.narration =
                say("Two players take turns removing any number of stones from one pile.\nBut in "
                    "misère Nim, [focus:whoever takes the last stone loses]."),
            .panels = {stones_of(example.piles), columns},
            .piles = example.piles};
}

Step plan(const Example& example) {
    return pointing_at_large(
        show(example.piles,
             say("Does that just swap the winner? Hardly ever. It depends on the large piles.\n"
                 "Call a pile [focus:large] if it has 2 stones or more. Your position has {}.",
                 example.large == 0 ? "none" : counted(example.large, "large pile")),
             cases_of(example.large, 0)));
}

Step own_verdict(const Example& example) {
    const Step undecided = show(example.piles, verdict(example), cases_of(example.large, 3),
                                {.around = example.move.index});
    Step step = decided(example, undecided);
    step.beats = pointing_at_large(undecided).beats;
    step.beats.push_back({undecided.panels});
    return step;
}

Step in_code(const Example& example) {
    static const auto listings =
        listings_of(embedded::misere_py, embedded::misere_cpp, embedded::misere_js);
    Step step = own_verdict(example);
    step.narration =
        say("In code it is Nim's XOR, and one more test.\nOnly when [focus:no pile is large] is "
            "the verdict turned round.");
    step.panels.front() = CodePanel{
        .listings = listings,
        .result = say("returned {}",
                      example.solution.first_player_wins ? "[odd:a win]" : "[even:a loss]")};
    step.beats.clear();
    return step;
}

Step closing(const Example& example) {
    Spotlight light;
    std::string advice = example.solution.first_player_wins
                             ? "The game is won with no move to make."
                             : "No move can save it against best play.";
    if (example.solution.move) {
        light = {.around = example.move.index, .lit = true, .target = example.move.leaves};
        advice =
            fmt::format("To win, [focus:take {} from pile {}].",
                        counted(example.piles[example.move.index] - example.move.leaves, "stone"),
                        example.move.index);
    }
    Step step = captioned(
        decided(example,
                show(example.piles,
                     say("{}\nThe winner differs from Nim's only when no pile is large.", advice),
                     cases_of(example.large, 3), light)),
        1, say("Nim's winner wins, [focus:if any pile is large]"));
    step.offer = next_offer(example.piles, {{{2, 2}, "it is lost under both rules"},
                                            {{1, 1}, "it is lost in Nim, and won here"},
                                            {{3, 5, 7}, "the switch comes late"}});
    return step;
}

Chapter change_the_rule(const Example& example) {
    return {"rule",
            "The changed rule",
            {once("opening", opening, example), once("plan", plan, example)}};
}

Chapter give_the_verdict(const Example& example) {
    return {"verdict",
            "Back to your position",
            {afresh(once("verdict", own_verdict, example)),
             afresh(once("verdict/code", in_code, example, example.large == 0 ? "small" : "large")),
             afresh(once("closing", closing, example))}};
}

}  // namespace

}  // namespace last_stone

trace::Trace misere_lesson(const Piles& piles) {
    using namespace last_stone;
    const Example own(piles);
    const Example with_several = own_if(own.large > 1, own, {3, 4, 5});
    return {"What if the last stone loses?",
            {
                change_the_rule(own),
                count_the_ones(own_if(own.large == 0 && own.ones > 0, own, {1, 1, 1})),
                make_the_switch(own_if(own.large == 1, own, {1, 1, 4})),
                play_as_in_nim(with_several),
                play_it_out(with_several.piles),
                give_the_verdict(own),
            }};
}

}  // namespace nimstep::lessons
