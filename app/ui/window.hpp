#pragma once

#include <filesystem>
#include <optional>

#include "core/playback/state.hpp"

namespace nimstep::ui {

struct WindowOptions {
    std::filesystem::path deck_file;  ///< Where the state's deck was read from, if it has one.
    std::optional<float> scale;       ///< Of the controls, in place of the monitor's.
    deck::Settings settings;          ///< These take the place of what is remembered.
};

/// Opens the window on `state` and returns when it is closed. Throws Failure if it cannot open.
void run_window(playback::State state, const WindowOptions& options = {});

}  // namespace nimstep::ui
