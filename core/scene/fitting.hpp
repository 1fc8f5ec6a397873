#pragma once

#include "core/text/fonts.hpp"
#include "core/trace/panels/card.hpp"
#include "core/trace/prose.hpp"

// Whether an author's words fit their place as they are, so that those that do not can be reported.
namespace nimstep::scene {

/// In the two lines under the panels.
bool narration_fits(const trace::Prose& narration, const text::Fonts& fonts);

bool title_fits(std::string_view title, const text::Fonts& fonts);

bool card_fits(const trace::CardPanel& card, const text::Fonts& fonts);

}  // namespace nimstep::scene
