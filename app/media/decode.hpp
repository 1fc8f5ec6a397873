#pragma once

#include <filesystem>
#include <functional>
#include <span>

#include "app/media/envelope.hpp"
#include "app/media/ffmpeg.hpp"

namespace nimstep::media {

/// Tells ffmpeg how raw samples are laid out.
Arguments raw_sound(int channels);

/// Gives a file's samples piece by piece, up to `longest`. Throws BadInput if it holds no sound.
void decode(const std::filesystem::path& file, int channels, Time longest, const StopCheck& stop,
            const std::function<void(std::span<const Sample>)>& take);

}  // namespace nimstep::media
