#include "core/lessons/shared/lanes.hpp"
#include "core/match/match_view.hpp"

namespace nimstep::match {
using namespace games;
using namespace trace;

MoveWording taking_wording(const Piles& piles, const Change& change) {
    const Count taken = lessons::stones_taken(piles[change.index], change).value_or(0);
    if (change.split_off.empty()) {
        const std::string what = fmt::format("{} from pile {}", taken, change.index);
        return {"took " + what, "Taking " + what,
                fmt::format("Take {}, and leave {}", what, change.leaves)};
    }
    // What was taken follows from the parts, and a line has no room for both.
    const std::string what =
        fmt::format("pile {} into {}", change.index, lessons::leaves_phrase(change));
    return {"split " + what, "Splitting " + what,
            taken == 0 ? "Split " + what : fmt::format("Take {}, and split {}", taken, what)};
}

Prose taking_advice(const Piles& piles, const Change& change) {
    const Count before = piles[change.index];
    const Count taken = lessons::stones_taken(before, change).value_or(0);
    if (change.split_off.empty()) {
        return say("[focus:Take {} from pile {}], leaving {} of its {}. Piles count from 0.",
                   counted(taken, "stone"), change.index, change.leaves, before);
    }
    const std::string parts = listed(in_digits(option_of(change).parts()));
    if (taken == 0)
        return say("[focus:Split pile {}] into {}. Piles count from 0.", change.index, parts);
    return say("[focus:Take {} from pile {}], and split the rest into {}. Piles count from 0.",
               counted(taken, "stone"), change.index, parts);
}

Change read_taking(const Piles& piles, std::span<const Count> numbers) {
    const bool needs_no_pile = numbers.size() == 1 && piles.size() == 1;
    if (numbers.size() != 2 && !needs_no_pile)
        throw BadInput("Type two numbers: the pile, then how many stones to take from it");
    const Count index = needs_no_pile ? 0 : numbers.front();
    const Count taken = numbers.back();
    if (index >= piles.size())
        throw BadInput("There is no pile {}; they run from 0 to {}", index, piles.size() - 1);
    const auto pile = static_cast<std::size_t>(index);
    if (taken == 0) throw BadInput("A move takes at least one stone");
    if (taken > piles[pile])
        throw BadInput("Pile {} has only {}", index, counted(piles[pile], "stone"));
    return {pile, piles[pile] - taken};
}

Prose last_move_grounds(const Solution& solution) {
    if (solution.move) return say("The last move loses, and a move leaves a [even:lost] position");
    return solution.first_player_wins
               ? say("The last move loses, and it has been made")
               : say("The last move loses, and every move leaves a [odd:won] position");
}

Span nim_sum_span(const Solution& solution) {
    return {std::to_string(solution.nim_sum), solution.nim_sum == 0 ? Role::even : Role::odd};
}

}  // namespace nimstep::match
