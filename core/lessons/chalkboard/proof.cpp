// Which erasures lose at once, and why an even count always has one that does not.

#include <algorithm>

#include "core/lessons/chalkboard/chapters.hpp"
#include "core/lessons/shared/reasoning_motion.hpp"
#include "core/lessons/shared/xor_motion.hpp"

namespace nimstep::lessons::chalkboard {
using namespace trace;
namespace {

// 3. Safe or fatal.

struct Survey {
    Turn turn;
    std::optional<std::size_t> safe;   ///< The first such place.
    std::optional<std::size_t> fatal;  ///< Likewise.
    std::size_t fatal_count = 0;
};

Survey survey_of(const Turn& turn) {
    Survey survey{turn, turn.board.first_safe()};
    const Count sum = turn.sum();
    for (std::size_t place = 0; place < turn.board.piles().size(); ++place) {
        if (turn.board.piles()[place] != sum) continue;
        if (survey.fatal_count++ == 0) survey.fatal = place;
    }
    return survey;
}

Step already_over(const Survey& survey) {
    return show(survey.turn,
                say("At XOR 0 your game is over before anyone "
                    "erases a number.\nTo see some play, [focus:borrow the board 1, 1, 2]."));
}

Step what_erasing_does(const Survey& survey) {
    Step step =
        show(survey.turn,
             say("Erasing x is the same as XORing it in again, since x ^ x = 0.\nSo it leaves "
                 "[focus:{} ^ x]. If that is 0 the erasure is [even:fatal], and if not, "
                 "[focus:safe].",
                 survey.turn.sum()));
    step.panels.insert(
        step.panels.begin() + 1,
        FormulaPanel{.terms = {number("sum", survey.turn.sum(), "the XOR", Role::odd),
                               sign("^"),
                               {"x", "x", Role::focus, "the number erased"},
                               sign("="),
                               {"left", "?", Role::plain, "0 is fatal"}}});
    Storyboard board(step.panels);
    gather_terms(board, std::vector<TermSource>{{"sum", keys::board_total()}});
    step.beats = std::move(board).beats();
    return step;
}

/// Any safe number, where all can be clicked on; otherwise whether the first is one.
Question safe_question(const Survey& survey, const BoardPanel& shown) {
    const games::Chalkboard& board = survey.turn.board;
    if (shown.after > 0 || !survey.safe || survey.turn.borrowed) {
        return either(say("Is it safe to erase [focus:{}]?", number_phrase(board, 0)), "Safe",
                      "Fatal", !board.is_fatal(0),
                      fmt::format("That erasure leaves the XOR at {}.",
                                  survey.turn.sum() ^ board.piles()[0]));
    }
    Question question{.ask = say("Which number can Alice erase [focus:without losing at once]?"),
                      .form = AnswerForm::pile,
                      .otherwise = fmt::format("Give a place, from 0 to {}.", board.count() - 1)};
    for (std::size_t place = 0; place < board.count(); ++place) {
        if (board.is_fatal(place)) {
            question.mistakes.push_back(
                {place, "That one equals the XOR, so erasing it leaves 0."});
        } else {
            question.accepted.push_back(place);
        }
    }
    return question;
}

std::string how_many_fatal(const Survey& survey) {
    if (!survey.fatal) return "No number here does, so every erasure is [focus:safe].";
    if (!survey.safe) return "Every number here does, so every erasure is [even:fatal].";
    return fmt::format("Here [even:{} {} is fatal], and every other number is [focus:safe].",
                       survey.fatal_count == 1 ? "the" : "each", survey.turn.sum());
}

Step mark_them(const Survey& survey) {
    Step step = show(survey.turn,
                     say("Only equal numbers cancel, so x is fatal exactly when [focus:it equals "
                         "the XOR].\n{}",
                         how_many_fatal(survey)),
                     {.marks = true});
    Question question = safe_question(survey, *step.panel<BoardPanel>());
    const Role asked = question.form == AnswerForm::choice ? Role::focus : Role::plain;
    step.question = std::move(question).over(show(survey.turn, {}, {.role = asked}).panels);

    // The XOR is tried against each number, and cancels only its equal.
    std::vector<Act> acts;
    for (const BoardNumber& number : step.panel<BoardPanel>()->numbers) {
        const std::string mark = keys::board_mark(number.place);
        acts.push_back(number.value == survey.turn.sum()
                           ? act::cancel(keys::board_total(), keys::board_number(number.place))
                                 .changing({mark})
                           : act::copy(keys::board_total(), mark));
    }
    step.beats = {{show(survey.turn, {}).panels, std::move(acts), 1.5F}};
    return step;
}

Step trying(const Turn& turn, std::size_t place, const char* heading, const char* moral) {
    const Count x = turn.board.piles()[place];
    return erasing(turn,
                   say("Erasing {} leaves [focus:{} ^ {} = {}].\n{}",
                       number_phrase(turn.board, place), turn.sum(), x, turn.sum() ^ x, moral),
                   {.heading = heading, .around = place, .marks = true});
}

Step try_fatal(const Survey& survey) {
    return trying(survey.turn, survey.fatal.value(), "Fatal: Alice loses at once",
                  "Alice would [even:lose at once].");
}

Step try_safe(const Survey& survey) {
    if (survey.turn.board.count() % 2 == 0) {
        return trying(
            survey.turn, survey.safe.value(), "Safe, and here it wins too",
            "[focus:Safe] only means not losing at once. Here it wins too, as we will see.");
    }
    return trying(survey.turn, survey.safe.value(), "Safe for now, but Alice loses later",
                  "[focus:Safe] only means not losing at once. Here Alice still loses later.");
}

// 4. Why even wins.

Step from_odd(const Turn& turn) {
    const auto safe = turn.board.first_safe();
    if (!safe) {
        return show(
            turn,
            say("An odd count can leave no way out: here Alice [even:must lose at once].\nCan "
                "that happen with an even count? Borrow the board 1, 2 to see."),
            {.marks = true});
    }
    Step step =
        erasing(turn,
                say("Alice has an [odd:odd count]. Each erasure loses at once, or hands Bob an "
                    "[even:even count].\nFollow one: she erases {}.",
                    number_phrase(turn.board, *safe)),
                {.around = *safe, .marks = true});
    const std::size_t count = turn.board.count();
    step.panels.insert(step.panels.begin() + 1,
                       FormulaPanel{say("How many numbers each player faces"),
                                    {number("alice", count, "Alice: odd", Role::odd), sign("→"),
                                     number("bob", count - 1, "Bob: even", Role::even)}});
    Storyboard board(step.panels);
    gather_terms(board, std::vector<TermSource>{{"bob", keys::board_count()}});
    step.beats = std::move(board).beats();
    return step;
}

Step even_count(const Turn& turn) {
    Step step =
        show(turn, say("{} faces an [even:even count], and an XOR of {}.\n[focus:Could every "
                       "erasure be fatal?]",
                       turn.mover(), turn.sum()));
    for (BoardNumber& number : panel_in<BoardPanel>(step.panels).numbers) {
        if (!number.erased) number.mark = {"fatal?", Role::focus};
    }
    return step;
}

/// The board as it would have to be if every erasure were fatal.
Step supposing(const Turn& turn, Prose words) {
    Step step = show(turn, std::move(words), {.heading = "Suppose all were fatal"});
    step.piles.reset();
    auto& slate = std::get<BoardPanel>(step.panels[0]);
    slate.largest = std::max(slate.largest, turn.sum());
    for (BoardNumber& number : slate.numbers) {
        if (!number.erased)
            number = {.place = number.place, .value = turn.sum(), .mark = {"fatal", Role::even}};
    }
    step.panels[1] = ListPanel{
        .heading = "If all were fatal",
        .entries = {{"equal", "1", say("Each equals the XOR"), say("so they are all the same")}},
        .current = 0,
        .slots = 3};
    return step;
}

Step suppose(const Turn& turn) {
    Step step = supposing(
        turn,
        say("Suppose so. A fatal number equals the XOR.\nThen [focus:every number would be {}].",
            turn.sum()));
    Storyboard board(step.panels);
    auto& slate = board.panel<BoardPanel>();
    std::vector<Act> acts;
    for (BoardNumber& number : slate.numbers) {
        if (number.erased) continue;
        number.value = turn.board.piles()[number.place];
        number.mark = {"fatal?", Role::focus};
        acts.push_back(act::copy(keys::board_total(), keys::board_number(number.place))
                           .changing({keys::board_mark(number.place)}));
    }
    board.play(std::move(acts), 1.4F);
    step.beats = std::move(board).beats();
    return step;
}

Step cancel(const Turn& turn) {
    Step step = supposing(turn, say("But an even count of equal numbers cancels in pairs, to XOR 0."
                                    "\nThe XOR is {}, not 0: [focus:a contradiction].",
                                    turn.sum()));
    Storyboard board(step.panels);
    board.panel<ListPanel>().entries.push_back(
        {"pairs", "2", say("They pair up"), say("as the count is even")});
    board.panel<ListPanel>().current = 1;
    auto& slate = board.panel<BoardPanel>();
    std::vector<BoardNumber*> left;
    for (BoardNumber& number : slate.numbers) {
        if (!number.erased) left.push_back(&number);
    }
    left.resize(left.size() / 2 * 2);
    std::vector<Act> acts;
    for (std::size_t i = 0; i < left.size(); i += 2)
        acts.push_back(act::cancel(keys::board_number(left[i]->place),
                                   keys::board_number(left[i + 1]->place)));
    board.play(std::move(acts), 1.4F);
    for (BoardNumber* const number : left)
        *number = {.place = number->place, .cancelled = true, .mark = {"cancelled", Role::even}};
    board.play({act::point(keys::board_total())}, 1.4F);
    board.play();
    slate.figures[0] = say("XOR would be [focus:0], not {}", turn.sum());
    step.panels = board.panels();
    step.beats = std::move(board).beats();

    auto& argument = std::get<ListPanel>(step.panels[1]);
    argument.entries.push_back({"zero", "3", say("The XOR is 0"), say("[focus:but it is not]")});
    argument.current = 2;
    return step;
}

Step some_is_safe(const Turn& turn) {
    const std::size_t safe = turn.board.first_safe().value();
    return show(
        turn,
        say("So with an even count, [focus:some erasure is always safe].\nOn the real board, "
            "{} is safe.",
            number_phrase(turn.board, safe)),
        {.heading = "An even count has a safe number",
         .around = safe,
         .role = Role::focus,
         .marks = true});
}

Step every_turn(const Turn& turn) {
    Step step =
        show(turn,
             say("Two numbers go each round, so {0}'s count is always even.\n{0} never has to "
                 "lose, and the numbers run out. So "
                 "[focus:{0} wins].",
                 turn.mover()),
             {.around = turn.board.first_safe().value(), .marks = true});
    const std::size_t count = turn.board.count();
    FormulaPanel counts{say("How many numbers {} faces, turn after turn", turn.mover()),
                        {number("now", count, "even", Role::even)}};
    if (count > 2)
        counts.terms.insert(counts.terms.end(),
                            {sign("→"), number("next", count - 2, "even", Role::even)});
    counts.terms.insert(counts.terms.end(),
                        {sign(count > 4 ? "…" : "→"),
                         number("last", 0, fmt::format("{} wins", turn.mover()), Role::even)});
    step.panels.insert(step.panels.begin() + 1, counts);
    Storyboard board(step.panels);
    gather_terms(board, std::vector<TermSource>{{"now", keys::board_count()}});
    step.beats = std::move(board).beats();
    return step;
}

/// The first turn with an even count, or a borrowed one if the game ends sooner.
Turn even_turn(const Turn& start) {
    if (start.board.count() % 2 == 0) return start;
    const auto safe = start.board.first_safe();
    return safe ? start.after(*safe) : borrow({1, 2});
}

}  // namespace

Chapter safe_or_fatal(const Turn& start) {
    const Survey survey = survey_of(start);
    return {"safe",
            "Safe or fatal",
            {only_if(start.borrowed, afresh(once("safe/borrow", already_over, survey))),
             once("safe/rule", what_erasing_does, survey), once("safe/marks", mark_them, survey),
             only_if(survey.fatal.has_value(), once("safe/fatal", try_fatal, survey)),
             only_if(survey.safe.has_value(), once("safe/safe", try_safe, survey))}};
}

Chapter why_even_wins(const Turn& start) {
    const Turn even = even_turn(start);
    return {"even",
            "Why even wins",
            {only_if(start.board.count() % 2 == 1, once("even/odd", from_odd, start)),
             afresh(once("even/count", even_count, even), even.borrowed && !start.borrowed),
             once("even/suppose", suppose, even), once("even/cancel", cancel, even),
             afresh(once("even/safe", some_is_safe, even)), once("even/always", every_turn, even)}};
}

}  // namespace nimstep::lessons::chalkboard
