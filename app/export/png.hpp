#pragma once

#include <string>

#include "app/export/image.hpp"

namespace nimstep::exporting {

/// The bytes of a PNG file: 8-bit RGB.
std::string encode_png(const Image& image);

}  // namespace nimstep::exporting
