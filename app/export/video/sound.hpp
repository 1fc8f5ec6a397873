#pragma once

#include <span>

#include "app/export/video/ffmpeg.hpp"
#include "app/platform/files.hpp"
#include "core/base/progress.hpp"
#include "core/timeline/timeline.hpp"

namespace nimstep::exporting {

/// Fills `track` with that length of raw sound, each clip added in from its start. The clips are
/// decoded one at a time, so memory does not grow with their number, as with ffmpeg's own mixer.
void mix_clips(std::span<const timeline::Clip> clips, Time length,
               const platform::AtomicFile& track, const StopCheck& stop);

/// Tells ffmpeg how the samples of such a track are laid out.
Arguments raw_sound();

}  // namespace nimstep::exporting
