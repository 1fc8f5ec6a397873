#pragma once

#include "core/deck/slide.hpp"

// What the editor adds, to be filled in.
namespace nimstep::deck {

OwnQuestion blank_question();

Slide title_card();
Slide recap_card();
Slide question_card();
Slide match_slide();

}  // namespace nimstep::deck
