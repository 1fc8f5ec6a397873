#pragma once

#include "core/scene/theme.hpp"
#include "core/trace/listing.hpp"

namespace nimstep::scene {

/// What shapes the picture and is not the lesson's to say.
struct View {
    ThemeName theme = ThemeName::dark;
    trace::Language language = trace::Language::python;
    bool hide_narration = false;
    bool hide_listing = false;

    bool operator==(const View&) const = default;
};

}  // namespace nimstep::scene
