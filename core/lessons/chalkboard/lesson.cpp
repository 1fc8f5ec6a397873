// The Chalkboard XOR game: its rules, and the algorithm line by line.

#include <algorithm>
#include <memory>

#include "core/lessons/chalkboard/chapters.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/xor_motion.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::lessons {
using namespace trace;

namespace embedded {
extern const std::string_view chalkboard_py, chalkboard_cpp, chalkboard_js;
extern const std::string_view chalkboard_fold_py, chalkboard_fold_cpp, chalkboard_fold_js;
}  // namespace embedded

namespace chalkboard {

Step show(const Turn& turn, Prose narration, BoardLight light) {
    if (light.heading.empty()) light.heading = fmt::format("{}'s turn", turn.mover());
    if (turn.borrowed) light.heading = "Example: " + light.heading;
    BitsPanel columns = columns_of(turn.board, light);
    // Only the user's own position can be edited, or played from.
    const bool own = !turn.borrowed && turn.board.erased().empty();
    for (BitRow& row : columns.rows) {
        if (!own) row.pile.reset();
    }
    return {.narration = std::move(narration),
            .panels = {slate_of(turn.board, light), columns},
            .piles = own ? std::optional(turn.board.piles()) : std::nullopt};
}

Step erasing(const Turn& turn, Prose narration, BoardLight light) {
    const std::size_t place = light.around;
    Step step = show(turn, std::move(narration), std::move(light));
    Storyboard board(step.panels);
    board.panel<BoardPanel>().figures.front() = xor_figure("XOR → ", turn.sum());
    strike_out(board, place);
    send_total(board, {keys::board_total()});
    board.panel<BoardPanel>().figures.back() = slate_of(turn.after(place).board).figures.back();
    board.panel<BoardPanel>().figures.front() = xor_figure("XOR → ", turn.after(place).sum());
    board.play();
    // What was safe or fatal was so for the old XOR.
    for (BoardNumber& number : board.panel<BoardPanel>().numbers) {
        if (number.place != place) number.mark = {};
    }

    step.panels = board.panels();
    step.beats = std::move(board).beats();
    return step;
}

namespace {

struct Run {
    Turn start;
    std::shared_ptr<const Listings> loop;
    std::shared_ptr<const Listings> one_line;

