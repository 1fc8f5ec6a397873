#include "app/export/video/yuv.hpp"

#include <algorithm>
#include <cstddef>

namespace nimstep::exporting {
namespace {

/// A row of the BT.709 matrix, in fixed point.
struct Weights {
    int red, green, blue, offset;

    constexpr Weights(double r, double g, double b, double range, int zero)
        : red(fixed(r * range)), green(fixed(g * range)), blue(fixed(b * range)), offset(zero) {}

    /// Of the mean of some pixels, given their sums.
    template <int Pixels>
    std::uint8_t of(int r, int g, int b) const {
        constexpr int unit = one * Pixels;
        const unsigned sum = red * r + green * g + blue * b + offset * unit + unit / 2;
        return static_cast<std::uint8_t>(sum / unit);
    }

private:
    static constexpr int one = 1 << 16;
    static constexpr int fixed(double weight) { return static_cast<int>(weight / 255 * one); }
};

constexpr double kr = 0.2126;
constexpr double kb = 0.0722;
constexpr double kg = 1 - kr - kb;
constexpr Weights luma(kr, kg, kb, 219, 16);
constexpr Weights blue_chroma(-kr, -kg, 1 - kb, 112 / (1 - kb), 128);
constexpr Weights red_chroma(1 - kr, -kg, -kb, 112 / (1 - kr), 128);

std::ptrdiff_t area(Size size) { return std::ptrdiff_t{size.width} * size.height; }

const std::uint8_t* row_of(const Image& image, int y) {
    return image.pixels.data() + 4 * area({image.size.width, std::min(y, image.size.height - 1)});
}

}  // namespace

YuvFrame::YuvFrame(Size size)
    : size_(size),
      chroma_size_{(size.width + 1) / 2, (size.height + 1) / 2},
      bytes_(area(size_) + 2 * area(chroma_size_)) {}

void YuvFrame::update(const Image& image, gl::Viewport part) {
    for (int y = part.y; y < part.y + part.height; y += 2)
        convert(image, y, part.x, part.x + part.width);
}

void YuvFrame::convert(const Image& image, int y, int left, int right) {
    const auto [width, height] = size_;
    std::uint8_t* const upper = bytes_.data() + std::ptrdiff_t{y} * width;
    std::uint8_t* const lower = y + 1 < height ? upper + width : upper;
    std::uint8_t* const u =
        bytes_.data() + area(size_) + std::ptrdiff_t{y / 2} * chroma_size_.width;
    std::uint8_t* const v = u + area(chroma_size_);
    const std::uint8_t* const above = row_of(image, y);
    const std::uint8_t* const below = row_of(image, y + 1);
    const std::ptrdiff_t last = image.size.width - 1;
    for (std::ptrdiff_t x = left; x < right; x += 2) {
        int r = 0;
        int g = 0;
        int b = 0;
        const auto take = [&](const std::uint8_t* rgb) {
            r += rgb[0];
            g += rgb[1];
            b += rgb[2];
            return luma.of<1>(rgb[0], rgb[1], rgb[2]);
        };
        const std::ptrdiff_t from = std::min(x + 1, last);
        const std::ptrdiff_t to = std::min<std::ptrdiff_t>(x + 1, width - 1);
        upper[x] = take(above + 4 * x);
        upper[to] = take(above + 4 * from);
        lower[x] = take(below + 4 * x);
        lower[to] = take(below + 4 * from);
        u[x / 2] = blue_chroma.of<4>(r, g, b);
        v[x / 2] = red_chroma.of<4>(r, g, b);
    }
}

}  // namespace nimstep::exporting
