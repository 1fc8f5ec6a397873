// Exercises on Grundy values, sums and the chalkboard.

#include <fmt/ranges.h>

#include "core/games/chalkboard.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/games/sum_game.hpp"
#include "core/lessons/catalog.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/practice/drills.hpp"

namespace nimstep::practice::drill {
using namespace games;
using namespace trace;
namespace {

constexpr std::string_view chalkboard_rule =
    "Erase one number a turn. Making the XOR 0 loses; starting a turn at XOR 0 wins.";

Rule some_subtraction(Random& random) {
    const Count least = random_between(random, 1, 2);
    const Count middle = least + random_between(random, 1, 2);
    const Count most = middle + random_between(random, 1, 2);
    return read_rule(fmt::format("subtract:{},{},{}", least, middle, most));
}

std::string table_up_to(const GrundyTable& table, Count last) {
    Position values;
    for (Count pile = 0; pile <= last; ++pile) values.push_back(table[pile]);
    return with_commas(values);
}

/// A cell under each number from 0 to `last`.
WorkPanel number_line(std::string corner, std::string label, Count last) {
    WorkPanel work{.corner = std::move(corner), .rows = {{std::move(label)}}};
    for (Count n = 0; n <= last; ++n) work.headings.push_back(std::to_string(n));
    return work;
}

std::string value_advice(const Rule& rule, Count pile) {
    std::vector<std::string> names;
    for (const Option& option : rule.options(pile, rule.takes.size()))
        names.push_back(fmt::format("pile {}", option.first));
    if (names.empty()) return fmt::format("A pile of {} has no move, so even 0 is missing.", pile);
    return fmt::format("Look at the values under {}. Which of 0, 1, 2… is missing first?",
                       listed(names, "and"));
}

Exercise on_the_chalkboard(const Chalkboard& board, Question question, std::string answer,
                           std::string step) {
    BoardPanel slate = lessons::slate_of(board);
    const BoardPanel solved = slate;
    slate.figures.clear();
    WorkPanel work = columns_to_fill(board.piles().position(), "XOR");
    work.note = {{std::string(chalkboard_rule)}};
    return worked_on({.question = std::move(question),
                      .given = std::string(chalkboard_rule),
                      .answer = std::move(answer),
                      .posed = {slate},
                      .solved = {solved},
                      .position = board.piles().position(),
                      .step = std::move(step)},
                     work);
}

}  // namespace

Exercise mex_of_options(Random& random) {
    const Rule rule = some_subtraction(random);
    const Count pile = rule.takes.back().most + random_between(random, 0, 6);
    const GrundyTable table(rule, pile);
    std::set<Count> values;
    for (const Option& option : rule.options(pile, rule.takes.size()))
        values.insert(table.of(option));
    const std::string set = fmt::format("{{{}}}", fmt::join(values, ", "));
    Question question{.ask = say("What is the mex of [focus:{}]?", set),
                      .accepted = {table[pile]},
                      .otherwise = "A smaller number is missing too. Count up from 0."};
    for (const Count value : values)
        question.mistakes.push_back(
            {value, "That one is there; the mex is a number that is missing."});
    WorkPanel work = number_line("number", "in the set", rule.takes.size() + 1);
    work.note =
        say("Put 1 under each number that is in {}, and 0 under the rest. The mex is the first "
            "with a 0.",
            set);
    for (Count n = 0; n < work.headings.size(); ++n)
        work.rows[0].cells.push_back({values.count(n), fmt::format("Look for {} in {}.", n, set)});
    return worked_on({.question = question,
                      .answer = fmt::format("{}: the smallest whole number that is not among them.",
                                            table[pile]),
                      .subject = set,
                      .position = {pile},
                      .rules = {rule.name},
                      .step = fmt::format("table/{}/mex", pile)},
                     work);
}

Exercise grundy_value(Random& random) {
    const Rule rule = some_subtraction(random);
    const Count pile = random_between(random, 4, 9);
    const GrundyTable table(rule, pile);
    const std::string given = fmt::format("A move must {}.", in_words(rule));
    WorkPanel work = number_line("pile", "value", pile);
    work.largest = rule.takes.size();
    work.answer_cells = 1;
    work.note = say("[focus:{}] Each value is the mex of those one move away.", given);
    for (Count n = 0; n <= pile; ++n)
        work.rows[0].cells.push_back({table[n], value_advice(rule, n)});
    return worked_on(
        {.question = {.ask = say("What is the Grundy value of a pile of [focus:{}]?", pile),
                      .accepted = {table[pile]},
                      .mistakes = {{pile, "Only in Nim is a pile's value its size."}},
                      .otherwise =
                          "Fill a table from 0 up: each value is the mex of those one move away."},
         .given = given,
         .answer = fmt::format("{}: from pile 0 up, the values are {}.", table[pile],
                               table_up_to(table, pile)),
         .subject = rule.name,
         .position = {pile},
         .rules = {rule.name},
         .step = fmt::format("table/{}/mex", pile)},
        work);
}

Exercise sum_verdict(Random& random) {
    const std::vector<Rule> rules{some_subtraction(random)};
    const Outcome outcome = random_between(random, 0, 1) == 0 ? Outcome::won : Outcome::lost;
    const SumGame game =
        sum_game(lessons::lesson_named("sum").random_piles(random, outcome, rules), rules);
    const Solution solution = game.solve();
    const std::string piles = with_commas(game.piles().position());
    const std::string rule = fmt::format("A move must {} from one pile.", in_words(rules[0]));
    ValuesPanel values{.note = say("[focus:{}]\nThe table has the Grundy value of each size. Write "
                                   "each pile's value in binary.",
                                   rule)};
    for (Count n = 0; n <= game.piles().tallest(); ++n)
        values.cells.push_back({n, std::to_string(game.table(0)[n]), Role::value});
    WorkPanel work = columns_to_fill(game.values().position(), "XOR");
    for (std::size_t i = 0; i < game.piles().size(); ++i) {
        work.rows[i].label = fmt::format("pile of {}", game.piles()[i]);
        for (WorkCell& cell : work.rows[i].cells)
            cell.advice = fmt::format(
                "Look up the value of {} in the table, and write that in binary.", game.piles()[i]);
    }
    return worked_on(
        {.question = verdict_question(
             say("Who wins on the piles [focus:{}]?", piles), solution.first_player_wins,
             "XOR the piles' values, not their sizes. At 0, the first player loses."),
         .given = fmt::format("{} From pile 0 up, the values are {}.", rule,
                              table_up_to(game.table(0), game.piles().tallest())),
         .answer = verdict_answer(
             solution.first_player_wins,
             fmt::format("the values give {} = {}", fmt::join(game.values().position(), " XOR "),
                         solution.nim_sum)),
         .posed = {values},
         .solved = {values},
         .subject = rules[0].name,
         .position = game.piles().position(),
         .rules = {rules[0].name},
         .step = "verdict"},
        work);
}

Exercise chalkboard_verdict(Random& random) {
    const Chalkboard board{won_or_lost("chalkboard", random)};
    const Solution solution = board.solve();
    const std::string numbers = with_commas(board.piles().position());
    const std::string reason =
        solution.nim_sum == 0
            ? "the XOR is 0 already"
            : fmt::format("the XOR is {}, and the count, {}, is {}", solution.nim_sum,
                          board.count(), board.count() % 2 == 0 ? "even" : "odd");
    return on_the_chalkboard(
        board,
        verdict_question(say("Who wins on the chalkboard [focus:{}]?", numbers),
                         solution.first_player_wins,
                         "The first player wins exactly when the XOR is 0 or the count is even."),
        verdict_answer(solution.first_player_wins, reason), "verdict");
}

Exercise chalkboard_erasure(Random& random) {
    // Three numbers that cancel, and a fourth, which is then the XOR and so the fatal one.
    const Count a = random_between(random, 1, 7);
    const Count b = random_between(random, 8, 15);
    const Count fatal = random_between(random, 1, 15);
    Position numbers{a, b, a ^ b};
    numbers.insert(numbers.begin() + static_cast<std::ptrdiff_t>(random_between(random, 0, 3)),
                   fatal);
    Question question{
        .ask = say("Name a number to erase from [focus:{}] that wins.", with_commas(numbers)),
        .mistakes = {{fatal,
                      fmt::format("{} is the XOR of the board, so erasing it leaves 0.", fatal)}},
        .otherwise = "That number is not on the board."};
    for (const Count number : numbers) {
        question.clicks.push_back({.pile = question.clicks.size(), .answer = number});
        if (number != fatal) question.accepted.push_back(number);
    }
    return on_the_chalkboard(Chalkboard{Piles(numbers)}, question,
                             fmt::format("Any but {}, which is the XOR of the board.", fatal),
                             "safe/marks");
}

}  // namespace nimstep::practice::drill
