// Numbers in binary columns, their XOR, and above them a target or a note.

#include <algorithm>
#include <cmath>

#include "core/scene/panels/painters.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;
namespace {

constexpr float label_width = 156;
constexpr float bits_margin = 16;
constexpr float narrowest_column = 43;
constexpr float above_height = 132;

/// Rows that are not in the total must not look as if they were.
constexpr float uncounted_opacity = 0.3F;

class BitGrid {
public:
    BitGrid(Painter& painter, const BitsPanel& panel, Rect area, std::optional<std::size_t> pointer)
        : painter_(painter),
          panel_(panel),
          pointer_(pointer),
          colors_(painter.colors()),
          room_(area.w - label_width - bits_margin),
          bits_(panel.width, panel.focus_bit, static_cast<int>(room_ / narrowest_column)),
          slots_(static_cast<float>(bits_.count() + (bits_.folded ? 2 : 0))),
          pitch_(std::min(124.0F, std::floor(room_ / slots_))),
          left_(area.x + label_width + std::round((room_ - pitch_ * slots_) / 2)) {
        if (bits_.folded) painter.fold("bits/");
    }

    void paint_table(Rect area) {
        // The gap gives a 1 room to be seen falling.
        const TableRows rows(area, std::max(panel_.row_slots, panel_.rows.size()), 98, 96);
        for (int bit = bits_.high; bit >= bits_.low; --bit) paint_column(bit, rows);
        for (std::size_t i = 0; i < panel_.rows.size(); ++i) {
            const BitRow& row = panel_.rows[i];
            paint_row(row, rows.y(i), rows.pitch);
            if (row.role != Role::focus && !(row.pile && row.pile == pointer_)) continue;
            painter_.add(
                "bits/current", Layer::shape,
                Box{row_rect(rows.y(i), rows.pitch), 12, {}, colors_.focus.faded(0.7F), 2});
        }
        if (!panel_.total) return;
        painter_.line("bits/rule", {left_ - label_width + 20, rows.rule},
                      {left_ + pitch_ * slots_, rows.rule}, colors_.muted, 2);
        paint_total(*panel_.total, rows);
    }

    void paint_target(const BitRow& row, Rect area) {
        paint_row(row, area.centre().y, 100);
        if (!shows_value(row)) return;
        painter_.text(keys::row(row.key) + "/name", row.name, {left_ - 18, area.y + 24},
                      {Face::sans, 22, colors_.muted, Align::right, label_width - 22});
    }

private:
    float x(int bit) const {
        return left_ +
               pitch_ * (static_cast<float>(bits_.high - bit) + (bits_.folded ? 1.5F : 0.5F));
    }

    float digit_size(float row_pitch) const {
        return std::floor(std::min({64.0F, pitch_ * 0.8F, row_pitch * 0.66F}));
    }

    Rect row_rect(float y, float row_pitch) const {
        const float left = left_ - label_width + 10;
        const float height = std::min(row_pitch, 88.0F);
        return {left, y - height / 2, left_ + pitch_ * slots_ + 6 - left, height};
    }

    void paint_column(int bit, const TableRows& rows) {
        const std::string key = fmt::format("bits/column/{}", bit);
        const bool in_hand = panel_.framed && bit == panel_.focus_bit;
        const float size = pitch_ > 90 ? 28 : 24;
        const float widest = painter_.fonts().width(Face::sans, size, column_name(bits_.high));
        const bool in_words = bits_.high < 10 && widest < pitch_ - 8;
        painter_.text(key, in_words ? column_name(bit) : power(2, bit), {x(bit), rows.heading},
                      {Face::sans, size, in_hand ? colors_.focus : colors_.muted});
        const float top = rows.heading - 26;
        const Rect whole{x(bit) - pitch_ / 2 + 1, top, pitch_ - 2, rows.parity + 24 - top};
        const Rect band = whole.inset(pitch_ > 70 ? 6 : 0, 0);
        painter_.region(key + "/region", whole, trace::Part{.bit = bit});
        if (in_hand) painter_.add("bits/frame", Layer::shape, Box{band, 12, {}, colors_.focus, 3});
        if (panel_.total && !has_bit(panel_.total->unknown, bit))
            paint_parity(bit, band, rows.parity);
    }

    void paint_parity(int bit, Rect band, float y) {
        const std::string key = keys::column(bit);
        const Painter::Scope parity = painter_.group(key, band.centre());
        const bool odd = has_bit(panel_.total->value, bit);
        // The wash is always there, so that it moves with its column and only its colour changes.
        painter_.add(key + "/band", Layer::band,
                     Box{band, 12, odd ? colors_.wash(Role::odd) : Color{}});
        // In narrow columns there is room for "odd" and none for "even".
        if (!odd && pitch_ < 58) return;
        painter_
            .text(key + "/word", odd ? "odd" : "even", {x(bit), y},
                  {Face::sans, pitch_ > 90 ? 26.0F : 22.0F, odd ? colors_.odd : colors_.even})
            .opacity = has_bit(panel_.total->faint, bit) ? uncounted_opacity : 1;
    }

    /// Numbers label their own rows while the table is narrow enough for that to stay short.
    bool shows_value(const BitRow& row) const {
        return panel_.width <= 20 && row.key != "before" && row.key != "after";
    }

