#include "app/ui/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

#include "app/ui/named_places.hpp"
#include "core/base/unicode.hpp"

namespace nimstep::ui {
namespace {

constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                   ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoScrollWithMouse |
                                   ImGuiWindowFlags_NoFocusOnAppearing;

void clear_clip_rect(const ImDrawList* /*list*/, const ImDrawCmd* command) {
    const auto [left, top, right, bottom] = command->ClipRect;
    const ImVec4 color = ImGui::ColorConvertU32ToFloat4(
        static_cast<ImU32>(reinterpret_cast<std::uintptr_t>(command->UserCallbackData)));
    glScissor(static_cast<GLint>(left), static_cast<GLint>(ImGui::GetIO().DisplaySize.y - bottom),
              static_cast<GLsizei>(right - left), static_cast<GLsizei>(bottom - top));
    glClearColor(color.x, color.y, color.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

/// Dear ImGui textures and blends every pixel, which without a GPU is most of a frame's time. So a
/// large opaque area is cleared, and only its round ends are drawn.
void fill_in(ImDrawList& list, Rect rect, scene::Color color, float radius) {
    constexpr float least_cleared = 160 * 160;
    const float end = radius > 0 ? std::ceil(radius) + 1 : 0;
    const auto draw = [&](const Rect& part, ImDrawFlags corners) {
        list.AddRectFilled({part.x, part.y}, {part.right(), part.bottom()}, packed(color), radius,
                           corners);
    };
    if (color.a < 1 || rect.w <= 0 || rect.w * (rect.h - 2 * end) < least_cleared)
        return draw(rect, 0);
    if (radius > 0) {
        draw(Rect(rect).cut_top(end + 1), ImDrawFlags_RoundCornersTop);
        draw(Rect(rect).cut_bottom(end + 1), ImDrawFlags_RoundCornersBottom);
    }
    list.PushClipRect({rect.x, rect.y + end}, {rect.right(), rect.bottom() - end}, true);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a callback is given one pointer, and no more.
    list.AddCallback(clear_clip_rect, reinterpret_cast<void*>(std::uintptr_t{packed(color)}));
    list.PopClipRect();
}

/// The ground of a button. True when clicked.
bool button_face(const Style& style, const char* id, const Rect& rect, bool prominent = false) {
    const bool clicked = hit_area(id, rect);
    fill(rect, style.face(prominent || ImGui::IsItemActive(), ImGui::IsItemHovered()), style.px(7));
    ImGui::GetWindowDrawList()->AddRect({rect.x, rect.y}, {rect.right(), rect.bottom()},
                                        packed(style.controls.outline), style.px(7));
    return clicked;
}

}  // namespace

void bar(const Style& style, const char* id, const Rect& rect,
         const std::function<void()>& content) {
    ImGui::SetNextWindowPos({rect.x, rect.y});
    ImGui::SetNextWindowSize({rect.w, rect.h});
    fill_in(*ImGui::GetBackgroundDrawList(), rect, style.controls.bar, 0);
    ImGui::Begin(id, nullptr,
                 fixed | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
    content();
    ImGui::End();
}

void card(const Style& style, const char* id, Point anchor, Point pivot,
          const std::function<void()>& content) {
    const ImVec2 padding = ImGui::GetStyle().WindowPadding;
    ImGui::SetNextWindowPos(im(anchor), ImGuiCond_Always, im(pivot));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding.x * 1.6F, padding.y * 1.5F});
    ImGui::Begin(id, nullptr,
                 fixed | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoBackground);
    ImGui::PopStyleVar();
    const Rect place{ImGui::GetWindowPos().x, ImGui::GetWindowPos().y, ImGui::GetWindowWidth(),
                     ImGui::GetWindowHeight()};
    NamedPlaces::note(id, place);
    ImGui::GetWindowDrawList()->PushClipRectFullScreen();
    fill(place, style.theme.panel, style.px(9));
    outline(place, style.theme.edge, style.px(9), 1);
    ImGui::GetWindowDrawList()->PopClipRect();
    content();
    ImGui::End();
}

void veil(const Style& style, const Rect& window, const std::function<void()>& content) {
    // A little larger than the window, since ImGui keeps a margin that nothing is drawn in.
    const Rect cover = window.inset(-style.px(20), -style.px(20));
    ImGui::SetNextWindowPos({cover.x, cover.y});
    ImGui::SetNextWindowSize({cover.w, cover.h});
    ImGui::Begin("veil", nullptr,
                 (fixed & ~ImGuiWindowFlags_NoFocusOnAppearing) | ImGuiWindowFlags_NoBackground);
    fill(window, style.theme.ground.faded(0.75F), 0);
    content();
    ImGui::End();
}

void fill(const Rect& rect, scene::Color color, float radius) {
    fill_in(*ImGui::GetWindowDrawList(), rect, color, radius);
}

void outline(const Rect& rect, scene::Color color, float radius, float width) {
    ImGui::GetWindowDrawList()->AddRect({rect.x, rect.y}, {rect.right(), rect.bottom()},
                                        packed(color), radius, 0, width);
}

void draw_icon(const Style& style, Icon icon, Point centre, scene::Color color) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto at = [&](Point offset) { return im(centre + offset * style.scale); };
    // ImGui smooths the edge of a shape only if its corners come clockwise.
    const auto triangle = [&](Point a, Point b, Point c) {
        list.AddTriangleFilled(at(a), at(b), at(c), packed(color));
    };
    const auto stroke = [&](std::initializer_list<Point> points, float width) {
        for (const Point point : points) list.PathLineTo(at(point));
        list.PathStroke(packed(color), 0, width * style.scale);
    };
    switch (icon) {
        case Icon::first: stroke({{-6, -7}, {-6, 7}}, 2); return triangle({-3, 0}, {7, -7}, {7, 7});
        case Icon::last: stroke({{6, -7}, {6, 7}}, 2); return triangle({3, 0}, {-7, 7}, {-7, -7});
        case Icon::back: return stroke({{3, -7}, {-4, 0}, {3, 7}}, 2);
        case Icon::forward: return stroke({{-3, -7}, {4, 0}, {-3, 7}}, 2);
        case Icon::play: return triangle({8, 0}, {-6, 8}, {-6, -8});
        case Icon::pause: stroke({{-4, -7}, {-4, 7}}, 4); return stroke({{4, -7}, {4, 7}}, 4);
        case Icon::again:
            list.PathArcTo(at({}), 7 * style.scale, -1.7F, 3.4F, 20);
            stroke({}, 2);
            return triangle({-6, -7}, {0, -11}, {0, -3});
        case Icon::down: return triangle({-4, -2}, {4, -2}, {0, 4});
        case Icon::record: return list.AddCircleFilled(at({}), 6 * style.scale, packed(color));
        case Icon::folder:
            list.AddRectFilled(at({-8, -7}), at({-1, -3}), packed(color), style.px(2));
            return list.AddRectFilled(at({-8, -5}), at({8, 6}), packed(color), style.px(2));
        case Icon::home:
            stroke({{-9, 0}, {0, -8}, {9, 0}}, 2);
            return stroke({{-6, -2}, {-6, 7}, {6, 7}, {6, -2}}, 2);
        case Icon::tick: return stroke({{-4, 0}, {-1, 3}, {4, -4}}, 2);
        case Icon::close: stroke({{-4, -4}, {4, 4}}, 1.5F); return stroke({{4, -4}, {-4, 4}}, 1.5F);
    }
}

float text_width(const ControlFont& font, std::string_view text) {
    return std::ceil(font.shape(text).width * font.size());
}

float text_height(const ControlFont& font, std::string_view text, float wrap_width) {
    return static_cast<float>(font.lettering->wrapped(font, text, wrap_width).size()) * font.height;
}

void draw_text(const ControlFont& font, Point left, scene::Color color, std::string_view text) {
    font.lettering->draw(font, {left.x, left.y - font.height / 2}, packed(color), text);
}

std::string fitted(const ControlFont& font, std::string_view text, float width) {
    if (text_width(font, text) <= width) return std::string(text);
    float room = (width - text_width(font, "…")) / font.size();
    if (room < 0) return {};
    std::size_t kept = 0;
    for (const auto& character : font.shape(text).characters) {
        if ((room -= character.width) < 0) break;
        ++kept;
    }
    return to_utf8(code_points(text).substr(0, kept)) + "…";
}

void paragraph(const ControlFont& font, scene::Color color, std::string_view text, float width) {
    Rect area = at_cursor(0, 0);
    for (const std::string& line : font.lettering->wrapped(font, text, width)) {
        font.lettering->draw(font, {area.x, area.bottom()}, packed(color), line);
        area = {area.x, area.y, std::max(area.w, text_width(font, line)), area.h + font.height};
    }
    ImGui::Dummy({area.w, area.h});
}

void level_meter(const Style& style, const Rect& rect, float peak) {
    constexpr float range = 54;
    const float share = std::clamp(1 + 20 * std::log10(std::max(peak, 1e-6F)) / range, 0.0F, 1.0F);
    const Rect lit{rect.x, rect.y, std::round(rect.w * share), rect.h};
    NamedPlaces::note("level", lit);
    fill(rect, style.theme.edge, style.px(3));
    if (lit.w > 0) fill(lit, peak > 0.9F ? recording_red : style.theme.literal, style.px(3));
}

Point mouse_place() { return {ImGui::GetMousePos().x, ImGui::GetMousePos().y}; }

Rect at_cursor(float width, float height) {
    const ImVec2 cursor = ImGui::GetCursorScreenPos();
    return {cursor.x, cursor.y, width, height};
}

Rect next_left(const Style& style, Rect& row, float width) {
    const Rect place = row.cut_left(width);
    row.cut_left(style.px(control_gap));
    return place;
}

Rect next_right(const Style& style, Rect& row, float width) {
    const Rect place = row.cut_right(width);
    row.cut_right(style.px(control_gap));
    return place;
}

bool hit_area(const char* id, const Rect& rect) {
    NamedPlaces::note(id, rect);
    ImGui::SetCursorScreenPos({rect.x, rect.y});
    return ImGui::InvisibleButton(id, {std::max(rect.w, 1.0F), std::max(rect.h, 1.0F)});
}

void tooltip(const Style& style, std::string_view text) {
    if (!ImGui::IsItemHovered() || ImGui::IsItemActive()) return;
    // Beside the widget, towards the stage, where it hides no other control.
    const float top = ImGui::GetItemRectMin().y;
    const float half = ImGui::GetItemRectSize().y / 2;
    tooltip_at(style, {ImGui::GetMousePos().x, top + half}, half + style.px(6), text);
}

void tooltip_at(const Style& style, Point pixel, float gap, std::string_view text) {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const bool below = pixel.y < window.y / 2;
    const float half = text_width(style.fonts.small, text) / 2 + style.px(16);
    const float x = std::max(half, std::min(pixel.x, window.x - half));
    ImGui::SetNextWindowPos({x, below ? pixel.y + gap : pixel.y - gap}, ImGuiCond_Always,
                            {0.5F, below ? 0.0F : 1.0F});
    ImGui::BeginTooltip();
    paragraph(style.fonts.small, style.theme.ink, text, window.x);
    ImGui::EndTooltip();
}

float button_width(const Style& style, std::string_view label) {
    return text_width(style.fonts.body, label) + style.px(24);
}

bool button(const Style& style, const char* id, const Rect& rect, std::string_view label,
            bool prominent) {
    const bool clicked = button_face(style, id, rect, prominent);
    const Point left = rect.centre() - Point{text_width(style.fonts.body, label) / 2, 0};
    draw_text(style.fonts.body, left, style.theme.ink, label);
    return clicked;
}

void idle_button(const Style& style, const Rect& rect, std::string_view label) {
    fill(rect, style.theme.panel.faded(0.5F), style.px(7));
    const Point left = rect.centre() - Point{text_width(style.fonts.body, label) / 2, 0};
    draw_text(style.fonts.body, left, style.theme.muted.faded(0.6F), label);
}

bool icon_button(const Style& style, const char* id, const Rect& rect, Icon icon, bool prominent) {
    const bool clicked = button_face(style, id, rect, prominent);
    draw_icon(style, icon, rect.centre(), style.theme.ink);
    return clicked;
}

bool dialog_button(const Style& style, const Rect& rect, std::string_view label, bool prominent) {
    fill(rect.inset(-1, -1), prominent ? style.theme.focus : style.theme.edge, style.px(8));
    return button(style, std::string(label).c_str(), rect, label, prominent);
}

float menu_width(const Style& style, std::string_view label) {
    return label.empty() ? style.px(26) : button_width(style, label) + style.px(14);
}

bool menu_button(const Style& style, const char* id, const Rect& rect, std::string_view label,
                 bool open) {
    const bool clicked = button_face(style, id, rect, open);
    const float middle = rect.centre().y;
    draw_text(style.fonts.body, {rect.x + style.px(12), middle}, style.theme.ink,
              fitted(style.fonts.body, label, rect.w - style.px(36)));
    const float arrow = label.empty() ? rect.centre().x : rect.right() - style.px(15);
    draw_icon(style, Icon::down, {arrow, middle}, style.theme.muted);
    return clicked;
}

}  // namespace nimstep::ui
