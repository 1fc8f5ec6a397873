// Exercises on Grundy values, sums and the chalkboard.

#include <fmt/ranges.h>

#include "core/games/chalkboard.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/games/sum_game.hpp"
#include "core/lessons/catalog.hpp"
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

Exercise on_a_card(const CardPanel& card, Question question, std::string answer,
                   Position position) {
    return {.question = std::move(question),
            .given = fmt::format("{}", fmt::join(card.points, " ")),
            .answer = std::move(answer),
            .posed = {card},
            .solved = {card},
            .position = std::move(position)};
}

}  // namespace

Exercise mex_of_options(Random& random) {
    const Rule rule = some_subtraction(random);
    const Count pile = rule.takes.back() + random_between(random, 0, 6);
    const GrundyTable table(rule, pile);
    std::set<Count> values;
    for (const Count take : rule.takes) values.insert(table[pile - take]);
    Question question{.ask = say("What is the mex of [focus:{{{}}}]?", fmt::join(values, ", ")),
                      .accepted = {table[pile]},
                      .otherwise = "A smaller number is missing too. Count up from 0."};
    for (const Count value : values)
        question.mistakes.push_back(
            {value, "That one is there; the mex is a number that is missing."});
    Exercise exercise = on_a_card(
        {fmt::format("mex {{{}}}", fmt::join(values, ", "))}, question,
        fmt::format("{}: the smallest whole number that is not among them.", table[pile]), {pile});
    exercise.rules = {rule.name};
    return exercise;
}

Exercise grundy_value(Random& random) {
    const Rule rule = some_subtraction(random);
    const Count pile = random_between(random, 4, 9);
    const GrundyTable table(rule, pile);
    Exercise exercise = on_a_card(
        {"A pile of " + counted(pile, "stone"), {fmt::format("A move must {}.", in_words(rule))}},
        {.ask = say("What is the Grundy value of a pile of [focus:{}]?", pile),
         .accepted = {table[pile]},
         .mistakes = {{pile, "Only in Nim is a pile's value its size."}},
         .otherwise = "Fill a table from 0 up: each value is the mex of those one move away."},
        fmt::format("{}: from pile 0 up, the values are {}.", table[pile],
                    table_up_to(table, pile)),
        {pile});
    exercise.rules = {rule.name};
    return exercise;
}

Exercise sum_verdict(Random& random) {
    const std::vector<Rule> rules{some_subtraction(random)};
    const Outcome outcome = random_between(random, 0, 1) == 0 ? Outcome::won : Outcome::lost;
    const SumGame game =
        sum_game(lessons::lesson_named("sum").random_piles(random, outcome, rules), rules);
    const Solution solution = game.solve();
    const std::string piles = with_commas(game.piles().position());
    Exercise exercise = on_a_card(
        {piles,
         {fmt::format("A move must {} from one pile.", in_words(rules[0])),
          fmt::format("From pile 0 up, the values are {}.",
                      table_up_to(game.table(0), game.piles().tallest()))}},
        verdict_question(say("Who wins on the piles [focus:{}]?", piles),
                         solution.first_player_wins,
                         "XOR the piles' values, not their sizes. At 0, the first player loses."),
        verdict_answer(solution.first_player_wins,
                       fmt::format("the values give {} = {}",
                                   fmt::join(game.values().position(), " ^ "), solution.nim_sum)),
        game.piles().position());
    exercise.rules = {rules[0].name};
    return exercise;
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
    return on_a_card(
        {numbers, {std::string(chalkboard_rule)}},
        verdict_question(say("Who wins on the chalkboard [focus:{}]?", numbers),
                         solution.first_player_wins,
                         "The first player wins exactly when the XOR is 0 or the count is even."),
        verdict_answer(solution.first_player_wins, reason), board.piles().position());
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
        if (number != fatal) question.accepted.push_back(number);
    }
    return on_a_card({with_commas(numbers), {std::string(chalkboard_rule)}}, question,
                     fmt::format("Any but {}, which is the XOR of the board.", fatal), numbers);
}

}  // namespace nimstep::practice::drill
