#pragma once

#include <vector>

#include "core/scene/view.hpp"
#include "core/trace/step.hpp"

// Each kind of panel as lines of monospaced text. A panel with nothing to show gives no lines.
namespace nimstep::render {

using Lines = std::vector<trace::Prose>;

Lines panel_lines(const trace::CardPanel& panel, const trace::Step& step, const scene::View& view);
Lines panel_lines(const trace::ListPanel& panel, const trace::Step& step, const scene::View& view);
Lines panel_lines(const trace::CodePanel& panel, const trace::Step& step, const scene::View& view);
Lines panel_lines(const trace::GamesPanel& panel, const trace::Step& step, const scene::View& view);
Lines panel_lines(const trace::GraphPanel& panel, const trace::Step& step, const scene::View& view);
Lines panel_lines(const trace::PlotPanel& panel, const trace::Step& step, const scene::View& view);
Lines panel_lines(const trace::ValuesPanel& panel, const trace::Step& step,
                  const scene::View& view);
Lines panel_lines(const trace::PilesPanel& panel, const trace::Step& step, const scene::View& view);
Lines panel_lines(const trace::BitsPanel& panel, const trace::Step& step, const scene::View& view);
Lines panel_lines(const trace::BundlesPanel& panel, const trace::Step& step,
                  const scene::View& view);
Lines panel_lines(const trace::BoardPanel& panel, const trace::Step& step, const scene::View& view);
Lines panel_lines(const trace::TablePanel& panel, const trace::Step& step, const scene::View& view);
Lines panel_lines(const trace::OptionsPanel& panel, const trace::Step& step,
                  const scene::View& view);
Lines panel_lines(const trace::FormulaPanel& panel, const trace::Step& step,
                  const scene::View& view);
Lines panel_lines(const trace::TensPanel& panel, const trace::Step& step, const scene::View& view);
Lines panel_lines(const trace::WorkPanel& panel, const trace::Step& step, const scene::View& view);
Lines panel_lines(const trace::TrophyPanel& panel, const trace::Step& step,
                  const scene::View& view);
Lines panel_lines(const trace::TrackPanel& panel, const trace::Step& step, const scene::View& view);
Lines panel_lines(const trace::GridPanel& panel, const trace::Step& step, const scene::View& view);

/// The variables, or the result once there is one.
trace::Prose code_state(const trace::CodePanel& panel, trace::Language language);

}  // namespace nimstep::render
