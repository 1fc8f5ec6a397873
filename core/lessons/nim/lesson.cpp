// The algorithm, line by line: XOR the piles, give the verdict, find the move, make it.

#include "core/lessons/nim/stage.hpp"

namespace nimstep::lessons {

namespace embedded {
extern const std::string_view nim_py, nim_cpp, nim_js;
}

namespace walkthrough {
using namespace games;
using namespace trace;

Example::Example(const Piles& start)
    : piles(start),
      nim_sum(start.nim_sum()),
      move(nim::winning_move(start)),
      winning_moves(nim::count_winning_moves(start)),
      tallest(start.tallest()),
      listings(listings_of(embedded::nim_py, embedded::nim_cpp, embedded::nim_js)) {
    for (std::size_t i = 0; move && i < move->index; ++i) tallest = std::max(tallest, target(i));
    std::size_t with_stones = 0;
    for (std::size_t i = 0; i < piles.size() && with_stones < 2; ++i)
        with_stones += piles[i] > 0 ? 1 : 0;
    move_ends_it = with_stones == 1;
}

namespace {

Piles piles_at(const Example& example, const Moment& moment) {
    return moment.played ? example.piles.with(moment.played->index, moment.played->leaves)
                         : example.piles;
}

bool is_pointing(const Moment& moment) { return moment.light.lit && moment.result.empty(); }

}  // namespace

std::vector<Panel> panels_of(const Example& example, const Moment& moment) {
    CodePanel code{
        example.listings, {{"i"}, {"p"}, {"nim_sum"}, {"target"}}, example.tallest, moment.result};
    for (const Variable& set : moment.variables)
        *std::ranges::find(code.variables, set.name, &Variable::name) = set;

    const Piles piles = piles_at(example, moment);
    PilesPanel stones = stones_of(piles, moment.light);
    stones.tallest = example.tallest;
    stones.pointer = "p";
    stones.beside = moment.beside;
    stones.spare_slot = example.move.has_value();

    BitsPanel columns = columns_of(piles, moment.light);
    columns.target = moment.target;
    columns.note = moment.note;
    if (moment.light.summed && is_pointing(moment))
        columns.focus_bit = top_bit(piles[moment.light.around]);
    return {code, stones, columns};
}

Step show(const Example& example, const Moment& moment, Prose narration, std::vector<Beat> beats) {
    constexpr std::size_t columns = 2;
    return {.narration = std::move(narration),
            .panels = panels_of(example, moment),
            .piles = piles_at(example, moment),
            .pointer = is_pointing(moment) ? std::optional(moment.light.around) : std::nullopt,
            .beats = std::move(beats),
            .main_panel = columns};
}

Step with_offer(const Example& example, Step step) {
    step.offer = next_offer(example.piles, {{{5, 4, 3}, "two piles fail the test"},
                                            {{1, 2, 3}, "the first player loses"},
                                            {{3, 5, 7}, "there are three winning moves"}});
    return step;
}

}  // namespace walkthrough

trace::Trace nim_lesson(const Piles& piles) {
    using namespace walkthrough;
    const Example example(piles);
    return {"Who wins this game of Nim?",
            {
                fold_the_piles(example),
                give_the_verdict(example),
                find_the_move(example),
                make_the_move(example),
            }};
}

}  // namespace nimstep::lessons
