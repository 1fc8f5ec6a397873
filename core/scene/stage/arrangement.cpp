#include "core/scene/stage/arrangement.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <span>

#include "core/base/overloaded.hpp"

namespace nimstep::scene {
using namespace trace;
namespace {

constexpr float panel_gap = 24;
constexpr float gap_under = 16;

/// The share of its width that any panel can do without, where the canvas is narrow.
constexpr float squeezable = 0.04F;

/// For piles or columns that have the tall canvas to themselves, and would be lost on it.
constexpr float most_growth_alone = 1.5F;

bool is_hidden(const Panel& panel, const View& view) {
    using enum StagePart;
    return std::visit(Overloaded{[](const CardPanel&) { return false; },
                                 [&](const CodePanel&) { return view.hides(listing); },
                                 [&](const PilesPanel&) { return view.hides(piles); },
                                 [&](const GamesPanel&) { return view.hides(piles); },
                                 [&](const BitsPanel&) { return view.hides(columns); },
                                 [&](const WorkPanel&) { return view.hides(columns); },
                                 [&](const TensPanel&) { return view.hides(bundles); },
                                 [&](const BundlesPanel& both) {
                                     return view.hides(bundles) &&
                                            (!both.digits || view.hides(columns));
                                 },
                                 [&](const BoardPanel&) { return view.hides(board); },
                                 [&](const TrackPanel&) { return view.hides(board); },
                                 [&](const GridPanel&) { return view.hides(board); },
                                 [&](const ValuesPanel&) { return view.hides(values); },
                                 [&](const OptionsPanel&) { return view.hides(values); },
                                 [&](const GraphPanel&) { return view.hides(graph); },
                                 [&](const PlotPanel&) { return view.hides(plot); },
                                 [&](const ListPanel&) { return view.hides(notes); },
                                 [&](const TablePanel&) { return view.hides(notes); },
                                 [&](const FormulaPanel&) { return view.hides(notes); },
                                 [&](const TrophyPanel&) { return !view.only.empty(); }},
                      panel);
}

/// A panel, and any that stand under it.
struct PanelColumn {
    std::vector<std::pair<const Panel*, Demand>> panels;
    Demand wanted;
};

using PanelRow = std::span<const PanelColumn>;

std::vector<PanelColumn> panel_columns(const Step& step, const View& view) {
    constexpr float main_weight = 4;
    std::vector<PanelColumn> columns;
    bool follows_shown = false;
    for (std::size_t i = 0; i < step.panels.size(); ++i) {
        const Panel& panel = step.panels[i];
        const Demand wanted = demand_of(panel, view);
        const bool is_shown = !is_hidden(panel, view);
        if (!wanted.under) follows_shown = is_shown;
        if (!is_shown) continue;
        if (wanted.under && std::exchange(follows_shown, true)) {
            Demand& all = columns.back().wanted;
            all.height += gap_under + wanted.height;
            if (view.shape != CanvasShape::wide) all.width = std::max(all.width, wanted.width);
        } else {
            columns.push_back({.wanted = wanted});
        }
        columns.back().panels.emplace_back(&panel, wanted);
        if (step.main_panel == i) columns.back().wanted.stretch *= main_weight;
    }
    return columns;
}

float width_of(PanelRow row) {
    float width = -panel_gap;
    for (const PanelColumn& column : row) width += column.wanted.width + panel_gap;
    return width;
}

/// With `squeeze` from 0, for what its panels would like, to 1 for the least that they can do with.
float height_of(PanelRow row, float squeeze) {
    float height = 0;
    for (const PanelColumn& column : row)
        height = std::max(height, column.wanted.height - squeeze * column.wanted.spare_height);
    return height;
}

struct PanelRows {
    std::vector<PanelRow> rows;

