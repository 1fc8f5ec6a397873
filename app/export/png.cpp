#include "app/export/png.hpp"

#include <png.h>

#include <cstddef>
#include <span>

#include "core/base/error.hpp"

namespace nimstep::exporting {
namespace {

std::vector<std::uint8_t> without_alpha(std::span<const std::uint8_t> rgba) {
    std::vector<std::uint8_t> rgb(rgba.size() / 4 * 3);
    auto out = rgb.begin();
    for (std::size_t i = 0; i < rgba.size(); i += 4) {
        *out++ = rgba[i];
        *out++ = rgba[i + 1];
        *out++ = rgba[i + 2];
    }
    return rgb;
}

}  // namespace

std::string encode_png(const Image& image) {
    png_image header{.version = PNG_IMAGE_VERSION,
                     .width = static_cast<png_uint_32>(image.size.width),
                     .height = static_cast<png_uint_32>(image.size.height),
                     .format = PNG_FORMAT_RGB,
                     // Flat colour compresses well without filters.
                     .flags = PNG_IMAGE_FLAG_FAST};
    const std::vector<std::uint8_t> rgb = without_alpha(image.pixels);
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(header);
    std::string file(length, '\0');
    if (!png_image_write_to_memory(&header, file.data(), &length, 0, rgb.data(), 0, nullptr)) {
        throw Failure("libpng could not encode the picture: {}", header.message);
    }
    file.resize(length);
    file.shrink_to_fit();
    return file;
}

}  // namespace nimstep::exporting
