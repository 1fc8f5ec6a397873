#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "core/scene/scene.hpp"
#include "core/text/fonts.hpp"
#include "core/trace/step.hpp"

// The home screen: the lessons as cards along a path.
namespace nimstep::scene {

struct HomeCard {
    std::string title;
    std::string teaches;
    trace::Panel poster;
    trace::Prose standing;  ///< Where it was left, or how it went.
    bool done = false;
};

/// How many cards stand side by side.
inline constexpr std::size_t home_cards_across = 5;

/// Each card is a button, named by its index, and so is the way back.
inline constexpr std::string_view home_back_button = "back";

/// A card's panel alone, made small enough for the area.
Scene poster_picture(const trace::Panel& poster, Rect area, const View& view,
                     const text::Fonts& fonts);

/// `caption` says what choosing the selected card will do.
Scene home_picture(std::span<const HomeCard> cards, std::size_t selected,
                   const trace::Prose& caption, const View& view, const text::Fonts& fonts);

}  // namespace nimstep::scene
