// Exercises on binary, XOR and Nim.

#include <fmt/ranges.h>

#include <utility>

#include "core/games/nim.hpp"
#include "core/lessons/catalog.hpp"
#include "core/lessons/shared/bundling.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/practice/drills.hpp"

namespace nimstep::practice::drill {
using namespace games;
using namespace lessons;
using namespace trace;
namespace {

/// The stones, with any move marked once it is solved.
Exercise about(const Piles& piles, Question question, std::string answer, std::string step,
               const Spotlight& light = {}) {
    const auto bare = [](PilesPanel stones) {
        stones.badge.clear();
        return stones;
    };
    return {.question = std::move(question),
            .answer = std::move(answer),
            .posed = {bare(stones_of(piles))},
            .solved = {bare(stones_of(piles, light))},
            .position = piles.position(),
            .step = std::move(step)};
}

Exercise with_columns(Exercise exercise) {
    const WorkPanel work = columns_to_fill(exercise.position, "nim-sum");
    return worked_on(std::move(exercise), work);
}

int columns_for(Count number) { return std::max(5, top_bit(number) + 1); }

BundlesPanel in_bundles(Count number) {
    return {.width = columns_for(number),
            .rows = {{.key = "number",
                      .name = "stones",
                      .pile = 0,
                      .value = number,
                      .role = Role::focus,
                      .bundles = bundles_of(number)}}};
}

Count mirrored(Count number) {
    Count mirror = 0;
    for (const int bit : bits_of(number)) mirror |= weight(top_bit(number) - bit);
    return mirror;
}

std::string as_xor(const Piles& piles) {
    return fmt::format("{} = {}", fmt::join(piles.position(), " XOR "), piles.nim_sum());
}

Piles won(Random& random) { return lesson_named("nim").random_piles(random, Outcome::won); }

}  // namespace

Exercise write_binary(Random& random) { return write_binary_of(random_between(random, 5, 31)); }

Exercise write_binary_of(Count number) {
    const std::string advice =
        "Take out the largest of 16, 8, 4, 2, 1 that fits, and go on with the rest.";
    BundlesPanel loose = in_bundles(0);
    loose.rows.front().spare = number;
    WorkPanel work = binary_columns(columns_for(number));
    add_answer_row(work, std::to_string(number), number, advice);
    return {.question = {.ask = say("Write [focus:{}] in binary.", number),
                         .form = AnswerForm::bits,
                         .width = columns_for(number),
                         .accepted = {number},
                         .mistakes = {{mirrored(number),
                                       "That is backwards: the largest column comes first."}},
                         .otherwise = advice},
            .answer = fmt::format("{:b}, from {}.", number, sum_of_weights(number)),
            .posed = {by_hand(loose, BundlesPanel::Task::tie)},
            .solved = {in_bundles(number)},
            .work = work,
            .position = {number},
            .step = "write/0/tie"};
}

Exercise read_binary(Random& random) { return read_binary_of(random_between(random, 5, 31)); }

Exercise read_binary_of(Count number) {
    WorkPanel work = binary_columns(columns_for(number));
    add_answer_row(work, "digits", number, "");
    BundlesPanel digits = in_bundles(number);
    digits.rows.front() = unread(digits.rows.front());
    return {.question = {.ask = say(
                             "[focus:{:b}] is written in binary. What is it as an ordinary number?",
                             number),
                         .accepted = {number},
                         .mistakes = {{static_cast<Count>(std::popcount(number)),
                                       "That counts the 1s. Each is worth its column."}},
                         .otherwise = "From the right, the columns are worth 1, 2, 4, 8 and 16."},
            .answer = fmt::format("{}, from {}.", number, sum_of_weights(number)),
            .posed = {digits},
            .solved = {in_bundles(number)},
            .work = work,
            .position = {number},
            .step = "read/number"};
}

Exercise xor_two(Random& random) {
    const Count a = random_between(random, 3, 15);
    const Count b = random_between(random, 3, 15);
    return xor_of(a, b);
}

Exercise xor_of(Count a, Count b) {
    const int width = std::max(4, top_bit(a | b | 1U) + 1);
    return worked_on(
        {.question = xor_question(say("What is [focus:{} XOR {}]?", a, b), a, b, width),
         .answer = fmt::format("{0}: in binary, {1:0{3}b} XOR {2:0{3}b} = {0:0{3}b}.", a ^ b, a, b,
                               width),
         .position = {a, b},
         .step = "xor/name"},
        xor_to_fill(Position{a, b}, "XOR"));
}

Exercise nim_sum(Random& random) { return nim_sum_of(won(random)); }

Exercise nim_sum_of(const Piles& piles) {
    Count total = 0;
    for (const Count pile : piles.position()) total += pile;
    const Question question{
        .ask = say("What is the nim-sum of [focus:{}]?", with_commas(piles.position())),
        .accepted = {piles.nim_sum()},
        .mistakes = {{total, "That is their ordinary sum; XOR does not carry."}},
        .otherwise = "Write the piles in binary, and put 1 under each odd column."};
    return worked_on(
        about(piles, question, as_xor(piles) + ".", fmt::format("fold/{}/xor", piles.size() - 1)),
        xor_to_fill(piles.position(), "nim-sum"));
}

Exercise nim_verdict(Random& random) { return nim_verdict_of(won_or_lost("nim", random)); }

Exercise nim_verdict_of(const Piles& piles) {
    const bool wins = nim::solve(piles).first_player_wins;
    return with_columns(about(
        piles,
        verdict_question(say("Who wins Nim on [focus:{}]?", with_commas(piles.position())), wins,
                         "XOR the piles. The first player loses exactly when that gives 0."),
        verdict_answer(wins, as_xor(piles)), "verdict"));
}

Exercise winning_pile(Random& random) {
    const Piles piles = won(random);
    Question question{.ask = say("Which pile of [focus:{}], counting from 0, has a winning move?",
                                 with_commas(piles.position())),
                      .form = AnswerForm::pile,
                      .otherwise = fmt::format("The piles run from 0 to {}.", piles.size() - 1)};
    question.picture = {stones_of(piles)};
    std::vector<std::string> names;
    for (std::size_t i = 0; i < piles.size(); ++i) {
        const Count target = nim::target(piles[i], piles.nim_sum());
        if (target < piles[i]) {
            question.accepted.push_back(i);
            names.push_back(std::to_string(i));
        } else {
            question.mistakes.push_back(
                {i, fmt::format("Pile {} would have to grow to {}.", i, target)});
        }
    }
    const Change move = nim::winning_move(piles).value();
    return with_columns(
        about(piles, question,
              fmt::format("Pile {}: it has a 1 in {}, the largest odd one.", listed(names, "or"),
                          columns_phrase(weight(top_bit(piles.nim_sum())))),
              "balance/pile", {move.index, true, move.leaves}));
}

Exercise winning_size(Random& random) { return winning_size_of(won(random)); }

Exercise winning_size_of(const Piles& piles) {
    const Change move = nim::winning_move(piles).value();
    const Count pile = piles[move.index];
    const Prose ask = say("To win Nim on [focus:{}], how many do you leave in the pile of {}?",
                          with_commas(piles.position()), pile);
    WorkPanel work = columns_to_fill(piles.position(), "nim-sum");
    add_answer_row(work, "leave", move.leaves,
                   fmt::format("Copy the row of {}, and flip its bit in each odd column.", pile));
    return worked_on(
        about(
            piles,
            target_question(ask, pile, piles.nim_sum(), std::max(4, top_bit(piles.tallest()) + 1)),
            fmt::format("{0}: the nim-sum is {1}, and {2} XOR {1} = {0}.", move.leaves,
                        piles.nim_sum(), pile),
            fmt::format("search/{}/target", move.index), {move.index, true, move.leaves}),
        work);
}

Exercise misere_verdict(Random& random) {
    // Large piles alone would never show where misère play differs.
    Position sizes(as_index(random_between(random, 2, 5)), 1);
    const Count large = random_between(random, 0, 2);
    for (Count i = 0; i < large; ++i) sizes[as_index(i)] = random_between(random, 2, 4);
    const Piles piles(sizes);
    const bool wins = misere::solve(piles).first_player_wins;
    const std::array<std::string, 3> reasons{
        fmt::format("each move takes one stone, and there are {}", sizes.size()),
        "the one large pile can leave an odd number of 1s", "as in Nim, " + as_xor(piles)};
    return with_columns(
        about(piles,
              verdict_question(
                  say("The last stone loses. Who wins on [focus:{}]?", with_commas(sizes)), wins,
                  "With only 1s, an even count wins. With any larger pile, the nim-sum decides."),
              verdict_answer(wins, reasons.at(as_index(large))), "verdict"));
}

}  // namespace nimstep::practice::drill