    void paint_label(const BitRow& row, float y, float size) {
        const Color color = colors_.of(row.role);
        if (shows_value(row)) {
            painter_.text(
                keys::row_label(row.key), row.unknown != 0 ? "?" : std::to_string(row.value),
                {left_ - 40, y},
                {Face::mono, std::min(size, 44.0F), color, Align::right, label_width - 58});
            // Without it, the row of a pile of 1 would read 101.
            painter_.text(keys::row(row.key) + "/equals", "=", {left_ - 18, y},
                          {Face::mono, 30, colors_.muted});
        } else {
            painter_.text(keys::row_label(row.key), row.name, {left_ - 10, y},
                          {Face::sans, 24, row.role == Role::plain ? colors_.muted : color,
                           Align::right, label_width - 22});
        }
    }

    Color digit_color(const BitRow& row, int bit) const {
        if (has_bit(row.marked | row.waiting, bit)) return colors_.focus;
        return has_bit(row.value & ~row.unknown, bit) ? colors_.ink : colors_.muted;
    }

    void paint_digit(const BitRow& row, int bit, float y, TextStyle style) {
        const bool known = !has_bit(row.unknown, bit);
        const bool one = known && has_bit(row.value, bit);
        const char* const digit = one ? "1" : "0";
        style.face = one ? Face::mono_bold : Face::mono;
        painter_.text(keys::digit(row.key, bit), known ? digit : "?", {x(bit), y}, style).opacity =
            has_bit(row.faint, bit) ? uncounted_opacity : 1;
        if (!has_bit(row.marked, bit)) return;
        const float side = style.size * 1.24F;
        painter_.add(keys::digit_ring(row.key, bit), Layer::stone,
                     Box{Rect::around({x(bit), y + 1}, std::min(side, pitch_ - 4), side),
                         side / 2,
                         {},
                         colors_.focus,
                         2.5F});
    }

    void paint_dots(const std::string& key, float y) {
        const TextStyle style{Face::sans, 24, colors_.muted};
        if (bits_.high < panel_.width - 1)
            painter_.text(key + "/higher", "…", {x(bits_.high + 1), y - 6}, style);
        if (bits_.low > 0) painter_.text(key + "/lower", "…", {x(bits_.low - 1), y - 6}, style);
    }

    void paint_row(const BitRow& row, float y, float row_pitch) {
        const std::string key = keys::row(row.key);
        const Rect rect = row_rect(y, row_pitch);
        const Painter::Scope whole =
            painter_.group(key, rect.centre(), row.role == Role::dimmed ? uncounted_opacity : 1);
        const float size = digit_size(row_pitch);
        paint_label(row, y, size);
        for (int bit = bits_.high; bit >= bits_.low; --bit)
            paint_digit(row, bit, y, {.size = size, .color = digit_color(row, bit)});
        paint_dots(key, y);
        if (!row.pile) return;
        painter_.region(key + "/region", rect, trace::Part{row.pile});
        for (int bit = bits_.high; bit >= bits_.low; --bit) {
            painter_.region(fmt::format("{}/region/{}", key, bit),
                            Rect::around({x(bit), y}, std::min(pitch_, 88.0F), rect.h),
                            trace::Part{row.pile, bit});
        }
    }

    void paint_total(const BitRow& total, const TableRows& rows) {
        const std::string key = keys::row(total.key);
        if (shows_value(total)) {
            painter_.text("bits/name", total.name, {left_ - 18, rows.parity},
                          {Face::sans, 24, colors_.muted, Align::right, label_width - 30});
        }
        const Painter::Scope whole = painter_.group(key, row_rect(rows.total, rows.pitch).centre());
        const float size = digit_size(rows.pitch);
        paint_label(total, rows.total, size);
        paint_dots(key, rows.total);
        for (int bit = bits_.high; bit >= bits_.low; --bit) {
            const Color parity = has_bit(total.value, bit) ? colors_.odd : colors_.even;
            paint_digit(
                total, bit, rows.total,
                {.size = size, .color = has_bit(total.unknown, bit) ? colors_.focus : parity});
        }
    }

    Painter& painter_;
    const BitsPanel& panel_;
    std::optional<std::size_t> pointer_;
    const Theme& colors_;
    float room_;
    BitWindow bits_;
    float slots_;
    float pitch_;
    float left_;
};

}  // namespace

Demand demand(const BitsPanel& panel, const View& view) {
    const float width = panel.width <= 4 ? 450 : 520;
    const float stretch = panel.width <= 8 ? 1 : 3;
    if (panel.under) return {width, stretch, 340, 0, true};
    // Room is kept for what stands above, so that the stage keeps still as that comes and goes.
    const auto rows = static_cast<float>(std::max(panel.row_slots, panel.rows.size()));
    const float columns = static_cast<float>(std::min(panel.width, 12));
    return {view.only.empty() ? width : std::max(width, label_width + 64 * columns), stretch,
            above_height + 210 + 72 * rows, 26 * rows};
}

void paint(Painter& painter, const BitsPanel& panel, Rect area, const Step& step) {
    BitGrid grid(painter, panel, area, step.pointer);
    if (panel.target || (!panel.note.empty() && !painter.view().hides(StagePart::notes))) {
        const Rect above = area.cut_top(above_height);
        area.cut_top(16);
        const Painter::Scope card = painter.card("bits/above", above);
        panel.target ? grid.paint_target(*panel.target, above)
                     : painter.note("bits/note", panel.note, above.inset(24, 6), 28);
    }
    const Painter::Scope card = painter.card("bits", area);
    grid.paint_table(area);
}

}  // namespace nimstep::scene
