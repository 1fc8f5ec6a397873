#include "app/ui/editor/slide_strip.hpp"

#include <algorithm>

#include "app/ui/named_places.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace nimstep::ui {
using namespace session;
namespace {

constexpr Point thumbnail_size{160, 90};
constexpr float chapter_label_height = 26;
constexpr float slide_row_height = 124;
constexpr float slide_number_width = 32;

std::string_view kind_of(const deck::Slide& slide) {
    if (!slide.recording.empty()) return "Recording";
    if (slide.mode != deck::Mode::watch)
        return slide.mode == deck::Mode::play ? "Match" : "Predict";
    return slide.question ? "Question" : "";
}

void draw_tag(const Style& style, Point corner, std::string_view text, scene::Color ground,
              scene::Color ink) {
    const float width = text_width(style.fonts.small, text) + style.px(10);
    const Rect tag{corner.x - width, corner.y - style.px(18), width, style.px(18)};
    fill(tag, ground, style.px(4));
    draw_text(style.fonts.small, {tag.x + style.px(5), tag.centre().y}, ink, text);
}

void draw_slide(const Bar& in, std::size_t index, Rect row, Thumbnails& thumbnails) {
    const Style& style = in.style;
    const playback::State& state = in.session.state();
    const deck::Deck& deck = *state.deck()->deck;
    const deck::Slide& slide = deck.slides[index];
    const bool is_current = index == state.slide_index();
    if (!slide.chapter.empty()) {
        const Rect label = row.cut_top(style.px(chapter_label_height)).inset(style.px(8), 0);
        draw_text(style.fonts.small, {label.x, label.centre().y}, style.theme.focus,
                  fitted(style.fonts.small, slide.chapter, label.w));
    }
    const std::string number = std::to_string(index + 1);
    const Rect margin = row.cut_left(style.px(slide_number_width));
    draw_text(style.fonts.small,
              {margin.right() - style.px(7) - text_width(style.fonts.small, number),
               margin.y + style.px(14)},
              is_current ? style.theme.ink : style.theme.muted, number);

    const Rect picture{row.x, row.y + style.px(4), style.px(thumbnail_size.x),
                       style.px(thumbnail_size.y)};
    NamedPlaces::note("slide/" + number, picture);
    const auto [texture, has_faults] = thumbnails.of(
        deck, index, state.prefs.view, {static_cast<int>(picture.w), static_cast<int>(picture.h)});
    ImGui::GetWindowDrawList()->AddImage(im_texture(texture), {picture.x, picture.y},
                                         {picture.right(), picture.bottom()}, {0, 1}, {1, 0});
    const float rim = is_current ? style.px(3) : 1;
    outline(picture.inset(-rim / 2, -rim / 2), is_current ? style.theme.focus : style.theme.edge,
            style.px(3), rim);
    const Point corner{picture.right() - style.px(3), picture.bottom() - style.px(3)};
    if (has_faults) {
        draw_tag(style, corner, "To mend", style.theme.odd, style.theme.ground);
    } else if (!kind_of(slide).empty()) {
        draw_tag(style, corner, kind_of(slide), style.controls.selected, style.theme.ink);
    }
    draw_text(style.fonts.small, {picture.x, picture.bottom() + style.px(13)},
              is_current ? style.theme.ink : style.theme.muted,
              fitted(style.fonts.small, slide.title(), picture.w));
}

}  // namespace

std::size_t SlideStrip::index_at(const Rect& area, float y) const {
    const auto after = std::upper_bound(tops_.begin() + 1, tops_.end() - 1, y - area.y + scrolled_);
    return static_cast<std::size_t>(after - tops_.begin() - 1);
}

