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
        const Span& believed = wrong.cells[i].text;
        before.rows.push_back({{name, unknown, unknown}});
        run.rows.push_back({{name, believed, unknown}});
        after.rows.push_back({{name, {believed.text, Role::dimmed}, right.cells.at(i).text}});
    }
    after.headings = {"", "× belief", "✓ truth"};
    after.note = cure_note(belief.cure);
    Working believing = wrong.working;
    if (believing.formula.heading.empty()) believing.formula.heading = say("By the belief");
    return {belief.id,
            belief.name,
            belief.cure,
            {belief.narration, belief.picture, before,
             Working{{say("The belief: [focus:{}]", belief.name), {belief.claim}}}},
            {wrong.narration, wrong.picture, run, believing},
            {right.narration, right.picture, after, right.working},
            std::move(question)};
}

const char* outcome(bool first_player_wins) { return first_player_wins ? "wins" : "loses"; }

Span outcome_span(bool first_player_wins) {
    return {outcome(first_player_wins), first_player_wins ? Role::odd : Role::even};
}

Working gathered(FormulaPanel formula, std::vector<TermSource> sources) {
    return {std::move(formula),
            [sources = std::move(sources)](Storyboard& board) { gather_terms(board, sources); }};
}

std::vector<Cell> verdict_cells(std::string_view figure, Count value, bool first_wins) {
    const bool is_long = value >= 1000 && std::has_single_bit(value);
    const std::string number = is_long ? power(2, top_bit(value)) : std::to_string(value);
    return {{"decided by", {fmt::format("{} {}", figure, number)}},
            {"the first player", outcome_span(first_wins)}};
}

Question who_wins(const games::Solution& truth, std::string reason) {
    return either(say("[focus:Who really wins], if both play well?"), "The first player",
                  "The second player", truth.first_player_wins, std::move(reason));
}

Working xor_of(Prose heading, const Position& numbers, std::string (*source)(std::size_t),
               Term verdict) {
    FormulaPanel formula{std::move(heading)};
    std::vector<TermSource> sources;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        sources.push_back({std::to_string(i), source(i)});
        formula.terms.push_back(number(std::to_string(i), numbers[i]));
        formula.terms.push_back(sign(i + 1 < numbers.size() ? "^" : "="));
    }
    const Count sum = Piles(numbers).nim_sum();
    formula.terms.insert(formula.terms.end(),
                         {number("result", sum, {}, balance(sum)), sign("→"), std::move(verdict)});
    return gathered(std::move(formula), std::move(sources));
}

Term verdict_term(bool first_player_wins) {
    const Span word = outcome_span(first_player_wins);
    return {"verdict", word.text, word.role, "the first player"};
}

PilesPanel bare(const Piles& piles) {
    PilesPanel stones = stones_of(piles);
    stones.badge.clear();
    return stones;
}

}  // namespace nimstep::lessons::pitfalls
