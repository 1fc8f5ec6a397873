#include "app/gl/draw_list.hpp"

#include <algorithm>
#include <bit>
#include <string_view>
#include <utility>

namespace nimstep::gl {
namespace {

Rect hull(const Rect& a, const Rect& b) {
    const float x = std::min(a.x, b.x);
    const float y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

bool overlaps(const Batch& batch, const Rect& area) {
    return batch.hull.overlaps(area) &&
           std::ranges::any_of(batch.quads, [&](const Quad& q) { return q.area.overlaps(area); });
}

}  // namespace

void DrawList::add(Brush brush, const Quad& quad, const SharedBitmap& image) {
    if (quad.area.w <= 0 || quad.area.h <= 0) return;
    for (std::size_t i = batches_.size(); i-- > 0;) {
        Batch& batch = batches_[i];
        if (batch.brush == brush && batch.image == image) {
            batch.hull = hull(batch.hull, quad.area);
            batch.quads.push_back(quad);
            return;
        }
        if (overlaps(batch, quad.area)) break;
    }
    batches_.push_back({brush, quad.area, {quad}, image});
}

namespace {

constexpr int tile_side = 32;

int tiles_in(int pixels) { return (pixels + tile_side - 1) / tile_side; }

int tile_at(float pixel, int pixels) {
    return static_cast<int>(std::clamp(pixel, 0.F, static_cast<float>(pixels - 1))) / tile_side;
}

std::size_t digest(const Batch& batch, const Quad& quad) {
    const auto bytes = std::bit_cast<std::array<char, sizeof(Quad)>>(quad);
    return std::hash<std::string_view>()({bytes.data(), bytes.size()}) +
           static_cast<std::size_t>(batch.brush) + std::hash<SharedBitmap>()(batch.image);
}

std::vector<std::size_t> tile_digests(const DrawList& list, Size size) {
    constexpr std::size_t prime = 1'000'003;
    const std::size_t columns = tiles_in(size.width);
    std::vector<std::size_t> digests(columns * tiles_in(size.height));
    for (const Batch& batch : list.batches()) {
        for (const Quad& quad : batch.quads) {
            const std::size_t mark = digest(batch, quad);
            const int left = tile_at(quad.area.x, size.width);
            const int right = tile_at(quad.area.right(), size.width);
            const int bottom = tile_at(quad.area.bottom(), size.height);
            for (int row = tile_at(quad.area.y, size.height); row <= bottom; ++row) {
                for (int column = left; column <= right; ++column) {
                    std::size_t& tile = digests[row * columns + column];
                    tile = tile * prime + mark;
                }
            }
        }
    }
    return digests;
}

}  // namespace

std::vector<Viewport> Damage::update(const DrawList& list, Size size) {
    const std::vector<std::size_t> before = std::exchange(digests_, tile_digests(list, size));
    if (std::exchange(size_, size) != size) return {{0, 0, size.width, size.height}};

    std::vector<Viewport> parts;
    std::size_t tile = 0;
    for (int y = 0; y < size.height; y += tile_side) {
        for (int x = 0; x < size.width; x += tile_side, ++tile) {
            if (digests_[tile] == before[tile]) continue;
            const bool adjoins =
                !parts.empty() && parts.back().y == y && parts.back().x + parts.back().width == x;
            if (!adjoins) parts.push_back({x, y, 0, std::min(tile_side, size.height - y)});
            parts.back().width += std::min(tile_side, size.width - x);
        }
    }
    return parts;
}

}  // namespace nimstep::gl
