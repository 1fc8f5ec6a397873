#pragma once

#include "core/scene/panels/bundle_grid.hpp"

// What the table of bundles and the table of their digits have in common.
namespace nimstep::scene {

inline constexpr float bundles_margin = 32;

Color parity_color(bool odd, const Theme& colors);

/// A size is named once it has been tried: until then, its column holds only loose stones.
bool is_headed(const trace::BundlesPanel& panel, int bit);

/// The heading of a column, the wash behind it, and its place for the mouse.
void paint_column(Painter& painter, const trace::BundlesPanel& panel, const std::string& key,
                  int bit, Rect rect, const TableRows& rows);

/// Those that stand for the columns out of view.
void paint_dots(Painter& painter, const trace::BundlesPanel& panel, const BitWindow& bits,
                const std::string& key, Point left, Point right);

void paint_rule(Painter& painter, std::string key, Rect area, const TableRows& rows);

}  // namespace nimstep::scene
