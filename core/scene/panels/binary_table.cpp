#include "core/scene/panels/binary_table.hpp"

#include <algorithm>
#include <cmath>

namespace nimstep::scene {

TableRows::TableRows(Rect area, std::size_t count, float widest_pitch) {
    constexpr float above = 62;
    constexpr float below = 126;
    const float rows = std::max(1.0F, static_cast<float>(count));
    pitch = std::min(widest_pitch, std::floor((area.h - above - below) / rows));
    const float spare = area.h - above - below - pitch * rows;
    first = area.y + above + std::round(spare / 2);
    heading = first - 22;
    rule = first + pitch * rows + 6;
    total = rule + 40;
    parity = rule + 88;
}

BitWindow::BitWindow(int width, int focus_bit, int slots) : high(width - 1), folded(width > slots) {
    if (!folded) return;
    // Pages count from the top, where the large columns that decide a move are.
    const int page = slots - 2;
    high = std::max(high - (high - focus_bit) / page * page, page - 1);
    low = high - page + 1;
}

}  // namespace nimstep::scene
