#include "app/ui/dialogs/value_plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <exception>
#include <utility>

#include "app/ui/dialogs/rule_rows.hpp"
#include "app/ui/widgets/cards.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "core/games/grundy/guess.hpp"

namespace nimstep::ui {
namespace {

/// A small table comes within this time, so that the plot does not blink as a rule is typed.
constexpr Time patience = std::chrono::milliseconds(30);

/// The least of 1, 2, 5, 10, 20… that parts `length` into no more than `most` pieces.
Count tick_step(Count length, Count most) {
    for (Count power = 1;; power *= 10) {
        for (const Count step : {power, 2 * power, 5 * power}) {
            if (length / step <= most) return step;
        }
    }
}

Count to_next_multiple(Count number, Count step) { return (step - number % step) % step; }

void draw_axes(const Style& style, const Scatter& plot) {
    const ControlFont& font = style.fonts.small;
    const Count height = plot.highest - plot.lowest;
    const Count rise = tick_step(height, 5);
    for (Count up = to_next_multiple(plot.lowest, rise); up <= height; up += rise) {
        const std::string label = std::to_string(plot.lowest + up);
        const float y = std::round(plot.y_of(plot.lowest + up));
        fill({plot.box.x, y, plot.box.w, 1}, style.theme.edge, 0);
        draw_text(font, {plot.box.x - style.px(10) - text_width(font, label), y}, style.theme.muted,
                  label);
    }
    const float widest = text_width(font, std::to_string(plot.range.last())) + style.px(44);
    const Count run = tick_step(plot.range.size, static_cast<Count>(plot.box.w / widest));
    for (Count i = to_next_multiple(plot.range.first, run); i < plot.range.size; i += run) {
        const std::string label = std::to_string(plot.range.first + i);
        const float width = text_width(font, label);
        const float x = (plot.x_at(i) + plot.x_at(i + 1) - width) / 2;
        if (x + width > plot.box.right() + style.px(12)) break;
        draw_text(font, {x, plot.box.bottom() + style.px(19)}, style.theme.muted, label);
    }
}

/// Shades every other repeat, or all of them as one where they would be too thin to tell apart.
void draw_period(const Style& style, const Scatter& plot, games::Period period) {
    const PileRange& range = plot.range;
    if (period.start > range.last()) return;
    const auto shade = [&](Count from, Count to) {
        const float left = plot.x_at(from);
        const Rect band{left, plot.box.y, plot.x_at(std::min(to, range.size)) - left, plot.box.h};
        fill(band.inset(0, -style.px(7)), style.theme.focus.faded(0.12F), 0);
    };
    Count offset = std::max(period.start, range.first) - range.first;
    if (plot.x_at(period.length) - plot.box.x < style.px(6)) return shade(offset, range.size);
    while (offset < range.size) {
        const Count along = range.first + offset - period.start;
        const Count end = offset + period.length - along % period.length;
        if (along / period.length % 2 == 0) shade(offset, end);
        offset = end;
    }
}

/// A value of 0, which is a lost pile, has a colour of its own.
void draw_marks(const Style& style, const Scatter& plot) {
    for (const Rect& mark : plot.marks) {
        const bool zero = plot.lowest == 0 && std::abs(mark.centre().y - plot.box.bottom()) < 0.01F;
        fill(mark, zero ? style.theme.even : style.theme.lit_stone,
             mark.w > style.px(4) ? mark.w / 2 : 0);
    }
}

void draw_pointer(const Style& style, const Scatter& plot, Count pile, Count value) {
    const Count offset = pile - plot.range.first;
    const Point at{(plot.x_at(offset) + plot.x_at(offset + 1)) / 2, plot.y_of(value)};
    fill({at.x, plot.box.y, 1, plot.box.h}, style.theme.muted, 0);
    fill(Rect::around(at, style.px(12), style.px(12)), style.theme.ink, style.px(6));
}

}  // namespace

void ValuePlot::set_rule(const games::Rule& rule, Table known) {
    if (rule == rule_ && table_) return;
    worker_.cancel();
    rule_ = rule;
    keep(std::move(known));
    pointed_.reset();
    move_to({});
}

void ValuePlot::keep(Table table) {
    // More would hold up the window, and seldom change a guess.
    constexpr Count most_guessed_from = 20'000;
    table_ = std::move(table);
    scatter_.reset();
    problem_.reset();
    guesses_.clear();
    if (!table_ || table_->period()) return;
    for (const games::Guess& guess :
         guess_patterns(*table_, std::min(table_->reach(), most_guessed_from)))
        guesses_ += guesses_.empty() ? guess.sentence() : fmt::format(" Another: {}.", guess.claim);
}

bool ValuePlot::show(const Style& style, Rect area, bool focused, Time now) {
    take_values(Time::zero());
    const Rect heading = area.cut_top(style.px(34));
    show_table(style, area.cut_top(style.px(44)));
    if (!guesses_.empty())
        draw_finding(style, area.cut_bottom(style.px(area.w < style.px(600) ? 60 : 40)), guesses_,
                     false);
    fill(area.inset(-1, -1), focused ? style.theme.focus : style.theme.edge, style.px(8));
    fill(area, style.theme.ground, style.px(7));
    Rect box = area.inset(style.px(16), style.px(16));
    box.cut_bottom(style.px(16));
    const std::string longest_label = scatter_ ? std::to_string(scatter_->highest) : "";
    box.cut_left(
        std::max(style.px(28), text_width(style.fonts.small, longest_label) + style.px(4)));

    hit_area("plot", area);
    const bool clicked = ImGui::IsItemClicked();
    use_mouse(box);
    if (focused) use_keys();
    show_heading(style, heading);
    refresh(style, box, now);
    if (!scatter_) return clicked;
    if (const auto& period = table_->period()) draw_period(style, *scatter_, *period);
    draw_axes(style, *scatter_);
    draw_marks(style, *scatter_);
    if (pointed_ && !is_behind_) draw_pointer(style, *scatter_, *pointed_, (*table_)[*pointed_]);
    return clicked;
}

void ValuePlot::cancel() {
    worker_.cancel();
    stopped_ = "cancelled; move the plot to go on";
}

std::string ValuePlot::caption() const {
    const std::string subject =
        pointed_ ? fmt::format("A pile of {} has value {}", *pointed_, (*table_)[*pointed_])
                 : fmt::format("Values of piles {} to {}", range_.first, range_.last());
    return fmt::format("{}: {}", subject, finding());
}

std::string ValuePlot::finding() const {
    if (worker_.busy()) return "working, " + session::percentage(worker_.fraction());
    if (!stopped_.empty() || !table_) return stopped_;
    if (table_->has_closed_form() && !table_->period()) return "a formula gives them all";
    if (const auto& period = table_->period())
        return fmt::format("period {} from pile {}, proved", period->length, period->start);
    return fmt::format("no period proved up to {}{}", table_->reach(),
                       table_->reach() >= limit() ? ", the limit" : "");
}

Count ValuePlot::limit() const {
    return std::max(table_ ? table_->reach() : 0, games::largest_computed_pile(rule_));
}

void ValuePlot::move_to(PileRange range) {
    range_ = range;
    pointed_.reset();
    stopped_.clear();
    ask_for_values();
}

void ValuePlot::ask_for_values() {
    const Count last = range_.last();
    if ((table_ && last <= table_->reach()) || (worker_.busy() && last <= asked_for_)) return;
    // A table is made afresh each time, so doubling keeps a slow pan from doing that often.
    asked_for_ = table_ ? std::min(std::max(last, 2 * table_->reach()), limit()) : 0;
    worker_.start([rule = rule_, upto = asked_for_](const Progress& progress) {
        return std::make_shared<const games::GrundyTable>(rule, upto, progress);
    });
    if (!table_) take_values(patience);
}

void ValuePlot::take_values(Time wait) {
    try {
        if (auto table = worker_.finish(wait)) {
            keep(std::move(*table));
        }
    } catch (const std::exception& error) {
        stopped_ = table_ ? error.what() : "none yet";
        if (!table_) problem_ = session::problem_of(error);
    }
}

void ValuePlot::use_keys() {
    const double stride = static_cast<double>(range_.size) / 4;
    if (ImGui::IsKeyPressed(ImGuiKey_RightArrow)) move_to(range_.panned(stride, limit()));
    if (ImGui::IsKeyPressed(ImGuiKey_LeftArrow)) move_to(range_.panned(-stride, limit()));
    if (ImGui::IsKeyPressed(ImGuiKey_Home)) move_to({});
    // From pile 0, the start stays in view.
    const double pivot = range_.first == 0 ? 0 : 0.5;
    for (const ImWchar typed : ImGui::GetIO().InputQueueCharacters) {
        if (typed == '+' || typed == '=') move_to(range_.zoomed(0.5, pivot, limit()));
        if (typed == '-') move_to(range_.zoomed(2, pivot, limit()));
    }
}

void ValuePlot::use_mouse(const Rect& box) {
    const ImGuiIO& io = ImGui::GetIO();
    pointed_.reset();
    if (ImGui::IsItemActivated()) grabbed_ = range_;
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
        const double pulled = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0).x / box.w;
        const PileRange to = grabbed_.panned(-pulled * static_cast<double>(grabbed_.size), limit());
        if (to != range_) move_to(to);
    }
    // The field of the rule is active all the while that it has the keyboard.
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) return;
    const double along = std::clamp((io.MousePos.x - box.x) / box.w, 0.0F, 1.0F);
    if (io.MouseWheel != 0) move_to(range_.zoomed(std::pow(1.5, -io.MouseWheel), along, limit()));
    const auto offset = static_cast<Count>(along * static_cast<double>(range_.size));
    const Count pile = range_.first + std::min(offset, range_.size - 1);
    if (table_ && pile <= table_->reach()) pointed_ = pile;
}

