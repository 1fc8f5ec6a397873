#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/media/speech_program.hpp"
#include "app/platform/files.hpp"
#include "core/base/progress.hpp"
#include "core/playback/document.hpp"
#include "core/text/fonts.hpp"

namespace nimstep::exporting {

/// The size and the frame rate, where the deck gives none.
struct Usual {
    int shorter_side = 0;
    int fps = 0;
};

inline constexpr Usual usual_video{1080, 60};
inline constexpr Usual usual_gif{540, 25};

/// One export, from the command line or the window. The deck holds the steps, size and pace, and
/// the file's extension picks the format.
struct ExportJob {
    playback::Document document;
    std::filesystem::path output;
    platform::Existing existing = platform::Existing::keep;
    std::optional<trace::StepRange> steps;  ///< Only these, counted through the deck's slides.
    float at = 1;                           ///< For pictures: how far through each step's motion.
    bool transparent = false;
    bool draft = false;
    media::SpeechProgram speech;  ///< For a deck that is spoken.
    std::function<playback::Document(const std::filesystem::path&)> read_recording;
};

/// Whether a file with that extension can have no ground.
bool can_be_transparent(std::string_view extension);

/// On any failure, or a stop, the old file is as it was and no partial one is left. It may run on
/// any thread that has no OpenGL context. It returns what the user should know, such as sound that
/// was left out.
std::vector<std::string> run_job(ExportJob job, const Progress& progress);

enum class PictureFormat { png, svg };

/// The job's last step, or each step if the name has a place for a number. Throws BadInput if
/// several have but one name, or there are too many.
trace::StepRange steps_to_draw(const ExportJob& job);

/// Writes a file for each of the job's steps, which must be those. Every name is checked first.
/// After a stop, the files that were finished stay. It returns any file that an earlier export has
/// left after the last.
std::optional<std::filesystem::path> write_pictures(const ExportJob& job, PictureFormat format,
                                                    Size size, const text::Fonts& fonts,
                                                    const Progress& progress);

}  // namespace nimstep::exporting