    const Piles& numbers() const { return start.board.piles(); }
    std::size_t last() const { return std::max<std::size_t>(numbers().size(), 1) - 1; }
    bool alice_wins() const { return start.board.solve().first_player_wins; }
};

// 1. The rules.

Step opening(const Run& run) {
    Step step = show(run.start,
                     say("Alice and Bob take turns to erase one number. Whoever makes "
                         "the XOR of the board 0 loses.\nAlice starts. [focus:Can she "
                         "force a win?]"),
                     {.heading = "Erase one number a turn. Make the XOR 0, and you lose."});
    step.panels.pop_back();
    std::get<BoardPanel>(step.panels[0]).figures[0] = say("XOR = [dimmed:?]");
    return step;
}

Step meaning_of_zero(Step step, std::size_t current) {
    const ListPanel meanings{
        .heading = "The two meanings of 0",
        .entries = {{"make", "1", say("Make the XOR 0"), say("and [even:you lose]")},
                    {"start", "2", say("Start a turn at 0"), say("and [odd:you win]")}},
        .current = current,
        .slots = 2};
    step.panels.emplace_back(meanings);
    for (Beat& beat : step.beats) beat.panels.emplace_back(meanings);
    return step;
}

Turn example() { return borrow({5, 3, 5}); }

Step making_zero(const Run& /*run*/) {
    return meaning_of_zero(
        erasing(
            example(),
            say("XOR gives 1 in each binary column with an odd number of 1s. Take 5, 3, 5 as an "
                "example.\nIf Alice erases the 3, the 5s cancel. She makes the XOR 0, and "
                "[even:loses]."),
            {.around = 1}),
        0);
}

Step starting_at_zero(const Run& /*run*/) {
    return meaning_of_zero(
        show(example().after(1),
             say("So Bob starts his turn at XOR 0, and [odd:wins]: the opposite of Nim.\nThat "
                 "holds on the first turn too. An empty board has XOR 0."),
             {.heading = "Bob wins"}),
        1);
}

// 2. The algorithm.

Step beside_code(const Run& run, Step step, std::vector<Variable> variables, Prose result = {}) {
    const CodePanel code{run.loop, std::move(variables), run.numbers().tallest(),
                         std::move(result)};
    step.panels.insert(step.panels.begin(), code);
    return step;
}

Step start(const Run& run) {
    const Prose words =
        say("Back to your board. A few lines can name the winner without playing.\nFirst they "
            "need its XOR. A running [focus:total] starts at 0.");
    return beside_code(run, show(run.start, words, {.summed = 0}),
                       {{"x"}, {"total", 0, Role::focus}});
}

/// The step at number `i`, before or after it is XORed in.
Step folding(const Run& run, std::size_t i, bool done, Prose words) {
    const Count x = run.numbers()[i];
    const Count before = run.numbers().xor_between(0, i);
    Step step = show(run.start, std::move(words),
                     {.around = i, .role = Role::focus, .summed = done ? i + 1 : i});
    step.pointer = i;
    panel_in<BitsPanel>(step.panels).focus_bit = top_bit(x);
    return beside_code(run, std::move(step),
                       {{"x", x, done ? Role::plain : Role::focus},
                        {"total", done ? before ^ x : before, done ? Role::focus : Role::plain}});
}

Step visit(const Run& run, std::size_t i) {
    Step step =
        folding(run, i, false, say("x moves to [focus:{}].", number_phrase(run.start.board, i)));
    Storyboard board(step.panels);
    board.panel<CodePanel>().variables.front().value =
        i > 0 ? std::optional(run.numbers()[i - 1]) : std::nullopt;
    board.play({act::copy(keys::board_number(i), keys::variable("x")),
                act::copy(keys::board_number(i), keys::row_label(pile_key(i)))});
    step.beats = std::move(board).beats();
    return step;
}

const char* what_xor_did(Count before, Count x) {
    if (x == 0) return "A 0 changes nothing here, but it still counts as a number.";
    if (x == before) return "Equal numbers cancel.";
    if (before == 0) return "XOR with 0 gives the number itself.";
    return "Column by column, a 1 lands on a 0, and two 1s cancel.";
}

Step fold(const Run& run, std::size_t i) {
    const Count x = run.numbers()[i];
    const Count before = run.numbers().xor_between(0, i);
    Step step = folding(run, i, true,
                        say("XOR it into the total: [focus:{} ^ {} = {}].\n{}", before, x,
                            before ^ x, what_xor_did(before, x)));
    Storyboard board(folding(run, i, false, {}).panels);
    if (i > 0) {
        step.question = xor_question(say("What is the next total, [focus:{} ^ {}]?", before, x),
                                     before, x, top_bit(run.numbers().tallest()) + 1)
                            .over(board.panels());
    }
    drop_ones(board, pile_key(i));
    send_total(board, {keys::board_total(), keys::variable("total")});
    step.beats = std::move(board).beats();
    return step;
}

Step after_the_fold(const Run& run, Prose words, Prose note) {
    const auto x =
        run.numbers().size() > 0 ? std::optional(run.numbers()[run.last()]) : std::nullopt;
    Step step = show(run.start, std::move(words), {.around = run.last()});
    std::get<BitsPanel>(step.panels[1]).note = std::move(note);
    return beside_code(
        run, std::move(step),
        {{.name = "x", .value = x, .past_its_block = true}, {"total", run.start.sum()}});
}

Step test_for_zero(const Run& run) {
    return after_the_fold(
        run,
        run.start.sum() == 0
            ? say("That is the whole board, and [focus:its XOR is 0].")
            : say("The XOR of the whole board is [focus:{}], not 0.\nSo Alice has to erase "
                  "something.",
                  run.start.sum()),
        run.start.sum() == 0 ? say("The XOR is [even:0], so the game is over already.")
                             : say("The XOR is [odd:not 0], so the game goes on."));
}

std::string reason(const Run& run) {
    if (run.start.sum() == 0) return "Whoever starts a turn at XOR 0 wins, with no move made.";
    return fmt::format("When the XOR is not 0 the count decides, and {} is {}.",
                       run.numbers().size(), run.alice_wins() ? "even" : "odd");
}

Step verdict(const Run& run) {
    Step step = after_the_fold(
        run, say("{}\n[focus:{} wins.]", reason(run), run.alice_wins() ? "Alice" : "Bob"),
        say("Alice wins exactly when the XOR is 0 or the count is [even:even]."));
    step.question = either(say("Follow the code. [focus:Who wins], if both play well?"), "Alice",
                           "Bob", run.alice_wins(), reason(run))
                        .over(test_for_zero(run).panels);
    Storyboard board(step.panels);
    board.play({act::point(run.start.sum() == 0 ? keys::board_total() : keys::board_count())},
               1.8F);
    board.play();
    panel_in<BoardPanel>(step.panels).heading = {run.alice_wins() ? "Alice wins" : "Bob wins",
                                                 Role::focus};
    step.beats = std::move(board).beats();
    return step;
}

Step in_one_line(const Run& run) {
    Step step = after_the_fold(
        run,
        say("A library can run that loop, so the whole answer is one expression.\nIt looks at each "
            "number once. But why should the count matter?"),
        say("Alice wins exactly when the XOR is 0 or the count is [even:even]."));
    step.panels[0] =
        CodePanel{.listings = run.one_line,
                  .largest = run.numbers().tallest(),
                  .result = say("[focus:{} wins]", run.alice_wins() ? "Alice" : "Bob")};
    return step;
}

Chapter the_rules(const Run& run) {
    return {"rules",
            "The rules",
            {once("opening", opening, run), afresh(once("rules/loses", making_zero, run)),
             once("rules/wins", starting_at_zero, run)}};
}

Chapter the_algorithm(const Run& run) {
    return {"fold",
            "The algorithm",
            {afresh(once("fold/start", start, run, "start")),
             repeat("fold", run.numbers().size(),
                    {each("number", visit, run, "visit"), each("xor", fold, run, "fold")}),
             once("verdict/zero", test_for_zero, run, "zero"),
             once("verdict", verdict, run, run.start.sum() == 0 ? "won" : "parity"),
             once("one-line", in_one_line, run)}};
}

}  // namespace
}  // namespace chalkboard

Trace chalkboard_lesson(const Piles& piles) {
    using namespace chalkboard;
    using namespace embedded;
    const Run run{{games::Chalkboard(piles)},
                  listings_of(chalkboard_py, chalkboard_cpp, chalkboard_js),
                  listings_of(chalkboard_fold_py, chalkboard_fold_cpp, chalkboard_fold_js)};
    const Turn playable = run.start.board.is_over() ? borrow({1, 1, 2}) : run.start;
    return {"Who wins at the chalkboard?",
            {
                the_rules(run),
                the_algorithm(run),
                safe_or_fatal(playable),
                why_even_wins(playable),
                play_it_out(playable, piles),
            }};
}

}  // namespace nimstep::lessons
