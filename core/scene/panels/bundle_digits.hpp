#pragma once

#include "core/scene/panels/bundle_grid.hpp"

// The rows of a table of bundles, as binary digits on a card of their own.
namespace nimstep::scene {

/// What they need beside the bundles, or under them.
float digits_width(int width, bool narrow);
float height_of_digits(const trace::BundlesPanel& panel);

/// In the same rows as the bundles.
void paint_digits_beside(Painter& painter, const trace::BundlesPanel& panel,
                         const BundleGrid& bundles, Rect area);

/// In the same columns.
void paint_digits_under(Painter& painter, const trace::BundlesPanel& panel,
                        const BundleGrid& bundles, Rect area);

void paint_digits_alone(Painter& painter, const trace::BundlesPanel& panel, Rect area);

}  // namespace nimstep::scene
