#pragma once

#include <vector>

#include "core/scene/view.hpp"
#include "core/trace/step.hpp"

// Each kind of panel as lines of monospaced text. A panel with nothing to show gives no lines.
namespace nimstep {

using Lines = std::vector<Prose>;

Lines panel_lines(const CardPanel& panel, const Step& step, const View& view);
Lines panel_lines(const ListPanel& panel, const Step& step, const View& view);
Lines panel_lines(const CodePanel& panel, const Step& step, const View& view);
Lines panel_lines(const GamesPanel& panel, const Step& step, const View& view);
Lines panel_lines(const GraphPanel& panel, const Step& step, const View& view);
Lines panel_lines(const PlotPanel& panel, const Step& step, const View& view);
Lines panel_lines(const ValuesPanel& panel, const Step& step, const View& view);
Lines panel_lines(const PilesPanel& panel, const Step& step, const View& view);
Lines panel_lines(const BitsPanel& panel, const Step& step, const View& view);
Lines panel_lines(const BundlesPanel& panel, const Step& step, const View& view);
Lines panel_lines(const BoardPanel& panel, const Step& step, const View& view);
Lines panel_lines(const TablePanel& panel, const Step& step, const View& view);

}  // namespace nimstep
