// What Predict asks about a sum of games. Any move that wins is a right answer.

#include <algorithm>

#include "core/lessons/sum/solved.hpp"

namespace nimstep::sum {
namespace {

constexpr std::size_t most_options = 5000;

/// All the moves in the pile that leave its target value; none if they cannot all be tried.
std::optional<std::vector<Move>> winning_moves_in(const Solved& study, std::size_t pile) {
    const Rule& rule = study.game.rule(pile);
    const Count size = study.game.piles[pile];
    const Count target = study.target(pile);
    std::vector<Move> moves;
    if (rule.kind == Rule::Kind::nim) {
        if (target < size) moves.push_back({pile, target});
        return moves;
    }
    const std::vector<Option> options = rule.options(size, most_options);
    if (options.size() == most_options) return std::nullopt;
    for (const Option option : options) {
        if (study.game.table(pile).of(option) == target)
            moves.push_back({pile, option.first, option.second});
    }
    return moves;
}

std::string misses(const Solved& study, const Move& move) {
    return fmt::format("That has value {}, and the target is {}.", value_after(study.game, move),
                       study.target(move.index));
}

/// For a rule whose moves one number cannot name.
std::optional<Question> choice_of_moves(const Solved& study) {
    const std::size_t pile = study.move->index;
    const std::size_t most = study.game.piles[pile] < 1000 ? 5 : 2;
    std::vector<Move> moves{*study.move};
    for (const Option option : study.game.rule(pile).options(study.game.piles[pile], most)) {
        const Move move{pile, option.first, option.second};
        if (move != *study.move && moves.size() < most) moves.push_back(move);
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
        if (value_after(study.game, move) == study.target(pile)) {
            question.accepted.push_back(answer);
        } else {
            question.mistakes.push_back({answer, misses(study, move)});
        }
    }
    return question;
}

}  // namespace

std::optional<std::vector<Move>> all_winning_moves(const Solved& study) {
    constexpr std::size_t most_piles = 64;
    if (study.values.size() > most_piles) return std::nullopt;
    std::vector<Move> all;
    for (std::size_t i = 0; i < study.values.size(); ++i) {
        const auto moves = winning_moves_in(study, i);
        if (!moves) return std::nullopt;
        all.insert(all.end(), moves->begin(), moves->end());
    }
    return all;
}

Question value_question(const Solved& study, std::size_t pile) {
    const Count size = study.game.piles[pile];
    Question question{
        .ask = say("What is the value of [focus:pile {}]?", pile),
        .accepted = {study.values[pile]},
        .otherwise = "Count up from 0, and stop at the first value that no move reaches."};
    if (size != study.values[pile])
        question.mistakes.push_back({size, "That is its size. The value depends on the rule."});
    return question;
}

Question verdict_question(const Solved& study) {
    return either(say("That is every game. [focus:Who wins], if both play well?"),
                  "The first player", "The second player", study.move.has_value(),
                  study.move ? "The values do not XOR to 0, and in Nim that is a win."
                             : "The values XOR to 0, and in Nim that is a loss.");
}

std::optional<Question> pile_question(const Solved& study) {
    const auto moves = all_winning_moves(study);
    if (!moves || study.values.size() < 2) return std::nullopt;
    Question question{.ask = say("Which pile has [focus:a winning move]?"),
                      .form = AnswerForm::pile,
                      .otherwise = "No move there makes the values XOR to 0."};
    for (const Move& move : *moves) {
        if (question.objection(move.index)) question.accepted.push_back(move.index);
    }
    return question;
}

std::optional<Question> move_question(const Solved& study) {
    constexpr std::size_t most_reasons = 32;
    const std::size_t pile = study.move->index;
    const Rule& rule = study.game.rule(pile);
    const auto moves = winning_moves_in(study, pile);
    if (rule.can_split() || !moves) return choice_of_moves(study);

    Question question{
        .ask = say("How many stones should stay in [focus:pile {}]?", pile),
        .otherwise = "No move under this rule leaves that many with the target value."};
    for (const Move& move : *moves) question.accepted.push_back(move.leaves);
    for (const Option option : rule.options(study.game.piles[pile], most_reasons)) {
        if (question.objection(option.first))
            question.mistakes.push_back({option.first, misses(study, {pile, option.first})});
    }
    if (question.objection(study.target(pile))) {
        question.mistakes.push_back(
            {study.target(pile), "That is the target value. Which size within reach has it?"});
    }
    return question;
}

}  // namespace nimstep::sum
