#pragma once

#include <filesystem>
#include <optional>

#include "app/platform/output_file.hpp"
#include "core/base/progress.hpp"
#include "core/playback/document.hpp"

namespace nimstep::exporting {

/// The size and the frame rate, where the deck gives none.
struct Usual {
    Size size;
    int fps = 0;
};

inline constexpr Usual usual_video{{1920, 1080}, 60};
inline constexpr Usual usual_gif{{960, 540}, 25};

/// One export, from the command line or the window. The deck holds the steps, size and pace, and
/// the file's extension picks the format.
struct ExportJob {
    playback::Document document;
    std::filesystem::path output;
    platform::Existing existing = platform::Existing::keep;
    std::optional<trace::StepRange> steps;  ///< Only these, counted through the deck's scenes.
};

/// On any failure, or a stop, the old file is as it was and no partial one is left. It may run on
/// any thread that has no OpenGL context.
void run_job(const ExportJob& job, const Progress& progress);

}  // namespace nimstep::exporting
