#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/trace/step.hpp"

// Narration as a person would read it out, in English.
namespace nimstep::timeline {

/// With signs as words, and bits one by one: those that are marked as such, or start with a 0.
/// Other numbers stay as digits, which a speech program reads in its own language.
std::string as_spoken(const trace::Prose& words);

/// All that is new in the step: its narration, or else a card's words, and any choices.
std::string words_to_say(const trace::Step& step, std::string_view between_passages);

/// The same, as it is spoken.
std::vector<std::string> sentences_to_speak(const trace::Step& step);

}  // namespace nimstep::timeline
