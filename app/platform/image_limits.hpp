#pragma once

// What every system's `read_image` keeps to.

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "core/base/error.hpp"
#include "core/base/geometry.hpp"

namespace nimstep::platform::image {

inline constexpr std::size_t most_mebibytes = 32;
inline constexpr int most_megapixels = 50;

inline bool is_too_large(Size size) {
    return double{1} * size.width * size.height > most_megapixels * 1e6;
}

/// By its long and its short side, since it is yet to be turned upright.
inline Size within_canvas(Size size) {
    const auto [shorter, longer] = std::minmax(size.width, size.height);
    const double scale = std::min({1.0, 1920.0 / longer, 1080.0 / shorter});
    const auto scaled = [&](int side) {
        return std::max(1, static_cast<int>(std::lround(side * scale)));
    };
    return {scaled(size.width), scaled(size.height)};
}

inline BadInput too_large(const std::filesystem::path& path, Size size) {
    return BadInput("{} is {}x{} pixels, and the limit is {} million; save a smaller copy",
                    path.string(), size.width, size.height, most_megapixels);
}

inline BadInput unknown_format(const std::filesystem::path& path) {
    return BadInput("{} is not a PNG or a JPEG that can be read; save it as one", path.string());
}

inline BadInput damaged(const std::filesystem::path& path) {
    return BadInput("{} is damaged or cut short; save it again", path.string());
}

}  // namespace nimstep::platform::image
