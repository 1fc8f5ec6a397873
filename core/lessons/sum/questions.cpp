// What Predict asks about a sum of games. Any move that wins is a right answer.

#include <algorithm>

#include "core/lessons/sum/solved.hpp"

namespace nimstep::lessons::sum {

using namespace games;
using namespace trace;

namespace {

constexpr std::size_t most_options = 5000;

/// All the moves in the pile that leave its target value; none if they cannot all be tried.
std::optional<std::vector<Move>> winning_moves_in(const Solved& solved, std::size_t pile) {
    const Rule& rule = solved.game.rule(pile);
    const Count size = solved.game.piles[pile];
    const Count target = solved.target(pile);
    std::vector<Move> moves;
    if (rule.kind == Rule::Kind::nim) {
        if (target < size) moves.push_back({pile, target});
        return moves;
    }
    const std::vector<Option> options = rule.options(size, most_options);
    if (options.size() == most_options) return std::nullopt;
    for (const Option option : options) {
        if (solved.game.table(pile).of(option) == target)
            moves.push_back({pile, option.first, option.second});
    }
    return moves;
}

std::string misses(const Solved& solved, const Move& move) {
    return fmt::format("That has value {}, and the target is {}.", value_after(solved.game, move),
                       solved.target(move.index));
}

/// For a rule whose moves one number cannot name.
std::optional<Question> choice_of_moves(const Solved& solved) {
    const std::size_t pile = solved.move->index;
    const std::size_t most = solved.game.piles[pile] < 1000 ? 5 : 2;
    std::vector<Move> moves{*solved.move};
    for (const Option option : solved.game.rule(pile).options(solved.game.piles[pile], most)) {
        const Move move{pile, option.first, option.second};
        if (move != *solved.move && moves.size() < most) moves.push_back(move);
    }
    if (moves.size() == 1) return std::nullopt;
    std::ranges::sort(moves, {}, &Move::leaves);
    Question question{
        .ask = say("Which of these could you leave of [focus:pile {}], to win?", pile),
        .form = AnswerForm::choice,
        .otherwise = "The parts of a split count as the XOR of their values."};
    for (const Move& move : moves) {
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

std::optional<std::vector<Move>> all_winning_moves(const Solved& solved) {
    constexpr std::size_t most_piles = 64;
    if (solved.values.size() > most_piles) return std::nullopt;
    std::vector<Move> all;
    for (std::size_t i = 0; i < solved.values.size(); ++i) {
        const auto moves = winning_moves_in(solved, i);
        if (!moves) return std::nullopt;
        all.insert(all.end(), moves->begin(), moves->end());
    }
    return all;
}

Question value_question(const Solved& solved, std::size_t pile) {
    const Count size = solved.game.piles[pile];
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
    const auto moves = all_winning_moves(solved);
    if (!moves || solved.values.size() < 2) return std::nullopt;
    Question question{.ask = say("Which pile has [focus:a winning move]?"),
                      .form = AnswerForm::pile,
                      .otherwise = "No move there makes the values XOR to 0."};
    for (const Move& move : *moves) {
        if (question.objection(move.index)) question.accepted.push_back(move.index);
    }
    return question;
}

std::optional<Question> move_question(const Solved& solved) {
    constexpr std::size_t most_reasons = 32;
    const std::size_t pile = solved.move->index;
    const Rule& rule = solved.game.rule(pile);
    const auto moves = winning_moves_in(solved, pile);
    if (rule.can_split() || !moves) return choice_of_moves(solved);

    Question question{
        .ask = say("How many stones should stay in [focus:pile {}]?", pile),
        .otherwise = "No move under this rule leaves that many with the target value."};
    for (const Move& move : *moves) question.accepted.push_back(move.leaves);
    for (const Option option : rule.options(solved.game.piles[pile], most_reasons)) {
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
