#pragma once

#include <optional>
#include <string_view>

#include "core/deck/fields.hpp"

// Which steps a clip runs over, and putting one in among the others.
namespace nimstep::deck {

/// The step that a video shows after this one.
std::optional<Spot> next_shown(const Deck& deck, Spot spot);

/// A clip that is heard at some step.
struct ClipOver {
    Spot start;
    std::size_t steps_before = 0;  ///< How many of its steps come before that one.
};

std::optional<ClipOver> clip_over(const Deck& deck, Spot spot);

/// Why a clip cannot start at that spot; empty if it can.
std::string_view obstacle_to_voice(const Deck& deck, Spot spot);

/// It takes the place of whatever was heard at its steps. A longer clip whose turns are known is
/// cut round it, so its other steps keep their voice.
void set_voice(Deck& deck, Spot spot, const VoiceClip& clip);

}  // namespace nimstep::deck
