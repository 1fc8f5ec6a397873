#include <doctest/doctest.h>

#include <sstream>

#include "tests/core/contract.hpp"
#include "tests/core/minimax.hpp"
#include "tests/core/steps.hpp"

namespace nimstep::test {
using namespace games;
using namespace lessons;
using namespace trace;

namespace {

Trace proof_of(const Position& position) { return lesson_named("proof").build(Piles(position)); }

Position position_of(const GraphNode& node) {
    Position piles;
    std::istringstream label(node.label);
    for (Count pile = 0; label >> pile; label.ignore()) piles.push_back(pile);
    return piles;
}

std::set<Count> odd_columns(const Position& piles) {
    std::set<Count> columns;
    for (int bit = 0; bit < 64; ++bit) {
        const auto ones = std::ranges::count_if(piles, [&](Count p) { return has_bit(p, bit); });
        if (ones % 2 == 1) columns.insert(weight(bit));
    }
    return columns;
}

/// What a question should accept, from the positions shown with it and after it.
std::set<Count> right_answers(AnswerForm form, const Position& before, const Position& after,
                              Minimax& minimax) {
    if (form == AnswerForm::column) return odd_columns(after);
    if (form == AnswerForm::choice) return {minimax.first_player_wins(before) ? 0U : 1U};
    std::set<Count> piles;
    for (const Change& move : minimax.winning_moves(before)) piles.insert(move.index);
    return piles;
}

std::size_t lit_pile(const Step& step) {
    return std::ranges::find(step.panel<PilesPanel>()->piles, Role::focus, &Pile::role)->index;
}

}  // namespace

TEST_CASE("the proof's questions accept exactly what minimax or counting allows") {
    Minimax minimax;
    for (const Position& position : small_positions(3, 5)) {
        const Trace trace = proof_of(position);
        std::set<AnswerForm> forms;
        for (std::size_t i = 1; i < trace.size(); ++i) {
            const Step step = trace.at(i);
            if (!step.question) continue;
            INFO(spelled(position), " at ", step.place.id);
            const Question& question = *step.question;
            const Position before = trace.at(i - 1).piles->position();
            std::set<Count> right;
            if (question.form == AnswerForm::number) {
                for (const Change& move : minimax.winning_moves(before)) {
                    if (move.index == lit_pile(step)) right.insert(move.leaves);
                }
            } else {
                right = right_answers(question.form, before, step.piles->position(), minimax);
            }
            REQUIRE(std::set(question.accepted.begin(), question.accepted.end()) == right);
            forms.insert(question.form);
        }
        CHECK(forms.size() == 4);
    }
}

TEST_CASE("the graph's labels agree with minimax, and a label is hidden while it is asked for") {
    Minimax minimax;
    for (const Position& position : small_positions(4, 4)) {
        INFO(spelled(position));
        const Trace trace = proof_of(position);
        const Step compared = step_of(trace, "graph/compare");
        for (const GraphNode& node : compared.panel<GraphPanel>()->nodes) {
            const bool won = minimax.first_player_wins(position_of(node));
            REQUIRE(node.caption.starts_with(won ? "won" : "lost"));
            REQUIRE(node.caption.ends_with(" 0") == !won);
        }
        const Step asked = step_of(trace, "graph/start/look");
        const GraphPanel& graph = *asked.panel<GraphPanel>();
        CHECK(graph.nodes.at(graph.current.value()).caption.empty());
    }
}

TEST_CASE("1 2 3 has 6 moves, and the closing words count the 14 boxes that are drawn") {
    const Trace trace = proof_of({1, 2, 3});
    CHECK(trace.find("unbalance/5/flip").has_value());
    CHECK_FALSE(trace.find("unbalance/6/flip").has_value());
    const Step closing = step_of(trace, "closing");
    CHECK(closing.panel<GraphPanel>()->nodes.size() == 14);
    CHECK(plain_text(closing.narration).find("14 positions") != std::string::npos);
}

TEST_CASE("the game is played to the empty board, and its plot is 0 on every other move") {
    for (const Position& position : awkward_positions()) {
        const Trace trace = proof_of(position);
        CHECK(trace.size() < 2000);
        CHECK(trace.at(0).piles == Piles(position));
        const Step end = step_of(trace, "play/end");
        CHECK(std::ranges::max(end.piles->position()) == 0);
        const std::vector<PlotPoint>& points = end.panel<PlotPanel>()->points;
        for (std::size_t i = 1; i < points.size(); ++i) {
            CHECK((points[i].value == 0) != (points[i - 1].value == 0));
        }
    }
}

}  // namespace nimstep::test
