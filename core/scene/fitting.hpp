#pragma once

#include "core/text/fonts.hpp"
#include "core/trace/panels/card.hpp"
#include "core/trace/prose.hpp"

// Whether an author's words fit their place as they are, so that those that do not can be reported.
namespace nimstep {

/// In the two lines under the panels.
bool narration_fits(const Prose& narration, const Fonts& fonts);

bool title_fits(std::string_view title, const Fonts& fonts);

bool card_fits(const CardPanel& card, const Fonts& fonts);

}  // namespace nimstep
