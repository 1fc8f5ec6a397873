#pragma once

#include "core/scene/painter.hpp"
#include "core/scene/panels/bundle_grid.hpp"

namespace nimstep::scene {

/// The stones of a panel, the bundles round them, and the links between partners.
void paint_bundles(Painter& painter, const trace::BundlesPanel& panel, const BundleGrid& grid);

}  // namespace nimstep::scene
