// What the chapters of the lesson on graphs share.
#pragma once

#include "core/lessons/shared/graph_picture.hpp"
#include "core/trace/chapter.hpp"

namespace nimstep::lessons::graph {

struct Labelled {
    explicit Labelled(games::GraphGame tokens);

    /// Those that are labelled on the stage, with nothing known yet.
    trace::GraphPanel picture(trace::Prose note) const;
    /// The part round these nodes, with every value.
    trace::GraphPanel solved(Nodes wanted, trace::Prose note) const;
    trace::Step step(trace::Prose narration, std::vector<trace::Panel> panels) const;
    std::string name(games::Node node) const { return node_name(game, node); }
    bool is_misere() const { return game.rule().misere; }

    games::GraphGame game;
    bool is_whole;  ///< On the stage.
    Nodes order;    ///< The nodes that are labelled on the stage, from the ends backwards.
};

using SharedLabelled = std::shared_ptr<const Labelled>;

trace::CodePanel code_panel(std::vector<trace::Variable> variables);

trace::Chapter label_won_or_lost(const SharedLabelled& graph);
trace::Chapter label_by_mex(const SharedLabelled& graph);

}  // namespace nimstep::lessons::graph
