#pragma once

#include <string_view>
#include <vector>

#include "core/playback/playback.hpp"

// What the editor adds to the stage: where its words can be clicked, and which step is not shown.
namespace nimstep::session {

struct WordPlace {
    deck::Field field;
    Rect rect;                     ///< On the canvas.
    std::string_view placeholder;  ///< Empty unless there are no words there yet.
};

/// The playback's state must be in the editor.
std::vector<WordPlace> word_places(const playback::Playback& stage);

std::optional<WordPlace> word_place_at(const playback::Playback& stage, Point point);

/// Over a finished frame. `typed_in` is marked, or else what the mouse points at.
void overlay_editing(scene::Scene& frame, const playback::Playback& stage,
                     std::optional<deck::Field> typed_in, const text::Fonts& fonts);

}  // namespace nimstep::session
