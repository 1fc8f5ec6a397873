#include "core/lessons/sum/code_steps.hpp"

#include <algorithm>
#include <utility>

#include "core/lessons/shared/pictures.hpp"

namespace nimstep::lessons {
using namespace trace;

namespace embedded {
extern const std::string_view sum_py, sum_cpp, sum_js;
}

namespace sum {
namespace {

std::shared_ptr<const Listings> listings() {
    static const auto all = listings_of(embedded::sum_py, embedded::sum_cpp, embedded::sum_js);
    return all;
}

}  // namespace

Step show_line(const Solved& solved, Prose narration, GamesPanel lanes,
               const std::vector<Variable>& set, std::optional<std::size_t> pointer) {
    CodePanel code{listings(), {{"i"}, {"g"}, {"nim_sum"}, {"target"}}, solved.values.tallest()};
    for (const Variable& one : set)
        *std::ranges::find(code.variables, one.name, &Variable::name) = one;
    if (pointer) lane_at(lanes, *pointer).role = Role::focus;
    return {.narration = std::move(narration),
            .panels = {std::move(code), std::move(lanes)},
            .piles = solved.game.piles(),
            .pointer = pointer};
}

Step after_the_fold(const Solved& solved, Prose narration) {
    return show_line(
        solved, std::move(narration), solved.lanes(0),
        {old_g(solved, solved.values.size()), {"nim_sum", solved.nim_sum(), Role::focus}});
}

Variable old_g(const Solved& solved, std::size_t next) {
    return {"g", next > 0 ? std::optional(solved.values[next - 1]) : std::nullopt, Role::dimmed,
            true};
}

GamesPanel few_lanes(const Solved& solved, std::size_t around) {
    constexpr std::size_t most = 3;
    const std::size_t piles = solved.values.size();
    return lanes_of(solved.game, solved.nim_sum(),
                    lanes_around(piles, around, piles <= most ? most : most + 1));
}

Step over(std::optional<Panel> working, Step step) {
    if (working) step.panels.push_back(std::move(*working));
    return step;
}

}  // namespace sum
}  // namespace nimstep::lessons
