#pragma once

#include "core/playback/state.hpp"
#include "core/text/fonts.hpp"

namespace nimstep::session {

/// Gives the fonts the typefaces that this state is set in. Those are the whole deck's, so a
/// slide's own theme does not change them.
inline void use_fonts_of(const playback::State& state, text::Fonts& fonts) {
    const playback::DeckPlace* const place = state.deck();
    const scene::View view = place ? place->chosen.over(state.prefs.imposed)
                                         .over(place->deck->settings)
                                         .over(state.prefs.view)
                                   : state.prefs.view;
    fonts.use_deck_font(place ? place->deck->font_bytes() : std::string_view());
    fonts.use_own_faces(view.theme.faces());
}

}  // namespace nimstep::session
