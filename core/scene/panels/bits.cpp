// Numbers in binary columns, their XOR, and one XOR worked underneath.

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
constexpr float working_height = 204;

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
          pitch_(std::min(96.0F, std::floor(room_ / slots_))),
          left_(area.x + label_width + std::round((room_ - pitch_ * slots_) / 2)) {}

    void paint_table(Rect area) {
        const TableRows rows(area, std::max(panel_.row_slots, panel_.rows.size()), 92);
        for (int bit = bits_.high; bit >= bits_.low; --bit) paint_column(bit, rows);
        for (std::size_t i = 0; i < panel_.rows.size(); ++i)
            paint_row("bits/" + panel_.rows[i].key, panel_.rows[i], rows.y(i), rows.pitch);
        if (!panel_.total) return;
        paint_rule("bits/rule", rows.rule);
        paint_total(*panel_.total, rows);
    }

    void paint_working(Rect area) {
        constexpr float pitch = 56;
        float y = area.y + 38;
        for (const BitRow& row : panel_.working) {
            if (&row == &panel_.working.back()) {
                paint_rule("working/rule", y - pitch / 2 + 2);
                y += 8;
            }
            paint_row("working/" + row.key, row, y, pitch);
            y += pitch;
        }
    }

private:
    float x(int bit) const {
        return left_ +
               pitch_ * (static_cast<float>(bits_.high - bit) + (bits_.folded ? 1.5F : 0.5F));
    }

    float digit_size(float row_pitch) const {
        return std::floor(std::min({48.0F, pitch_ * 0.8F, row_pitch * 0.72F}));
    }

    void paint_rule(std::string key, float y) {
        painter_.line(std::move(key), {left_ - label_width + 20, y}, {left_ + pitch_ * slots_, y},
                      colors_.muted, 2);
    }

    void paint_column(int bit, const TableRows& rows) {
        const std::string key = fmt::format("bits/column/{}", bit);
        const float widest = painter_.fonts().width(Face::sans, 24, column_name(bits_.high));
        const bool in_words = bits_.high < 10 && widest < pitch_ - 8;
        painter_.text(key, in_words ? column_name(bit) : power(2, bit), {x(bit), rows.heading},
                      {Face::sans, 24, colors_.muted});
        const float top = rows.heading - 26;
        const Rect band{x(bit) - pitch_ / 2 + 1, top, pitch_ - 2, rows.parity + 24 - top};
        painter_.region(key + "/region", band, trace::Part{.bit = bit});
        if (!panel_.total || !has_bit(panel_.total->value & ~panel_.total->unknown, bit)) return;
        painter_.add(key + "/band", Layer::band,
                     Box{band.inset(pitch_ > 70 ? 6 : 0, 0), 10, colors_.wash(Role::odd)});
    }

    /// Numbers label their own rows while the table is narrow enough for that to stay short.
    void paint_label(const std::string& key, const BitRow& row, bool by_value, float y,
                     float size) {
        const Point at{left_ - 10, y};
        const Color color = colors_.of(row.role);
        if (by_value && panel_.width <= 20) {
            painter_.text(key + "/label", std::to_string(row.value), at - Point{8, 0},
                          {Face::mono, size, color, Align::right, label_width - 36});
        } else {
            const bool is_code = key.starts_with("working");
            painter_.text(
                key + "/label", row.name, at,
                {is_code ? Face::mono : Face::sans, 24,
                 row.role == Role::plain ? colors_.muted : color, Align::right, label_width - 22});
        }
    }

    Color digit_color(const BitRow& row, int bit) const {
        if (has_bit(row.unknown, bit)) return colors_.muted;
        if (has_bit(row.marked, bit)) return colors_.focus;
        if (!has_bit(row.value, bit) || row.role == Role::dimmed) return colors_.muted;
        return row.role == Role::odd ? colors_.odd : colors_.ink;
    }

    void paint_digit(const std::string& key, const BitRow& row, int bit, float y, TextStyle style) {
        const bool known = !has_bit(row.unknown, bit);
        const bool one = known && has_bit(row.value, bit);
        const char* const digit = one ? "1" : "0";
        style.face = one && row.role != Role::dimmed ? Face::mono_bold : Face::mono;
        painter_.text(fmt::format("{}/{}", key, bit), known ? digit : "?", {x(bit), y}, style);
    }

    void paint_dots(const std::string& key, float y) {
        const TextStyle style{Face::sans, 24, colors_.muted};
        if (bits_.high < panel_.width - 1)
            painter_.text(key + "/higher", "…", {x(bits_.high + 1), y - 6}, style);
        if (bits_.low > 0) painter_.text(key + "/lower", "…", {x(bits_.low - 1), y - 6}, style);
    }

    void paint_row(const std::string& key, const BitRow& row, float y, float row_pitch) {
        const float size = digit_size(row_pitch);
        paint_label(key, row, row.pile.has_value(), y, std::min(size, 40.0F));
        for (int bit = bits_.high; bit >= bits_.low; --bit)
            paint_digit(key, row, bit, y, {.size = size, .color = digit_color(row, bit)});
        paint_dots(key, y);
        if (row.pile) paint_pile_marks(key, row, y, std::min(row_pitch, 68.0F));
    }

    void paint_pile_marks(const std::string& key, const BitRow& row, float y, float height) {
        const float left = left_ - label_width + 10;
        const Rect rect{left, y - height / 2, left_ + pitch_ * slots_ + 6 - left, height};
        painter_.region(key + "/region", rect, trace::Part{row.pile});
        for (int bit = bits_.high; bit >= bits_.low; --bit) {
            painter_.region(fmt::format("{}/region/{}", key, bit),
                            Rect::around({x(bit), y}, std::min(pitch_, 68.0F), height),
                            trace::Part{row.pile, bit});
        }
        if (row.role == Role::focus || row.pile == pointer_)
            painter_.add("bits/current", Layer::shape, Box{rect, 10, {}, colors_.focus, 2});
    }

    void paint_total(const BitRow& total, const TableRows& rows) {
        const float size = digit_size(rows.pitch);
        paint_label("bits/total", total, total.unknown == 0, rows.total, std::min(size, 40.0F));
        paint_dots("bits/total", rows.total);
        for (int bit = bits_.high; bit >= bits_.low; --bit) {
            const bool known = !has_bit(total.unknown, bit);
            const bool odd = has_bit(total.value, bit);
            const Color parity = odd ? colors_.odd : colors_.even;
            paint_digit("bits/total", total, bit, rows.total,
                        {.size = size, .color = known ? parity : colors_.muted});
            // In narrow columns there is room for "odd" and none for "even".
            if (!known || (!odd && pitch_ < 58)) continue;
            painter_.text(fmt::format("bits/parity/{}", bit), odd ? "odd" : "even",
                          {x(bit), rows.parity}, {Face::sans, 22, parity});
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

Demand demand(const BitsPanel& panel) {
    return {panel.width <= 4 ? 450.0F : 520.0F, panel.width <= 8 ? 1.0F : 3.0F};
}

void paint(Painter& painter, const BitsPanel& panel, Rect area, const Step& step) {
    BitGrid grid(painter, panel, area, step.pointer);
    if (!panel.working.empty() || !panel.note.empty()) {
        const Rect below = area.cut_bottom(working_height);
        area.cut_bottom(16);
        painter.card("bits/below", below);
        grid.paint_working(below);
        if (panel.working.empty()) painter.note("bits/note", panel.note, below.inset(28, 12), 28);
    }
    painter.card("bits", area);
    grid.paint_table(area);
}

}  // namespace nimstep::scene