    float width() const { return width_of(std::ranges::max(rows, {}, width_of)); }
    float height(float squeeze = 0) const {
        float height = -panel_gap;
        for (const PanelRow row : rows) height += height_of(row, squeeze) + panel_gap;
        return height;
    }
};

/// Every way to break the columns into rows. A step has at most a handful.
std::vector<PanelRows> ways_to_break(PanelRow columns) {
    std::vector<PanelRows> ways(std::size_t{1} << (columns.size() - 1));
    for (std::size_t breaks = 0; breaks < ways.size(); ++breaks) {
        std::size_t start = 0;
        for (std::size_t end = 1; end <= columns.size(); ++end) {
            if (end < columns.size() && !has_bit(breaks, static_cast<int>(end - 1))) continue;
            ways[breaks].rows.push_back(columns.subspan(start, end - start));
            start = end;
        }
    }
    return ways;
}

/// The tallest that fits, or else the one that is least too tall.
PanelRows rows_that_fit(PanelRow columns, Rect area) {
    std::vector<PanelRows> ways = ways_to_break(columns);
    std::erase_if(ways, [&](const PanelRows& way) {
        return std::ranges::any_of(way.rows, [&](PanelRow row) {
            return row.size() > 1 && width_of(row) * (1 - squeezable) > area.w;
        });
    });
    return std::ranges::min(ways, {}, [&](const PanelRows& way) {
        return way.height() <= area.h ? -way.height() : way.height(1);
    });
}

template <typename Kind>
bool holds(const PanelColumn& column) {
    return std::holds_alternative<Kind>(*column.panels.front().first);
}

/// It puts the columns in their order, and may take one out.
PanelRows narrow_rows(std::vector<PanelColumn>& columns, CanvasShape shape, Rect area) {
    const auto listing =
        std::stable_partition(columns.begin(), columns.end(), std::not_fn(holds<CodePanel>));
    // One over another wherever that can be, so that they keep their places from step to step.
    const bool stacks = shape == CanvasShape::tall && listing == columns.end();
    const auto best = [&](PanelRow some) {
        const PanelRows stacked = ways_to_break(some).back();
        return stacks && stacked.height(1) <= area.h ? stacked : rows_that_fit(some, area);
    };
    const auto is_good = [&](const PanelRows& way, std::size_t count) {
        return way.height(1) <= area.h && (!stacks || way.rows.size() == count);
    };
    // A list sums up what the other panels show, and gives way to them.
    std::vector<PanelColumn> rest = columns;
    std::erase_if(rest, holds<ListPanel>);
    if (!rest.empty() && !is_good(best(columns), columns.size()) &&
        (is_good(best(rest), rest.size()) || best(columns).height(1) > area.h))
        columns = std::move(rest);
    return best(columns);
}

float magnification(const PanelRows& way, Rect area) {
    return std::min(area.w / way.width(), area.h / way.height());
}

void place_column(Arrangement& into, const PanelColumn& column, Rect area) {
    for (std::size_t i = column.panels.size(); i-- > 0;) {
        const auto& [panel, wanted] = column.panels[i];
        into.panels.emplace_back(panel, area.cut_bottom(i == 0 ? area.h : wanted.height));
        area.cut_bottom(gap_under);
    }
}

void place_row(Arrangement& into, PanelRow row, Rect area) {
    const float spare = area.w - width_of(row);
    float stretch = 0;
    for (const PanelColumn& column : row) stretch += column.wanted.stretch;
    for (const PanelColumn& column : row) {
        const float extra = stretch > 0 && spare > 0 ? spare * column.wanted.stretch / stretch
                                                     : spare / static_cast<float>(row.size());
        place_column(into, column, area.cut_left(std::round(column.wanted.width + extra)));
        area.cut_left(panel_gap);
    }
}

void place_rows(Arrangement& into, const PanelRows& way, Rect area) {
    float squeeze = 0;
    while (squeeze < 1 && way.height(squeeze) > area.h) squeeze += 1.0F / 16;
    const float gaps = panel_gap * static_cast<float>(way.rows.size() - 1);
    const float growth = (area.h - gaps) / (way.height(squeeze) - gaps);
    for (const PanelRow row : way.rows) {
        place_row(into, row, area.cut_top(std::round(height_of(row, squeeze) * growth)));
        area.cut_top(panel_gap);
    }
}

}  // namespace

Arrangement arrange(const Step& step, const View& view, Rect area) {
    std::vector<PanelColumn> columns = panel_columns(step, view);
    if (columns.empty()) return {.leaves_out_any = true};
    const std::size_t count = columns.size();
    PanelRows way = view.shape == CanvasShape::wide ? PanelRows{{columns}}
                                                    : narrow_rows(columns, view.shape, area);
    Arrangement arranged{.leaves_out_any =
                             !view.hidden.empty() || !view.only.empty() || columns.size() < count};
    if (!view.only.empty() && !step.panel<CardPanel>()) {
        const auto scale_of = [&](const PanelRows& each) { return magnification(each, area); };
        const PanelRows largest = std::ranges::max(ways_to_break(columns), {}, scale_of);
        if (scale_of(largest) > 1) {
            way = largest;
            arranged.scale = scale_of(largest);
        }
    } else if (view.shape == CanvasShape::tall && columns.size() == 1 &&
               (holds<PilesPanel>(columns.front()) || holds<BitsPanel>(columns.front()))) {
        arranged.scale = std::clamp(magnification(way, area), 1.0F, most_growth_alone);
    }
    const float shrink = 1 / arranged.scale;
    place_rows(arranged, way, {area.x * shrink, area.y * shrink, area.w * shrink, area.h * shrink});
    return arranged;
}

bool shows_a_panel(const Step& step, const View& view) {
    return !panel_columns(step, view).empty();
}

}  // namespace nimstep::scene