void SlideStrip::scroll(const Style& style, const Rect& area, std::size_t current) {
    if (!held_ && std::exchange(followed_, current) != current)
        scrolled_ = std::min(std::max(scrolled_, tops_[current + 1] - area.h), tops_[current]);
    if (held_ || (ImGui::IsWindowHovered() && area.contains(mouse_place())))
        scrolled_ -= ImGui::GetIO().MouseWheel * style.px(60);
    const float y =
        std::clamp(mouse_place().y, area.y - style.px(60), area.bottom() + style.px(60));
    const Rect calm = area.inset(0, style.px(36));
    const float past =
        is_dragged_ && ImGui::IsMousePosValid() ? y - std::clamp(y, calm.y, calm.bottom()) : 0;
    is_scrolling_ = past != 0;
    scrolled_ += past * 20 * std::min(ImGui::GetIO().DeltaTime, 0.05F);
    scrolled_ = std::clamp(scrolled_, 0.0F, std::max(tops_.back() - area.h, 0.0F));
}

void SlideStrip::show_scroll_bar(const Style& style, const Rect& track) {
    const float all = tops_.back();
    if (all <= track.h) return;
    hit_area("slides/scroll", track);
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid())
        scrolled_ = std::clamp((mouse_place().y - track.y) / track.h * all - track.h / 2, 0.0F,
                               all - track.h);
    const float thumb = std::max(style.px(24), track.h * track.h / all);
    fill({track.x + style.px(2), track.y + (track.h - thumb) * scrolled_ / (all - track.h),
          style.px(7), thumb},
         style.theme.edge, style.px(4));
}

/// The whole strip is one widget, so a slide can be held while it scrolls out of view.
void SlideStrip::use_mouse(const Bar& in, const Rect& area) {
    hit_area("slides", area);
    const std::size_t pointed_at = index_at(area, mouse_place().y);
    const bool right_clicked = ImGui::IsItemClicked(ImGuiMouseButton_Right);
    if (ImGui::IsItemClicked() || right_clicked)
        in.actions.emplace_back(playback::command::GoToSlide{pointed_at});
    if (right_clicked) in.actions.emplace_back(action::OpenMenu{MenuName::arrange});
    if (ImGui::IsItemClicked()) held_ = pointed_at;
    if (!held_) return;
    is_dragged_ |= ImGui::IsMouseDragging(ImGuiMouseButton_Left, in.style.px(8));
    const bool is_moved = is_dragged_ && ImGui::IsMousePosValid() && pointed_at != *held_ &&
                          mouse_place().x < area.right() + in.style.px(120);
    if (!ImGui::IsItemActive()) {
        if (is_moved) in.actions.emplace_back(deck::edit::Move{pointed_at});
        held_.reset();
        is_dragged_ = false;
    } else if (is_moved) {
        const float y = area.y - scrolled_ + tops_[pointed_at + (pointed_at > *held_ ? 1 : 0)];
        fill({area.x + in.style.px(8), std::max(y - in.style.px(3), area.y),
              area.w - in.style.px(8), in.style.px(4)},
             in.style.theme.focus, in.style.px(2));
    }
}

void SlideStrip::show(const Bar& in, Rect area, Thumbnails& thumbnails) {
    const Style& style = in.style;
    const playback::DeckPlace& place = *in.session.state().deck();
    tops_ = {0};
    for (const deck::Slide& slide : place.deck->slides)
        tops_.push_back(tops_.back() + style.px(slide_row_height) +
                        (slide.chapter.empty() ? 0 : style.px(chapter_label_height)));
    bar(style, "strip", area, [&] {
        scroll(style, area, place.slide);
        show_scroll_bar(style, area.cut_right(style.px(12)));
        const float top = area.y - std::round(scrolled_);
        for (std::size_t i = index_at(area, area.y), last = index_at(area, area.bottom());
             i <= last; ++i) {
            const Rect row{area.x, top + tops_[i], area.w, tops_[i + 1] - tops_[i]};
            draw_slide(in, i, row, thumbnails);
            if (is_dragged_ && held_ == i) fill(row, style.controls.bar.faded(0.6F), 0);
        }
        use_mouse(in, area);
    });
}

}  // namespace nimstep::ui
