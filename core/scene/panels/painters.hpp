#pragma once

#include <cstddef>

#include "core/base/geometry.hpp"
#include "core/scene/painter.hpp"
#include "core/trace/keys.hpp"
#include "core/trace/step.hpp"

// Each kind of panel says how much room it wants, and paints itself into what it is given.
namespace nimstep::scene {

struct Demand {
    float width = 0;         ///< The least that will do.
    float stretch = 0;       ///< Its share of the width that is left over.
    float height = 0;        ///< What it would like.
    float spare_height = 0;  ///< How much of that it can do without.
    bool under = false;      ///< It stands under the panel before it.
};

Demand demand_of(const trace::Panel& panel, const View& view);

Demand demand(const trace::CardPanel& panel);
Demand demand(const trace::ListPanel& panel, const View& view);
Demand demand(const trace::CodePanel& panel, const View& view);
Demand demand(const trace::GamesPanel& panel);
Demand demand(const trace::GraphPanel& panel);
Demand demand(const trace::PlotPanel& panel);
Demand demand(const trace::ValuesPanel& panel);
Demand demand(const trace::PilesPanel& panel, const View& view);
Demand demand(const trace::BitsPanel& panel, const View& view);
Demand demand(const trace::BundlesPanel& panel, const View& view);
Demand demand(const trace::BoardPanel& panel);
Demand demand(const trace::TablePanel& panel);
Demand demand(const trace::OptionsPanel& panel);
Demand demand(const trace::FormulaPanel& panel, const View& view);
Demand demand(const trace::TensPanel& panel);
Demand demand(const trace::WorkPanel& panel);
Demand demand(const trace::TrophyPanel& panel);
Demand demand(const trace::TrackPanel& panel);
Demand demand(const trace::GridPanel& panel);

void paint(Painter& painter, const trace::CardPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::ListPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::CodePanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::GamesPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::GraphPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::PlotPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::ValuesPanel& whole, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::PilesPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::BitsPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::BundlesPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::BoardPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::TablePanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::OptionsPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::FormulaPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::TensPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::WorkPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::TrophyPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::TrackPanel& panel, Rect area, const trace::Step& step);
void paint(Painter& painter, const trace::GridPanel& panel, Rect area, const trace::Step& step);

/// Of `count` lines with room for `shown`, the first in view, with the current one in the middle.
std::size_t first_in_view(std::size_t count, std::size_t shown, std::size_t current);

/// The figure under some piles or games, if there is one.
void paint_badge(Painter& painter, const trace::Prose& words, trace::Role role, Rect rect);

/// The values one move away on a number line, and the first gap among them.
void paint_tray(Painter& painter, const trace::MexWorking& mex, Rect area);

/// A few stones in a line, parted where a move splits them. Nothing if there are too many to see.
void paint_parts(Painter& painter, const std::string& key, std::span<const Count> parts, Rect area);

/// The curve, with a head of that length at its end.
void paint_arrow(Painter& painter, const std::string& key, Curve curve, float head, Layer layer);

Color stone_color(trace::Role role, const Theme& colors);

/// Stone `number` of a pile, counted from the bottom. Its key is the same in every panel, so it
/// is seen to travel from one to another; one that is taken is seen to rise and go.
Item& paint_stone(Painter& painter, std::size_t pile, Count number, Point centre, float radius,
                  trace::Role role);

Item& paint_stone(Painter& painter, std::string key, Point centre, float radius, trace::Role role);

// The geometry of a table with a row for each pile and a column for each bit.

/// Heading, rows, rule and total. Two panels of one height get rows that line up.
struct TableRows {
    /// Room that the rows do not need goes above the rule, up to `widest_gap`.
    TableRows(Rect area, std::size_t count, float widest_pitch, float widest_gap = 0);

    float y(std::size_t row) const { return first + pitch * (static_cast<float>(row) + 0.5F); }

    float between_totals() const { return (total + parity) / 2 - 4; }

    float pitch;
    float heading;
    float first;
    float rule;
    float total;
    float parity;  ///< The words "odd" and "even".
};

/// The columns in view, from `high` down to `low`.
struct BitWindow {
    /// All `width` columns if they fit in `slots`; otherwise the page that holds `focus_bit`,
    /// with a slot at each end for the dots that stand for the rest.
    BitWindow(int width, int focus_bit, int slots);

    int count() const { return high - low + 1; }

    int high;
    int low = 0;
    bool folded;
};

}  // namespace nimstep::scene
