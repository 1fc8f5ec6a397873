#pragma once

#include "core/deck/slide.hpp"
#include "core/text/fonts.hpp"

namespace nimstep::deck {

inline constexpr std::size_t most_steps_in_script = 500;

/// The slide with the lesson's words for each of its steps written out, for an author to change.
/// Throws BadInput if it has too many.
Slide with_words_written_out(Slide slide, const text::Fonts& fonts);

}  // namespace nimstep::deck
