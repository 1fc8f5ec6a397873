#include "core/lessons/shared/questions.hpp"

#include <utility>

#include "core/games/nim.hpp"

namespace nimstep::lessons {

using namespace trace;

Question xor_question(Prose ask, Count a, Count b, int width) {
    Question question{
        .ask = std::move(ask),
        .form = AnswerForm::bits,
        .width = width,
        .accepted = {a ^ b},
        .otherwise = "Go column by column: different bits give 1, equal bits give 0."};
    if (a + b >= a) {
        question.mistakes.push_back(
            {a + b, fmt::format("{} is {} + {}; XOR does not carry.", a + b, a, b)});
    }
    question.mistakes.push_back({a | b, "That is OR. Under XOR, two 1s in a column cancel."});
    if ((a & b) != 0) {
        question.mistakes.push_back({a & b, "That is AND. XOR keeps the columns that differ."});
    }
    if (a > b) {
        question.mistakes.push_back(
            {a - b, fmt::format("{} is {} − {}; XOR does not borrow.", a - b, a, b)});
    }
    return question;
}

Question target_question(Prose ask, Count pile, Count nim_sum, int width) {
    Question question = xor_question(std::move(ask), pile, nim_sum, width);
    question.otherwise = "Flip the pile's bit in each odd column, and keep its other bits.";
    if (const Count target = games::nim::target(pile, nim_sum); target < pile) {
        question.mistakes.insert(
            question.mistakes.begin(),
            {pile - target, "That is how many to take, not how many to leave."});
    }
    return question;
}

}  // namespace nimstep::lessons
