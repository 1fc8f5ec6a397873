#include "core/scene/panels/bundle_grid.hpp"

#include <algorithm>
#include <cmath>

namespace nimstep::scene {
using namespace trace;
namespace {

constexpr float bundle_padding = 14;  // Between the stones and their bundle's outline, both sides.
constexpr float dots_width = 44;

/// It has room for all of any row's stones, so it keeps its size as they come and go.
Count across_tray(const BundlesPanel& panel, Count lines) {
    Count most = std::max<Count>(panel.most_stones, 1);
    for (const BundleRow& row : panel.rows) most = std::max(most, row.value + row.spare);
    return (most - 1) / lines + 1;
}

Count lines_of_stones(int columns, bool narrow) {
    if (narrow) return columns <= 5 ? 2 : 4;
    return columns <= 4 ? 1 : 2;
}

float labels_width(bool folded, bool narrow) {
    if (narrow) return 190;
    return folded ? 316 : 280;
}

}  // namespace

BundleGrid::BundleGrid(const trace::BundlesPanel& panel, Rect area, bool narrow)
    : narrow_(narrow),
      row_count_(panel.rows.size()),
      rows_(area.inset(0, 14), panel.rows.size(), narrow ? 210 : 170),
      bits_(panel.width, panel.focus_bit, slots(narrow)),
      labels_(area.cut_left(labels_width(bits_.folded, narrow))),
      lines_(lines_of_stones(panel.width, narrow)) {
    area.cut_right(20);
    if (bits_.folded) area = area.inset(dots_width, 0);
    if (panel.tray) tray_across_ = across_tray(panel, lines_ + 1);
    if (panel.width <= BundlesPanel::most_columns_of_stones) {
        const auto lines = static_cast<float>(panel.tray ? lines_ + 1 : lines_);
        const float height = std::min(panel.tray ? rows_.pitch - 8 : rows_.pitch * 0.7F, 124.0F);
        pitch_ = std::floor(std::min(56.0F, (height - bundle_padding) / lines));
        while (pitch_ > 12 && least_width() + tray_width() > area.w) pitch_ -= 1;
    }
    area.cut_right(tray_width());
    const float extra = (area.w - least_width()) / static_cast<float>(bits_.count());
    edges_.push_back(area.x);
    for (int bit = bits_.high; bit >= bits_.low; --bit)
        edges_.push_back(edges_.back() + least_width(bit) + extra);
}

float BundleGrid::across(int bit) const {
    return static_cast<float>(std::max<Count>(weight(bit) / lines_, 1));
}

float BundleGrid::least_width(int bit) const {
    if (!has_stones()) return 0;
    if (narrow_)
        return std::max(tray_across_ == 0 ? 112.0F : 88.0F,
                        across(bit) * pitch_ + bundle_padding + 26);
    return std::max(lines_ == 1 && tray_across_ == 0 ? 150.0F : 116.0F,
                    across(bit) * pitch_ + bundle_padding + 44);
}

float BundleGrid::least_width() const {
    float width = 0;
    for (int bit = bits_.high; bit >= bits_.low; --bit) width += least_width(bit);
    return width;
}

float BundleGrid::tray_width() const {
    if (tray_across_ == 0) return 0;
    return std::max(170.0F, has_stones() ? static_cast<float>(tray_across_) * pitch_ + 44 : 0);
}

Rect BundleGrid::tray() const {
    const Rect last = column(bits_.low);
    return {last.right() + (bits_.folded ? dots_width : 0), last.y, tray_width(), last.h};
}

Rect BundleGrid::tray_slot(std::size_t row) const {
    const Rect beside = slot(row, bits_.low);
    return {tray().x + 8, beside.y, tray().w - 16, beside.h};
}

Point BundleGrid::tray_stone(std::size_t row, Count place) const {
    const Rect room = tray_slot(row);
    const Count along = place / (lines_ + 1);
    const float line = static_cast<float>(place % (lines_ + 1)) - static_cast<float>(lines_) / 2;
    return {room.x + 14 + pitch_ * (static_cast<float>(along) + 0.5F),
            room.centre().y + pitch_ * line};
}

Rect BundleGrid::column(int bit) const {
    const auto index = static_cast<std::size_t>(bits_.high - bit);
    const float top = rows_.heading - 32;
    return {edges_[index], top, edges_[index + 1] - edges_[index], rows_.parity + 28 - top};
}

Rect BundleGrid::slot(std::size_t row, int bit) const {
    const Rect whole = column(bit);
    const float y = row < row_count_ ? rows_.y(row) : rows_.between_totals();
    return Rect::around({whole.centre().x, y}, whole.w - 8, std::min(rows_.pitch - 6, 124.0F));
}

Rect BundleGrid::bundle(std::size_t row, int bit) const {
    const Rect room = slot(row, bit);
    if (!has_stones()) return Rect::around(room.centre(), std::min(room.w - 18, 100.0F), 52);
    const auto lines = static_cast<float>(std::min(lines_, weight(bit)));
    return Rect::around(room.centre(), across(bit) * pitch_ + bundle_padding,
                        lines * pitch_ + bundle_padding);
}

Point BundleGrid::stone(std::size_t row, int bit, Count place) const {
    const Rect inside = bundle(row, bit).inset(bundle_padding / 2, bundle_padding / 2);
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

namespace {

constexpr Point upwards{0, -90};

Color outline_color(Role role, const Theme& colors) {
    if (role == Role::plain) return colors.muted;
    return role == Role::leaving ? colors.odd : colors.of(role);
}

std::string token_label(const Bundle& bundle) {
    const bool whole = bundle.stones == weight(bundle.bit);
    if (bundle.stones < 1000) return std::to_string(bundle.stones);
    return whole ? power(2, static_cast<Count>(bundle.bit)) : "rest";
}

class RowPainter {
public:
    RowPainter(Painter& painter, const BundleRow& row, const BundleGrid& grid, std::size_t index)
        : painter_(painter), grid_(grid), row_(row), index_(index) {}

    void paint() {
        for (const Bundle& bundle : row_.bundles) {
            if (grid_.in_view(bundle.bit)) paint_bundle(bundle);
        }
        if (row_.pile && (row_.value & row_.loose) != 0) paint_loose();
        if (row_.spare > 0) paint_spare();
    }

private:
    void paint_one(Count number, Point centre, Role role) {
        const float radius = grid_.stone_radius();
        const Origin own = row_.stones.empty() ? Origin{row_.pile.value_or(0), number}
                                               : row_.stones.at(as_index(number));

        Item& stone = row_.pile
                          ? paint_stone(painter_, own.pile, own.stone, centre, radius, role)
                          : painter_.disc(fmt::format("bundles/{}/stone/{}", row_.key, number),
                                          centre, radius, stone_color(role, painter_.colors()));
        // The far end of a row sets off first, so that no stone overtakes another.
        const Count all = std::max(row_.value + row_.spare, number + 1);
        stone.motion.delay = 1 - static_cast<float>(number) / static_cast<float>(all);
    }

    void paint_loose() {
        const int bit = top_bit(row_.loose);
        const Count count = row_.value & row_.loose;
        if (grid_.has_stones()) {
            for (Count k = 0; k < count; ++k)
                paint_one(row_.value - count + k, grid_.loose_stone(index_, bit, k), Role::plain);
        } else if (grid_.in_view(bit)) {
            const Theme& colors = painter_.colors();
            const std::string key = fmt::format("bundles/{}/loose", row_.key);
            const Rect rect = grid_.loose(index_, bit);
            painter_.add(key, Layer::shape, Box{rect, 8, colors.edge.faded(0.5F)});
            const bool is_cramped = count > 9999 && rect.w < 150;
            painter_.text(key + "/count", is_cramped ? "rest" : std::to_string(count),
                          rect.centre(),
                          {text::Face::mono, 28, colors.ink, Align::centre, rect.w - 16});
        }
    }

    void paint_spare() {
        if (grid_.has_stones()) {
            for (Count k = 0; k < row_.spare; ++k)
                paint_one(row_.value + k, grid_.tray_stone(index_, k), Role::plain);
            return;
        }
        const Rect rect = grid_.tray_slot(index_);
        painter_.text(fmt::format("bundles/{}/spare", row_.key), std::to_string(row_.spare),
                      rect.centre(),
                      {text::Face::mono, 28, painter_.colors().ink, Align::centre, rect.w - 12});
    }

    void paint_bundle(const Bundle& bundle) {
        const bool tied = bundle.state == Bundle::State::tied;
        const bool open = bundle.state == Bundle::State::open;
        const bool leaving = bundle.role == Role::leaving;
        const Color color = outline_color(bundle.role, painter_.colors());
        const Rect closed = grid_.bundle(index_, bundle.bit);
        const Rect rect = open ? closed.inset(grid_.has_stones() ? -14 : -4, -9) : closed;

        const std::string key = keys::bundle(row_.key, bundle.bit);
        const Painter::Scope whole = painter_.group(key, closed.centre());
        Item& outline = painter_.add(key + "/outline", Layer::shape,
                                     Box{rect, std::min({rect.w, rect.h, 72.0F}) / 2,
                                         color.faded(tied && !leaving ? 0.12F : 0),
                                         color.faded(open ? 0.6F : 1), 3, !tied || leaving});
        if (leaving) outline.motion.away = upwards;
        if (bundle.state == Bundle::State::wanted) return;
        if (!grid_.has_stones()) return paint_token(key + "/label", bundle, closed);

        for (Count k = 0; k < bundle.stones; ++k) {
            const Point at = grid_.stone(index_, bundle.bit, k);
            paint_one(bundle.first + k, open ? spilt(at, closed, k) : at,
                      leaving ? Role::leaving : Role::focus);
        }
    }

    /// The stones of an open bundle fall out of line.
    static Point spilt(Point at, Rect bundle, Count place) {
        const float outwards = (at.x - bundle.centre().x) / bundle.w;
        return at + Point{28 * outwards, place % 2 == 0 ? -8.0F : 8.0F};
    }

    void paint_token(const std::string& key, const Bundle& bundle, Rect rect) {
        const bool leaving = bundle.role == Role::leaving;
        const Color color = leaving ? painter_.colors().odd : painter_.colors().ink;
        Item& label = painter_.text(key, token_label(bundle), rect.centre(),
                                    {text::Face::sans_bold, 28, color, Align::centre, rect.w - 14});
        if (leaving) label.motion.away = {0, -16};
    }

    Painter& painter_;
    const BundleGrid& grid_;
    const BundleRow& row_;
    std::size_t index_;
};

bool is_blocked(const BundlesPanel& panel, const Partners& pair) {
    for (std::size_t row = pair.upper + 1; row < pair.lower; ++row) {
        const auto& bundles = panel.rows[row].bundles;
        if (std::ranges::find(bundles, pair.bit, &Bundle::bit) != bundles.end()) return true;
    }
    return false;
}

/// Straight down if the way is clear, and otherwise round the `side`: 1 is right and -1 left.
Curve link_between(Rect upper, Rect lower, float side) {
    if (side == 0) {
        const Point from{upper.centre().x, upper.bottom()};
        const Point to{from.x, lower.y};
        return {from, (from + to) * 0.5F, to};
    }
    const Point end{side * upper.w / 2, 0};
    const Point from = upper.centre() + end;
    const Point to = lower.centre() + end;
    return {from, (from + to) * 0.5F + Point{side * 40, 0}, to};
}

}  // namespace

void paint_links(Painter& painter, const BundlesPanel& panel, const BundleGrid& grid) {
    Count right_taken = 0;
    for (const Partners& pair : panel.partners) {
        if (!grid.in_view(pair.bit)) continue;
        float side = 0;
        if (is_blocked(panel, pair)) {
            side = has_bit(right_taken, pair.bit) ? -1 : 1;
            right_taken ^= weight(pair.bit);
        }
        Curve link = link_between(grid.bundle(pair.upper, pair.bit),
                                  grid.bundle(pair.lower, pair.bit), side);
        link.color = painter.colors().even;
        link.line_width = 5;
        const std::string key = fmt::format("bundles/link/{}/{}/{}", pair.bit,
                                            panel.rows[pair.upper].key, panel.rows[pair.lower].key);
        painter.add(key, Layer::link, link);
    }
}

void paint_bundles(Painter& painter, const BundleRow& row, const BundleGrid& grid,
                   std::size_t index) {
    RowPainter(painter, row, grid, index).paint();
}

}  // namespace nimstep::scene
