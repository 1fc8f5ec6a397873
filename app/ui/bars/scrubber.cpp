#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "app/ui/bars/bars.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace nimstep::ui {
using namespace playback;
namespace {

/// A chapter's stretch of the track, in which each step has an equal cell.
struct Segment {
    const trace::ChapterSpan* chapter;
    float x;
    float width;

    bool holds(std::size_t index) const {
        return chapter->first <= index && index < chapter->first + chapter->length;
    }

    float x_of(std::size_t index) const {
        const double cell = static_cast<double>(index - chapter->first) + 0.5;
        return x + width * static_cast<float>(cell / static_cast<double>(chapter->length));
    }

    std::size_t index_at(float at) const {
        const double part = std::max(0.0F, at - x) / std::max(width, 1.0F);
        const auto cell = static_cast<std::size_t>(part * static_cast<double>(chapter->length));
        return chapter->first + std::min(cell, chapter->length - 1);
    }
};

std::vector<Segment> lay_out(const Style& style, const Rect& rect, const trace::Trace& trace) {
    const float gap = style.px(6);
    std::vector<Segment> segments;
    float names = 0;
    for (const trace::ChapterSpan& chapter : trace.chapters()) {
        const float width = text_width(style.fonts.small, chapter.title) + style.px(10);
        segments.push_back({&chapter, 0, width});
        names += width;
    }
    const float room = std::max(0.0F, rect.w - gap * static_cast<float>(segments.size() - 1));
    const float squeeze = std::min(1.0F, room / names);
    const float per_step = (room - names * squeeze) / static_cast<float>(trace.size());
    float x = rect.x;
    for (Segment& segment : segments) {
        segment.x = x;
        segment.width =
            segment.width * squeeze + per_step * static_cast<float>(segment.chapter->length);
        x += segment.width + gap;
    }
    return segments;
}

const Segment& segment_at(const std::vector<Segment>& segments, float x) {
    const auto found = std::ranges::find_if(
        segments, [&](const Segment& segment) { return x <= segment.x + segment.width; });
    return found == segments.end() ? segments.back() : *found;
}

float knob_x(const std::vector<Segment>& segments, const Rect& track, const State& state) {
    if (state.index() == 0) return track.x;
    if (state.index() + 1 == state.trace().size()) return track.right();
    const auto holds = [&](const Segment& segment) { return segment.holds(state.index()); };
    return std::ranges::find_if(segments, holds)->x_of(state.index());
}

struct Label {
    const Segment* segment;
    std::string text;
    float x;
    float width;
};

/// Every `stride`th name from the `first`, each as near to its chapter's start as the others allow.
std::vector<Label> labels_in(const Style& style, const Rect& row,
                             const std::vector<Segment>& segments, std::size_t first,
                             std::size_t stride) {
    const float gap = style.px(12);
    std::vector<Label> labels;
    float all = -gap;
    for (std::size_t i = first; i < segments.size(); i += stride) {
        const std::string& title = segments[i].chapter->title;
        labels.push_back(
            {&segments[i], title, segments[i].x, text_width(style.fonts.small, title)});
        all += labels.back().width + gap;
    }
    float free = row.x;
    for (Label& label : labels) {
        if (all > row.w) label.width = (label.width + gap) * (row.w + gap) / (all + gap) - gap;
        label.text = fitted(style.fonts.small, label.text, label.width);
        label.x = std::max(label.x, free);
        free = label.x + label.width + gap;
    }
    free = row.right();
    std::for_each(labels.rbegin(), labels.rend(), [&](Label& label) {
        label.x = std::min(label.x, free - label.width);
        free = label.x - gap;
    });
    return labels;
}

void show_labels(const Style& style, const std::vector<Label>& labels, const Rect& row,
                 std::size_t index, session::Actions& actions) {
    for (const auto& [segment, text, x, width] : labels) {
        const std::string& title = segment->chapter->title;
        ImGui::PushID(segment->chapter);
        if (hit_area(text.c_str(), {x, row.y, width, row.h}))
            actions.emplace_back(command::GoTo{segment->chapter->first});
        ImGui::PopID();
        const bool hovered = ImGui::IsItemHovered();
        if (hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        if (text != title) tooltip(style, title);
        draw_text(style.fonts.small, {x, row.centre().y},
                  hovered || segment->holds(index) ? style.theme.ink : style.theme.muted, text);
    }
}

/// Where one row has no room for them all, they go above and below the track by turns. It returns
/// the track's place.
Rect show_names(const Style& style, Rect rect, const std::vector<Segment>& segments,
                std::size_t index, session::Actions& actions) {
    const bool in_one_row = std::ranges::all_of(segments, [&](const Segment& segment) {
        return text_width(style.fonts.small, segment.chapter->title) + style.px(6) <= segment.width;
    });
    if (!in_one_row) rect = rect.inset(0, -style.px(4));
    const Rect above = rect.cut_top(style.px(in_one_row ? 22 : 18));
    show_labels(style, labels_in(style, above, segments, 0, in_one_row ? 1 : 2), above, index,
                actions);
    if (in_one_row) return rect;
    const Rect below = rect.cut_bottom(style.px(18));
    show_labels(style, labels_in(style, below, segments, 1, 2), below, index, actions);
    return rect;
}

void draw_track(const Style& style, const std::vector<Segment>& segments, Point knob, bool lit) {
    const float half = style.px(3);
    for (const Segment& segment : segments) {
        Rect line{segment.x, knob.y - half, segment.width, 2 * half};
        fill(line, style.theme.edge, half);
        line.w = std::min(line.w, knob.x - line.x);
        if (line.w > 0) fill(line, style.theme.focus, half);
    }
    ImGui::GetWindowDrawList()->AddCircleFilled(im(knob), style.px(lit ? 9 : 8),
                                                packed(style.theme.ink), 32);
}

}  // namespace

void show_scrubber(const Style& style, const Rect& rect, const State& state,
                   session::Actions& actions) {
    const std::vector<Segment> segments = lay_out(style, rect, state.trace());
    const Rect track = show_names(style, rect, segments, state.index(), actions);

    hit_area("track", track.inset(-style.px(10), 0));
    const bool dragged = ImGui::IsItemActive();
    const bool lit = dragged || ImGui::IsItemHovered();
    if (lit && ImGui::IsMousePosValid()) {
        const float x = ImGui::GetMousePos().x;
        const Segment& segment = segment_at(segments, x);
        const std::size_t index = segment.index_at(x);
        if (dragged && state.autoplay) actions.emplace_back(command::Autoplay{false});
        if (dragged && index != state.index()) actions.emplace_back(command::GoTo{index});
        tooltip(style,
                fmt::format("Step {}{}{}", index + 1, segment.chapter->title.empty() ? "" : " · ",
                            segment.chapter->title));
    }
    draw_track(style, segments, {knob_x(segments, track, state), track.centre().y}, lit);
}

}  // namespace nimstep::ui
