#include "core/lessons/shared/phrases.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "core/games/nim.hpp"

namespace nimstep::lessons {
using namespace trace;

std::string columns_phrase(Count bits) {
    std::vector<std::string> names;
    for (const int bit : bits_of(bits)) names.push_back(column_name(bit));
    if (names.size() > 3) return counted(names.size(), "column");
    return fmt::format("the {} column{}", listed(names), names.size() == 1 ? "" : "s");
}

std::string odd_columns_phrase(Count nim_sum) {
    return columns_phrase(nim_sum) + (std::has_single_bit(nim_sum) ? " is odd" : " are odd");
}

std::string sum_of_weights(Count value) {
    std::vector<Count> weights;
    for (const int bit : bits_of(value)) weights.push_back(weight(bit));
    return fmt::format("{}", fmt::join(weights, " + "));
}

std::string position_or(const Piles& piles, std::string otherwise) {
    if (piles.size() == 0 || piles.size() > 7) return otherwise;
    std::string text = with_commas(piles.position());
    return text.size() > 20 ? otherwise : text;
}

trace::Offer next_offer(const Piles& piles, std::initializer_list<trace::Offer> offers) {
    const auto* const current = std::ranges::find_if(
        offers, [&](const trace::Offer& offer) { return Piles(offer.position) == piles; });
    return offers.end() - current > 1 ? *std::next(current) : *offers.begin();
}

Question xor_question(Prose ask, Count a, Count b, int width) {
    Question question{
        .ask = std::move(ask),

        .width = width,
        .accepted = {a ^ b},
        .otherwise = "Go column by column: different bits give 1, equal bits give 0."};
    if (a + b >= a) {
        question.mistakes.push_back(
            {a + b, fmt::format("{} is {} + {}; XOR does not carry.", a + b, a, b)});
    }
    question.mistakes.push_back({a | b, "That is OR. Under XOR, two 1s in a column cancel."});
    if ((a & b) != 0)
        question.mistakes.push_back({a & b, "That is AND. XOR keeps the columns that differ."});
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

std::vector<AnswerByClick> by_taking(const Piles& piles, std::size_t pile, Counting what) {
    // Past these, a picture may have no room to draw each stone.
    constexpr Count most_stones = 15;
    constexpr std::size_t most_piles = 6;
    if (piles.tallest() > most_stones || piles.size() > most_piles) return {};
    std::vector<AnswerByClick> clicks;
    for (Count stone = 0; stone < piles[pile]; ++stone)
        clicks.push_back({pile, stone, what == Counting::kept ? stone : piles[pile] - stone});
    return clicks;
}

}  // namespace nimstep::lessons
