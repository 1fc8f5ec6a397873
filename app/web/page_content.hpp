#pragma once

#include <nlohmann/json.hpp>

#include "app/web/browser_session.hpp"
#include "core/render/page/page_shapes.hpp"

// What the page shows, as the JSON that its scripts set out.
namespace nimstep::web {

/// For `show` in shapes.js.
nlohmann::json picture_json(const scene::Scene& scene, render::PageShapes& shapes);

/// All that stands round the picture: the words, the controls and the menus.
nlohmann::json surroundings_json(const BrowserSession& session);

/// What goes into the dialog, or the control, that has been asked for.
nlohmann::json part_json(PagePart part, BrowserSession& session, render::PageShapes& shapes);

}  // namespace nimstep::web
