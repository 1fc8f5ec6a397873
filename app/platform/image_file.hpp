#pragma once

#include <filesystem>

#include "core/base/bitmap.hpp"

namespace nimstep::platform {

/// A PNG or a JPEG, upright, and made smaller if it is larger than the canvas. Throws BadInput,
/// naming the file, for any other and for one past the limits.
SharedBitmap read_image(const std::filesystem::path& path);

}  // namespace nimstep::platform
