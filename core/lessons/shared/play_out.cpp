#include "core/lessons/shared/play_out.hpp"

#include <algorithm>
#include <utility>

#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/xor_motion.hpp"

namespace nimstep::lessons {
namespace {

constexpr std::size_t most_piles = 7;

/// None once the stones are gone.
std::optional<games::Change> next_move(const Piles& piles, games::Ending ending) {
    if (auto winning = games::NimGame(piles, ending).solve().change()) return winning;
    const Position sizes = piles.position();
    const auto largest = std::ranges::max_element(sizes);
    if (largest == sizes.end() || *largest == 0) return std::nullopt;
    return games::Change{static_cast<std::size_t>(largest - sizes.begin()),
                         std::min<Count>(*largest / 2, 3)};
}

}  // namespace

bool PlayOut::suits(const Piles& piles) {
    return piles.size() <= most_piles && piles.tallest() > 0;
}

PlayOut::PlayOut(const Piles& start, games::Ending ending) : positions_{start} {
    while (const auto next = next_move(positions_.back(), ending)) {
        moves_.push_back(*next);
        positions_.push_back(positions_.back().with(next->index, next->leaves));
    }
}

std::string PlayOut::told(std::size_t turn) const {
    const auto [i, leaves, split_off] = move(turn);
    return fmt::format("The {} player takes {} from pile {}", player(turn),
                       counted(after(turn)[i] - leaves, "stone"), i);
}

trace::Step PlayOut::show(std::size_t moves, trace::Prose narration) const {
    trace::PlotPanel plot{.title = "The nim-sum after each move",
                          .axis_name = "who made the move",
                          .slots = positions_.size(),
                          .current = moves};
    for (const Piles& position : positions_) {
        const Count sum = position.nim_sum();
        plot.highest = std::max(plot.highest, sum);
        plot.ticks.emplace_back(plot.ticks.empty()           ? "–"
                                : plot.ticks.size() % 2 == 1 ? "1st"
                                                             : "2nd");
        if (plot.points.size() <= moves) plot.points.push_back({sum, balance(sum)});
    }
    Spotlight light;
    if (moves > 0) {
        const auto [i, leaves, split_off] = move(moves - 1);
        light = {.around = i, .lit = true, .changed = after(moves - 1)[i] ^ leaves};
    }
    const Piles& piles = after(moves);
    return {.narration = std::move(narration),
            .panels = {stones_of(piles, light), columns_of(piles, light), plot},
            .piles = piles};
}

std::vector<trace::Panel> PlayOut::before_turn(std::size_t turn) const {
    const Spotlight light{.around = move(turn).index, .lit = true};
    return {stones_of(after(turn), light), columns_of(after(turn), light),
            show(turn, {}).panels.back()};
}

trace::Step PlayOut::take_turn(std::size_t turn, trace::Prose narration) const {
    using namespace trace;
    Storyboard board(before_turn(turn));
    take_stones(board, move(turn).index, move(turn).leaves);
    board.play({act::split(keys::row_label("total"), {keys::badge_figure()}),
                act::copy(keys::row_label("total"), keys::plot_point(turn + 1))});
    Step step = show(turn + 1, std::move(narration));
    step.beats = std::move(board).beats();
    return step;
}

}  // namespace nimstep::lessons
