#pragma once

#include <nlohmann/json.hpp>

#include "core/render/page/page_items.hpp"
#include "core/trace/step.hpp"

namespace nimstep::render {

/// What page/answers.js needs to read a typed answer, and page/quiz.js to mark it.
nlohmann::json marking_json(const trace::Question& question);

/// What page/hand.js needs for the question's picture to be clicked: `places`, each a rectangle
/// and an answer or a slot, and for bundles the `states` that clicks and drags lead through.
nlohmann::json clicking_json(const trace::Step& posed, const trace::Question& question,
                             const scene::View& view, const text::Fonts& fonts, PageItems& items);

}  // namespace nimstep::render
