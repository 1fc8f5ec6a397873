#include "core/lessons/columns/stage.hpp"
#include "core/lessons/shared/phrases.hpp"

namespace nimstep::lessons::columns {
using namespace trace;
namespace {

/// Larger piles are a test of long subtraction, not of the idea.
constexpr int most_bits_to_ask = 10;

Count mirrored(Count value, int width) {
    Count mirror = 0;
    for (const int bit : bits_of(value)) mirror |= weight(width - 1 - bit);
    return mirror;
}

}  // namespace

Question copying_question(const Piles& piles) {
    PilesPanel stones = stones_of(piles, {.around = 1, .lit = true});
    stones.badge = say("your turn");
    stones.badge_role = Role::plain;
    return {
        .ask = say(
            "Your turn. [focus:How many do you take from pile 1], to make the piles equal again?"),
        .accepted = {piles[1] - piles[0]},
        .mistakes = {{piles[0], "That is how many to leave."},
                     {piles[1], "Then they would take the last stone."}},
        .otherwise = "Take just as many as they did.",
        .picture = {stones},
        .clicks = by_taking(piles, 1, Counting::taken)};
}

std::optional<Question> bits_question(const Example& example, const BundleRow& row) {
    if (example.width > most_bits_to_ask || row.value == 0) return std::nullopt;
    Question question{
        .ask = say("Which bundles make the [focus:{}] of {}? Set a 1 for each.",
                   counted(row.value, "stone"), row.name),
        .form = AnswerForm::bits,
        .width = example.width,
        .accepted = {row.value},
        .otherwise = fmt::format("The bundles must add up to {}. Take the largest that fits, then "
                                 "do the same with the rest.",
                                 row.value)};
    const auto foresee = [&](Count answer, std::string reason) {
        if (answer != row.value) question.mistakes.push_back({answer, std::move(reason)});
    };
    const Count largest = weight(top_bit(row.value));
    foresee(largest, fmt::format("A good start, but that leaves {} loose.",
                                 counted(row.value - largest, "stone")));
    foresee(mirrored(row.value, example.width),
            "That is back to front: the largest bundles are on the left.");
    return question;
}

Question parity_question(const Example& example, int bit) {
    const bool odd = has_bit(example.nim_sum, bit);
    return either(
        say("Pair up the bundles in the [focus:{} column]. Is one left over?", column_name(bit)),
        "yes: odd", "no: even", odd,
        odd ? "Count the bundles, not the stones: an odd number of them leaves one over."
            : "Count the bundles, not the stones: an even number, even 0, leaves none "
              "over.");
}

Question pile_question(const Example& example) {
    const int bit = example.repair.broken;
    Question question{
        .ask = say("Pick a pile that can give every bundle a partner, just by losing stones."),
        .form = AnswerForm::pile,
        .otherwise = fmt::format("The pile needs a bundle to give up in the largest odd column, "
                                 "the {}.",
                                 column_name(bit))};
    for (std::size_t i = 0; i < example.piles.size(); ++i) {
        if (has_bit(example.piles[i], bit)) question.accepted.push_back(i);
    }
    const BundleRow& largest = example.rows[example.shown.front()];
    if (largest.pile && !has_bit(largest.value, bit)) {
        question.mistakes.push_back(
            {*largest.pile, fmt::format("Being large does not help: it has no bundle in the {} "
                                        "column, and would have to grow.",
                                        column_name(bit))});
    }
    return question;
}

Question size_question(const Example& example) {
    const Repair& repair = example.repair;
    Question question = target_question(
        say("How many stones must [focus:pile {}] keep, for every bundle to have a partner?",
            example.mover),
        repair.size, example.nim_sum, example.width);
    question.width = 0;
    question.otherwise =
        "In each odd column, drop its bundle if it has one, and add one if not. Keep the rest.";
    const auto foresee = [&](Count answer, std::string reason) {
        question.mistakes.insert(question.mistakes.begin(), {answer, std::move(reason)});
    };
    if (repair.made != 0) {
        foresee(repair.leaves() - repair.made,
                "That drops its own leftovers, but a smaller leftover still needs a partner.");
    }
    foresee(repair.size, "That is its size now. A move must take at least one stone.");
    return question;
}

}  // namespace nimstep::lessons::columns
