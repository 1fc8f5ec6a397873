#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "app/export/offscreen_renderer.hpp"
#include "app/gl/renderer.hpp"

namespace nimstep::exporting {

/// A picture as video has it: BT.709 in limited range, as a plane of luma and then two planes of
/// chroma with a sample for each two by two pixels (I420).
class YuvFrame {
public:
    /// Where this is larger than the images, their last column and row are repeated.
    explicit YuvFrame(Size size);

    /// Converts a part of the image, which starts on an even row and column.
    void update(const Image& image, gl::Viewport part);

    std::span<const std::uint8_t> bytes() const { return bytes_; }

private:
    /// Converts rows `y` and `y + 1`, from column `left` to before `right`. `y` and `left` are
    /// even.
    void convert(const Image& image, int y, int left, int right);

    Size size_;
    Size chroma_size_;
    std::vector<std::uint8_t> bytes_;
};

}  // namespace nimstep::exporting
