// What Predict asks about a sum of games. Any move that wins is a right answer.

#include <algorithm>

#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/sum/solved.hpp"

namespace nimstep::lessons::sum {
using namespace games;
using namespace trace;
namespace {

std::string misses(const Solved& solved, const Change& move) {
    return fmt::format("That has value {}, and the target is {}.", value_after(solved.game, move),
                       solved.target(move.index));
}

/// For a rule whose moves one number cannot name.
std::optional<Question> choice_of_moves(const Solved& solved) {
    const std::size_t pile = solved.move->index;
    const std::size_t most = solved.game.piles()[pile] < 1000 ? 5 : 2;
    std::vector<Change> moves{*solved.move};
    for (const Option& option : solved.game.rule(pile).options(solved.game.piles()[pile], most)) {
        const Change move = change_to(pile, option);
        if (move != *solved.move && moves.size() < most) moves.push_back(move);
    }
    if (moves.size() == 1) return std::nullopt;
    std::ranges::sort(moves, {}, &Change::leaves);
    Question question{
        .ask = say("Which of these could you leave of [focus:pile {}], to win?", pile),
        .form = AnswerForm::choice,
        .otherwise = "The parts of a split count as the XOR of their values."};
    for (const Change& move : moves) {
        const Count answer = question.choices.size();
        question.choices.push_back(leaves_phrase(move));
        if (value_after(solved.game, move) == solved.target(pile)) {
            question.accepted.push_back(answer);
        } else {
            question.mistakes.push_back({answer, misses(solved, move)});
        }
    }
    return question;
}

}  // namespace

Question value_question(const Solved& solved, std::size_t pile) {
    const Count size = solved.game.piles()[pile];
    Question question{
        .ask = say("What is the value of [focus:pile {}]?", pile),
        .accepted = {solved.values[pile]},
        .otherwise = "Count up from 0, and stop at the first value that no move reaches."};
    if (size != solved.values[pile])
        question.mistakes.push_back({size, "That is its size. The value depends on the rule."});
    return question;
}

Question verdict_question(const Solved& solved) {
    return either(say("That is every game. [focus:Who wins], if both play well?"),
                  "The first player", "The second player", solved.move.has_value(),
                  solved.move ? "The values do not XOR to 0, and in Nim that is a win."
                              : "The values XOR to 0, and in Nim that is a loss.");
}

std::optional<Question> pile_question(const Solved& solved) {
    const auto moves = solved.game.winning_moves();
    if (!moves || solved.values.size() < 2) return std::nullopt;
    Question question{.ask = say("Which pile has [focus:a winning move]?"),
                      .form = AnswerForm::pile,
                      .otherwise = "No move there makes the values XOR to 0."};
    for (const Move& move : *moves) {
        const std::size_t pile = move.only().index;
        if (question.objection(pile)) question.accepted.push_back(pile);
    }
    return question;
}

std::optional<Question> move_question(const Solved& solved) {
    constexpr std::size_t most_reasons = 32;
    const std::size_t pile = solved.move->index;
    const Rule& rule = solved.game.rule(pile);
    const auto moves = solved.game.changes_to(pile, solved.target(pile));
    if (rule.can_split() || !moves) return choice_of_moves(solved);

    Question question{
        .ask = say("How many stones should stay in [focus:pile {}]?", pile),
        .otherwise = "No move under this rule leaves that many with the target value.",
        .clicks = by_taking(solved.game.piles(), pile, Counting::kept)};
    for (const Change& move : *moves) question.accepted.push_back(move.leaves);
    for (const Option& option : rule.options(solved.game.piles()[pile], most_reasons)) {
        if (question.objection(option.first))
            question.mistakes.push_back({option.first, misses(solved, {pile, option.first})});
    }
    if (question.objection(solved.target(pile))) {
        question.mistakes.push_back(
            {solved.target(pile), "That is the target value. Which size within reach has it?"});
    }
    return question;
}

}  // namespace nimstep::lessons::sum
