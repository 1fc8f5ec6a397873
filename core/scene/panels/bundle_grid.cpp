#include "core/scene/panels/bundle_grid.hpp"

#include <algorithm>
#include <cmath>

namespace nimstep::scene {
namespace {

constexpr int most_columns_of_stones = 6;
constexpr float padding = 14;  // Between the stones and their bundle's outline, both sides.
constexpr float dots_width = 44;

}  // namespace

BundleGrid::BundleGrid(const trace::BundlesPanel& panel, Rect area)
    : rows_(area.inset(0, 14), panel.rows.size(), 170),
      bits_(panel.width, panel.focus_bit, slots),
      labels_(area.cut_left(bits_.folded ? 316 : 280)),
      lines_(panel.width <= 4 ? 1 : 2) {
    area.cut_right(20);
    if (bits_.folded) area = area.inset(dots_width, 0);
    if (panel.width <= most_columns_of_stones) {
        const float tallest = (rows_.pitch * 0.7F - padding) / static_cast<float>(lines_);
        pitch_ = std::floor(std::min(56.0F, tallest));
        while (pitch_ > 12 && least_width() > area.w) pitch_ -= 1;
    }
    const float extra = (area.w - least_width()) / static_cast<float>(bits_.count());
    edges_.push_back(area.x);
    for (int bit = bits_.high; bit >= bits_.low; --bit) {
        edges_.push_back(edges_.back() + least_width(bit) + extra);
    }
}

float BundleGrid::across(int bit) const {
    return static_cast<float>(std::max<Count>(weight(bit) / lines_, 1));
}

float BundleGrid::least_width(int bit) const {
    if (!has_stones()) return 0;
    return std::max(lines_ == 1 ? 150.0F : 116.0F, across(bit) * pitch_ + padding + 44);
}

float BundleGrid::least_width() const {
    float width = 0;
    for (int bit = bits_.high; bit >= bits_.low; --bit) width += least_width(bit);
    return width;
}

Rect BundleGrid::column(int bit) const {
    const auto index = static_cast<std::size_t>(bits_.high - bit);
    const float top = rows_.heading - 32;
    return {edges_[index], top, edges_[index + 1] - edges_[index], rows_.parity + 28 - top};
}

Rect BundleGrid::slot(std::size_t row, int bit) const {
    const Rect whole = column(bit);
    return Rect::around({whole.centre().x, rows_.y(row)}, whole.w - 8,
                        std::min(rows_.pitch - 6, 124.0F));
}

Rect BundleGrid::bundle(std::size_t row, int bit) const {
    const Rect room = slot(row, bit);
    if (!has_stones()) return Rect::around(room.centre(), std::min(room.w - 18, 100.0F), 52);
    const auto lines = static_cast<float>(std::min(lines_, weight(bit)));
    return Rect::around(room.centre(), across(bit) * pitch_ + padding, lines * pitch_ + padding);
}

Point BundleGrid::stone(std::size_t row, int bit, Count place) const {
    const Rect inside = bundle(row, bit).inset(padding / 2, padding / 2);
    const Count along = place / lines_;
    return {inside.x + pitch_ * (static_cast<float>(along) + 0.5F),
            inside.y + pitch_ * (static_cast<float>(place % lines_) + 0.5F)};
}

Rect BundleGrid::loose(std::size_t row, int bit) const {
    const float left = column(bit).x + 12;
    return {left, rows_.y(row) - 26, edges_.back() - 12 - left, 52};
}

Point BundleGrid::loose_stone(std::size_t row, int bit, Count place) const {
    const Count along = place / lines_;
    const float line = static_cast<float>(place % lines_) - static_cast<float>(lines_ - 1) / 2;
    return {loose(row, bit).x + pitch_ * (static_cast<float>(along) + 0.5F),
            rows_.y(row) + pitch_ * line};
}

}  // namespace nimstep::scene
