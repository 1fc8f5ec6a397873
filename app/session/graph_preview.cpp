#include "app/session/graph_preview.hpp"

#include <numeric>

#include "core/base/wording.hpp"
#include "core/games/graph/graph_game.hpp"
#include "core/render/text/text.hpp"

namespace nimstep::session {

using namespace games;

namespace {

std::string lost_positions(const GraphGame& game) {
    constexpr std::size_t most_listed = 40;
    const Graph& graph = game.graph();
    std::vector<std::pair<double, Node>> lost;
    for (Node node = 0; node < graph.size(); ++node) {
        const std::span<const Count> label = graph.label(node);
        if (game.value(node) == 0)
            lost.emplace_back(std::accumulate(label.begin(), label.end(), 0.0), node);
    }
    std::ranges::sort(lost);
    std::string text = fmt::format("{} lost{}", lost.size(), lost.empty() ? "." : ":");
    for (std::size_t i = 0; i < std::min(lost.size(), most_listed); ++i) {
        // With no space in it, a position is not broken across two lines.
        std::string label = label_text(graph.label(lost[i].second));
        std::erase(label, ' ');
        text += "  " + label;
    }
    return lost.size() > most_listed ? text + " …" : text;
}

}  // namespace

GraphPreview preview_graph(const lessons::Lesson& lesson, const TypedRule& typed,
                           const Progress& progress) {
    const PositionRequest request = graph_request(lesson, typed);
    const SharedGame game = lesson.game(std::get<Piles>(request.source), request.rules, progress);
    const auto& tokens = dynamic_cast<const GraphGame&>(*game);
    std::string verdict = render::solution_text(lesson, tokens, render::Colouring::none);
    std::ranges::replace(verdict, '\n', ' ');
    return {request,
            fmt::format("{} and {}.", counted(tokens.graph().size(), "position"),
                        counted(tokens.graph().arrow_count(), "move")),
            verdict, lost_positions(tokens)};
}

}  // namespace nimstep::session
