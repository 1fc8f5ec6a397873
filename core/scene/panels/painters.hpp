#pragma once

#include <cstddef>
#include "core/scene/painter.hpp"
#include "core/trace/step.hpp"

// Each kind of panel says how much width it wants, and paints itself into what it is given.
namespace nimstep::scene {

struct Demand {
    float width = 0;    ///< The least that will do.
    float stretch = 0;  ///< Its share of what is left over.
};

Demand demand(const trace::CardPanel& panel);
Demand demand(const trace::ListPanel& panel);
Demand demand(const trace::CodePanel& panel);
Demand demand(const trace::GamesPanel& panel);
Demand demand(const trace::GraphPanel& panel);
Demand demand(const trace::PlotPanel& panel);
Demand demand(const trace::ValuesPanel& panel);
Demand demand(const trace::PilesPanel& panel);
Demand demand(const trace::BitsPanel& panel);
Demand demand(const trace::BundlesPanel& panel);
Demand demand(const trace::BoardPanel& panel);
Demand demand(const trace::TablePanel& panel);

void paint(Painter& painter, const trace::CardPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::ListPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::CodePanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::GamesPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::GraphPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::PlotPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::ValuesPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::PilesPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::BitsPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::BundlesPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::BoardPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::TablePanel& panel, Rect area, const trace::Step& step);

Color stone_color(trace::Role role, const Theme& colors);

/// Stone `number` of a pile, counted from the bottom. Its key is the same in every panel, so it
/// is seen to travel from one to another; one that is taken is seen to rise and go.
Item& paint_stone(Painter& painter, std::size_t pile, Count number, Point centre, float radius,
                  trace::Role role);

}  // namespace nimstep::scene
