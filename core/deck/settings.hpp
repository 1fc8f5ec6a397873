#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/geometry.hpp"
#include "core/base/time.hpp"
#include "core/scene/theme.hpp"
#include "core/trace/step.hpp"

// The options that the command line and a deck share. Each reader throws BadInput.
namespace nimstep::deck {

struct Hidden {
    bool narration = false;
    bool listing = false;

    bool operator==(const Hidden&) const = default;
};

/// What is not set here is left to the level above: step, slide, deck, and then the defaults.
struct Settings {
    std::optional<scene::ThemeName> theme;
    std::optional<trace::Language> language;
    std::optional<Hidden> hidden;
    std::optional<Time> move;
    std::optional<Time> hold;

    /// These, with the gaps filled from `outer`.
    Settings over(const Settings& outer) const;
    scene::View over(scene::View view) const;

    bool operator==(const Settings&) const = default;
};

/// Settings that give exactly this view.
Settings settings_of(const scene::View& view);

/// Only those in which the view differs from the one before.
Settings changes_between(const scene::View& before, const scene::View& view);

/// "narration,listing", either of them, or nothing.
Hidden read_hidden(std::string_view text);
std::string hidden_text(Hidden hidden);

/// "1280x720".
Size read_size(std::string_view text);

int read_fps(std::string_view text);

/// Seconds, such as "1.5", to the microsecond.
Time read_seconds(std::string_view text);

}  // namespace nimstep::deck
