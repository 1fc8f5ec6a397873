#include "app/ui/editor/cutter_bar.hpp"

#include <algorithm>
#include <cmath>

#include "app/ui/widgets/widgets.hpp"

namespace nimstep::ui {
using namespace session;
using namespace std::chrono_literals;
using playback::played_at;
namespace {

constexpr Time closest_view = 4s;

Time scaled(Time time, double factor) { return std::chrono::round<Time>(time * factor); }

void show_cutting_buttons(const Bar& in, Rect row) {
    const Style& style = in.style;
    const RecordingCutter& cutter = in.session.cutter();
    const auto left = [&](const MenuItem& item) {
        in.offer(next_left(style, row, button_width(style, item.label)), item);
    };
    const auto right = [&](const MenuItem& item) {
        in.offer(next_right(style, row, button_width(style, item.label)), item);
    };
    if (icon_button(style, "run", next_left(style, row, row.h),
                    in.session.preview().is_running() ? Icon::pause : Icon::play, true))
        in.actions.emplace_back(CutAction::play);
    tooltip(style, with_shortcut("Play it as it is cut", CutAction::play));
    const playback::Cuts& cuts = cutter.recording().cuts;
    left({"Start here", "Leave out all before the playhead", CutAction::start_here});
    left({"End here", "Leave out all after the playhead", CutAction::end_here});
    left({"Cut", "Leave out what is selected",
          only_if(cutter.selection().has_value(), CutAction::cut)});
    left({"Put back", "The cut at the playhead, or what is selected",
          only_if(!cuts.empty(), CutAction::put_back)});
    left({"Shorten pauses", "Wherever nothing moves and nothing is said",
          CutAction::shorten_pauses});
    left({"Undo", "", only_if(cutter.can_undo(), playback::command::Undo{})});
    right({.label = "Done",
           .detail = "Stop cutting",
           .action = EditorAction::toggle,
           .selected = true});
    right({"Export…", "A video of it, as it is cut", FileAction::start_export});
    right({"Save", "Every event stays in the file, so any cut can be put back", FileAction::save});
    const std::string times =
        fmt::format("{} of {}", clock_text(played_at(cuts, cutter.playhead())),
                    clock_text(played_at(cuts, cutter.recording().length)));
    draw_text(style.fonts.body, {row.x + style.px(6), row.centre().y}, style.theme.muted,
              fitted(style.fonts.body, times, row.w));
}

}  // namespace

float CutterBar::Scale::x(Time time) const {
    return std::round(rect.x + rect.w * static_cast<float>(in_seconds(time - seen.start) /
                                                           in_seconds(seen.length())));
}

Time CutterBar::Scale::time(float across) const {
    return seen.start + scaled(seen.length(), (across - rect.x) / rect.w);
}

Rect CutterBar::Scale::place(Stretch stretch) const {
    const float left = std::clamp(x(stretch.start), rect.x, rect.right());
    return {left, rect.y, std::clamp(x(stretch.end), rect.x, rect.right()) - left, rect.h};
}

void CutterBar::draw_ruler(const Style& style, const Scale& scale) {
    Time stride = 1s;
    for (const Time next :
         {Time(2s), Time(5s), Time(10s), Time(30s), Time(1min), Time(5min), Time(15min)}) {
        if (scale.x(scale.seen.start + stride) - scale.rect.x < style.px(64)) stride = next;
    }
    const float y = scale.rect.bottom();
    for (Time time = (scale.seen.start + stride - Time(1)) / stride * stride;
         time <= scale.seen.end; time += stride) {
        fill({scale.x(time), y, 1, style.px(8)}, style.theme.muted, 0);
        if (scale.x(time) < scale.rect.right() - style.px(36))
            draw_text(style.fonts.small, {scale.x(time) + style.px(4), y + style.px(12)},
                      style.theme.muted, clock_text(time));
    }
}

void CutterBar::draw_track(const Bar& in, const Scale& scale) {
    const Style& style = in.style;
    const RecordingCutter& cutter = in.session.cutter();
    fill(scale.rect, style.theme.panel, style.px(4));
    Rect wave = scale.rect.inset(0, style.px(4));
    const Rect marks = wave.cut_top(style.px(14));
    const media::SharedSound track = in.session.preview().track();
    for (int column = 0; track && static_cast<float>(column) < wave.w; column += 2) {
        const float x = wave.x + static_cast<float>(column);
        const float tall =
            wave.h * std::sqrt(track->envelope.peak({scale.time(x), scale.time(x + 2)}));
        fill(Rect::around({x + 1, wave.centre().y}, 2, std::max(tall, 1.0F)), style.theme.literal,
             0);
    }
    for (const Time event : cutter.events()) {
        if (scale.seen.contains(event))
            fill({scale.x(event), marks.y, style.px(2), track ? marks.h : marks.h + wave.h},
                 style.theme.ink, 0);
    }
    for (const Stretch cut : cutter.recording().cuts) {
        const Rect place = scale.place(cut);
        if (place.w <= 0) continue;
        fill(place, style.theme.ground.faded(0.8F), 0);
        fill(Rect(place).cut_bottom(style.px(4)), recording_red, 0);
        if (place.w > text_width(style.fonts.small, "cut") + style.px(10))
            draw_text(
                style.fonts.small,
                {place.centre().x - text_width(style.fonts.small, "cut") / 2, place.centre().y},
                style.theme.muted, "cut");
    }
    if (const auto selection = cutter.selection()) {
        fill(scale.place(*selection), style.theme.focus.faded(0.3F), 0);
        outline(scale.place(*selection), style.theme.focus, 0, 1);
    }
    const float x = scale.x(cutter.playhead());
    if (x >= scale.rect.x && x <= scale.rect.right())
        fill(Rect::around({x, scale.rect.centre().y}, style.px(3), scale.rect.h + style.px(10)),
             style.theme.focus, 1);
}

void CutterBar::use_mouse(const Bar& in, const Scale& scale) {
    hit_area("timeline", scale.rect);
    const float x = std::clamp(mouse_place().x, scale.rect.x, scale.rect.right());
    if (ImGui::IsItemActivated()) {
        pressed_at_ = scale.time(pressed_x_ = x);
        in.actions.emplace_back(action::SelectTime{pressed_at_, pressed_at_});
    } else if (ImGui::IsItemActive() && ImGui::GetIO().MouseDelta.x != 0 &&
               std::abs(x - pressed_x_) > in.style.px(3)) {
        in.actions.emplace_back(action::SelectTime{pressed_at_, scale.time(x)});
    }
    if (!ImGui::IsItemHovered()) return;
    if (!ImGui::IsItemActive())
        tooltip(in.style, "Click to go there, drag to select, and turn the wheel to look closer");
    const float wheel = ImGui::GetIO().MouseWheel;
    if (wheel == 0) return;
    const Time length = std::clamp(scaled(seen_.length(), std::pow(0.7, wheel)),
                                   std::min(closest_view, length_), length_);
    const Time start = std::clamp(scale.time(x) - scaled(length, (x - scale.rect.x) / scale.rect.w),
                                  Time{}, length_ - length);
    seen_ = {start, start + length};
}

/// The view turns a page when the playhead leaves it.
void CutterBar::keep_in_view(const RecordingCutter& cutter) {
    const Time length = cutter.recording().length;
    if (std::exchange(length_, length) != length) seen_ = {{}, length};
    const Time playhead = cutter.playhead();
    if (std::exchange(playhead_, playhead) == playhead ||
        (seen_.start <= playhead && playhead <= seen_.end))
        return;
    const Time start = std::clamp(playhead - seen_.length() / 4, Time{}, length - seen_.length());
    seen_ = {start, start + seen_.length()};
}

void CutterBar::show(const Bar& in, const Rect& rect) {
    const Style& style = in.style;
    keep_in_view(in.session.cutter());
    bar(style, "cutter", rect, [&] {
        Rect area = rect.inset(style.px(14), style.px(10));
        show_cutting_buttons(in, area.cut_bottom(style.px(control_height)));
        area.cut_bottom(style.px(28));
        use_mouse(in, {area, seen_});
        draw_track(in, {area, seen_});
        draw_ruler(style, {area, seen_});
    });
}

}  // namespace nimstep::ui
