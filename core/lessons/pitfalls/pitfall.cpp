#include "core/lessons/pitfalls/pitfall.hpp"

#include <utility>

#include "core/lessons/shared/pictures.hpp"

namespace nimstep::lessons::pitfalls {
using namespace trace;

Prose cure_note(std::string_view cure) { return say("[focus:The cure:]\n{}", cure); }

Pitfall compare(const Belief& belief, const Side& wrong, const Side& right, Question question) {
    const Span unknown{"?", Role::dimmed};
    TablePanel before{.headings = {"", "belief", "truth"}};
    TablePanel run = before;
    TablePanel after = before;
    for (std::size_t i = 0; i < wrong.cells.size(); ++i) {
        const Span name{wrong.cells[i].row, Role::dimmed};
        const std::string& believed = wrong.cells[i].text;
        before.rows.push_back({{name, unknown, unknown}});
        run.rows.push_back({{name, {believed}, unknown}});
        after.rows.push_back({{name, {believed, Role::odd}, {right.cells.at(i).text, Role::even}}});
    }
    after.note = cure_note(belief.cure);
    return {belief.id,
            belief.name,
            belief.cure,
            {belief.narration, belief.picture, before},
            {wrong.narration, wrong.picture, run},
            {right.narration, right.picture, after},
            std::move(question)};
}

const char* outcome(bool first_player_wins) { return first_player_wins ? "wins" : "loses"; }

std::vector<Cell> verdict_cells(std::string_view figure, Count value, bool first_wins) {
    const bool is_long = value >= 1000 && std::has_single_bit(value);
    const std::string number = is_long ? power(2, top_bit(value)) : std::to_string(value);
    return {{"decided by", fmt::format("{} {}", figure, number)},
            {"the first player", outcome(first_wins)}};
}

Question who_wins(const games::Solution& truth, std::string reason) {
    return either(say("[focus:Who really wins], if both play well?"), "The first player",
                  "The second player", truth.first_player_wins, std::move(reason));
}

PilesPanel bare(const Piles& piles) {
    PilesPanel stones = stones_of(piles);
    stones.badge.clear();
    return stones;
}

}  // namespace nimstep::lessons::pitfalls
