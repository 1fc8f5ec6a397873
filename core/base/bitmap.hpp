#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/base/geometry.hpp"

namespace nimstep {

/// A user's image, decoded once and then kept in each form that an output needs.
struct Bitmap {
    Size size;
    std::vector<std::uint32_t> pixels;  ///< From the top left, as premultiplied 0xAARRGGBB.
    std::string data_url;               ///< For SVG and the page.
    std::string jpeg;                   ///< For a PDF; empty unless it came from one.
};

using SharedBitmap = std::shared_ptr<const Bitmap>;

}  // namespace nimstep
