#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/geometry.hpp"
#include "core/base/time.hpp"
#include "core/scene/view.hpp"
#include "core/trace/step.hpp"

// The options that the command line and a deck share. Each reader throws BadInput.
namespace nimstep::deck {

/// What is not set here is left to the level above: step, slide, deck, and then the defaults.
struct Settings {
    std::optional<scene::ThemeChoice> theme;
    std::optional<trace::Language> language;
    std::optional<scene::StageParts> hidden;
    std::optional<Time> move;
    std::optional<Time> hold;
    std::optional<scene::StageParts> only;

    /// These, with the gaps filled from `outer`.
    Settings over(const Settings& outer) const;
    scene::View over(scene::View view) const;

    bool operator==(const Settings&) const = default;
};

/// Settings that give exactly this view.
Settings settings_of(const scene::View& view);

/// Only those in which the view differs from the one before.
Settings changes_between(const scene::View& before, const scene::View& view);

/// Names with commas between, as in "narration,listing", or nothing.
scene::StageParts read_hidden(std::string_view text);
std::string parts_text(scene::StageParts parts);

/// The same, of panels alone.
scene::StageParts read_only(std::string_view text);

/// Whether a theme's name is that of a file.
bool names_theme_file(std::string_view name);

/// "1280x720".
Size read_size(std::string_view text);

int read_fps(std::string_view text);

/// Seconds, such as "1.5", to the microsecond.
Time read_seconds(std::string_view text);

/// A moment of a recording or of a sound file, in seconds.
Time read_moment(std::string_view text);

/// Two of those, as in "1.5..4".
Stretch read_stretch(std::string_view text);
std::string stretch_text(Stretch stretch);

double read_decibels(std::string_view text);

}  // namespace nimstep::deck
