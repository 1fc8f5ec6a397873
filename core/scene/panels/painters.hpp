#pragma once

#include "core/scene/painter.hpp"
#include "core/trace/step.hpp"

// Each kind of panel says how much width it wants, and paints itself into what it is given.
namespace nimstep {

struct Demand {
    float width = 0;    ///< The least that will do.
    float stretch = 0;  ///< Its share of what is left over.
};

Demand demand(const CardPanel& panel);
Demand demand(const ListPanel& panel);
Demand demand(const CodePanel& panel);
Demand demand(const GamesPanel& panel);
Demand demand(const GraphPanel& panel);
Demand demand(const PlotPanel& panel);
Demand demand(const ValuesPanel& panel);
Demand demand(const PilesPanel& panel);
Demand demand(const BitsPanel& panel);
Demand demand(const BundlesPanel& panel);
Demand demand(const BoardPanel& panel);
Demand demand(const TablePanel& panel);

void paint(Painter& painter, const CardPanel& panel, Rect area, const Step& step);
void paint(Painter& painter, const ListPanel& panel, Rect area, const Step& step);
void paint(Painter& painter, const CodePanel& panel, Rect area, const Step& step);
void paint(Painter& painter, const GamesPanel& panel, Rect area, const Step& step);
void paint(Painter& painter, const GraphPanel& panel, Rect area, const Step& step);
void paint(Painter& painter, const PlotPanel& panel, Rect area, const Step& step);
void paint(Painter& painter, const ValuesPanel& panel, Rect area, const Step& step);
void paint(Painter& painter, const PilesPanel& panel, Rect area, const Step& step);
void paint(Painter& painter, const BitsPanel& panel, Rect area, const Step& step);
void paint(Painter& painter, const BundlesPanel& panel, Rect area, const Step& step);
void paint(Painter& painter, const BoardPanel& panel, Rect area, const Step& step);
void paint(Painter& painter, const TablePanel& panel, Rect area, const Step& step);

}  // namespace nimstep
