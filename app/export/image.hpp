#pragma once

#include <cstdint>
#include <vector>

#include "core/base/geometry.hpp"

namespace nimstep::exporting {

/// An opaque picture, row by row from the top, with four bytes a pixel: red, green, blue and 255.
struct Image {
    Size size;
    std::vector<std::uint8_t> pixels;

    bool operator==(const Image&) const = default;
};

}  // namespace nimstep::exporting