/// At most once a picture, however many events came before it.
void ValuePlot::refresh(const Style& style, const Rect& box, Time now) {
    is_behind_ = scatter_ && (scatter_->range != range_ || scatter_->box != box);
    if (!table_ || (scatter_ && (!is_behind_ || scattered_at_ == now))) return;
    scatter_ = scatter(*table_, range_, box, style.scale);
    scattered_at_ = now;
    is_behind_ = false;
}

/// The first piles in view, each over its value.
void ValuePlot::show_table(const Style& style, Rect area) const {
    if (!table_) return;
    const ControlFont& font = style.fonts.small;
    area.cut_bottom(style.px(4));
    const auto write = [&](Rect column, const std::string& above, const std::string& below,
                           scene::Color color) {
        const Rect top = column.cut_top(column.h / 2);
        draw_text(font, top.centre() - Point{text_width(font, above) / 2, 0}, style.theme.muted,
                  above);
        draw_text(style.fonts.body,
                  column.centre() - Point{text_width(style.fonts.body, below) / 2, 0}, color,
                  below);
    };
    write(area.cut_left(style.px(44)), "pile", rule_.misere ? "won" : "value", style.theme.muted);
    const float pitch =
        std::max(style.px(24), text_width(font, std::to_string(range_.first + 50)) + style.px(10));
    for (Count pile = range_.first; area.w >= pitch && pile <= table_->reach(); ++pile) {
        const Count value = (*table_)[pile];
        write(area.cut_left(pitch), std::to_string(pile), std::to_string(value),
              value == 0 ? style.theme.even : style.theme.ink);
    }
}

void ValuePlot::show_heading(const Style& style, Rect row) {
    row.cut_bottom(style.px(8));
    if (is_extending()) {
        if (dialog_button(style, next_right(style, row, button_width(style, "Stop")), "Stop"))
            cancel();
        const Rect track = next_right(style, row, style.px(180));
        draw_progress(style, track.inset(0, style.px(11)), worker_.fraction());
    }
    draw_text(style.fonts.body, {row.x, row.centre().y}, style.theme.ink,
              fitted(style.fonts.body, caption(), row.w));
}

}  // namespace nimstep::ui
