#include "app/ui/dialogs/dialog.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/ui/named_places.hpp"
#include "app/ui/widgets/input_line.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace nimstep::ui {
namespace {

constexpr float dialog_margin = 20;
constexpr float heading_height = 42;
constexpr float footer_height = 62;

bool footer_button(const Style& style, Rect& row, std::string_view label, bool prominent) {
    return dialog_button(style, next_right(style, row, button_width(style, label) + style.px(16)),
                         label, prominent);
}

/// `content` gets the room under the title, and the strip for the buttons.
void show_panel(const Style& style, const DialogFrame& frame,
                const std::function<void(Rect, Rect)>& content) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const Rect window{0, 0, display.x, display.y};
    const float height =
        style.px(frame.height + heading_height + footer_height + 2 * dialog_margin);
    const Rect panel{std::floor((window.w - style.px(frame.width)) / 2),
                     std::floor((window.h - height) / 2), style.px(frame.width), height};
    veil(style, window, [&] {
        fill(panel.inset(-1, -1), style.theme.edge, style.px(10));
        fill(panel, style.theme.panel, style.px(9));
        Rect area = panel.inset(style.px(dialog_margin), style.px(dialog_margin));
        const Rect title = area.cut_top(style.px(heading_height));
        draw_text(style.fonts.heading, {title.x, title.y + style.px(12)}, style.theme.ink,
                  frame.title);
        const Rect bottom = area.cut_bottom(style.px(footer_height));
        content(area, bottom);
    });
}

Verdict show_footer(const Style& style, const DialogFrame& frame, Rect area) {
    Rect row = Rect(area).cut_bottom(style.px(control_height));
    const auto pressed = [&](std::string_view label, ImGuiKey key) {
        const bool is_typed = key == ImGuiKey_Enter && frame.types_lines && !ImGui::GetIO().KeyCtrl;
        return footer_button(style, row, label, key == ImGuiKey_Enter) ||
               (ImGui::IsKeyPressed(key) && !is_typed);
    };
    const bool accepted = pressed(frame.accept, ImGuiKey_Enter);
    const bool cancelled = pressed("Cancel", ImGuiKey_Escape);
    const float height = text_height(style.fonts.small, frame.remark, row.w);
    ImGui::SetCursorScreenPos({row.x, std::floor(row.centre().y - height / 2)});
    paragraph(style.fonts.small, frame.warning ? style.theme.odd : style.theme.muted, frame.remark,
              row.w);
    if (cancelled) return Verdict::cancelled;
    return accepted ? Verdict::accepted : Verdict::undecided;
}

}  // namespace

Verdict dialog(const Style& style, const DialogFrame& frame,
               const std::function<void(Rect)>& content) {
    Verdict verdict = Verdict::undecided;
    show_panel(style, frame, [&](Rect area, Rect bottom) {
        content(area);
        verdict = show_footer(style, frame, bottom);
    });
    return verdict;
}

Verdict question_dialog(const Style& style, std::string_view title, std::string_view remark,
                        std::span<const std::string_view> answers, std::string_view cancel,
                        std::size_t& current) {
    // The first answer is at the right.
    if (ImGui::IsKeyPressed(ImGuiKey_LeftArrow))
        current = std::min(current + 1, answers.size() - 1);
    if (ImGui::IsKeyPressed(ImGuiKey_RightArrow) && current > 0) --current;
    Verdict verdict = ImGui::IsKeyPressed(ImGuiKey_Enter) ? Verdict::accepted : Verdict::undecided;
    DialogFrame frame{.title = title, .width = 600};
    frame.height =
        text_height(style.fonts.body, remark, style.px(frame.width - 2 * dialog_margin)) /
        style.scale;
    show_panel(style, frame, [&](Rect area, Rect bottom) {
        ImGui::SetCursorScreenPos({area.x, area.y});
        paragraph(style.fonts.body, style.theme.ink, remark, area.w);
        Rect row = bottom.cut_bottom(style.px(control_height));
        for (std::size_t index = 0; index < answers.size(); ++index) {
            if (!footer_button(style, row, answers[index], index == current)) continue;
            current = index;
            verdict = Verdict::accepted;
        }
        if (footer_button(style, row, cancel, false) || ImGui::IsKeyPressed(ImGuiKey_Escape))
            verdict = Verdict::cancelled;
    });
    return verdict;
}

void TextField::set(std::string text) {
    text_ = std::move(text);
    generation_.reset();
}

bool TextField::show(const Style& style, const ControlFont& font, const Rect& rect,
                     const char* hint, bool focused) {
    if (std::exchange(focused_, focused) && !focused) generation_.reset();
    if (!generation_) generation_ = ImGui::GetFrameCount();
    ImGui::PushID(this);
    ImGui::PushID(*generation_);

    if (focused && !ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left))
        ImGui::SetKeyboardFocusHere();
    const bool edited = input_line(style, font, {"##text", rect, hint}, text_);
    ImGui::PopID();
    ImGui::PopID();
    return edited;
}

namespace {

constexpr float row_height = 44;
constexpr float label_width = 112;

/// Where each choice stands in a row so wide: how far along, and on which line.
std::vector<Point> places_of_choices(const Style& style, const FormRow& row, float width) {
    std::vector<Point> places;
    Point next;
    for (const std::string& choice : row.choices) {
        const float own = button_width(style, choice);
        if (next.x > 0 && next.x + own > width) next = {0, next.y + 1};
        places.push_back(next);
        next.x += own + style.px(control_gap);
    }
    return places;
}

/// True if one was clicked. `line` is the first, and any others are `pitch` apart.
bool show_choices(const Style& style, const FormRow& row, Rect line, float pitch, bool has_keys) {
    const std::vector<Point> places =
        places_of_choices(style, row, line.w + style.px(dialog_margin));
    bool clicked = false;
    for (std::size_t i = 0; i < row.choices.size(); ++i) {
        const Rect face{line.x + places[i].x, line.y + places[i].y * pitch,
                        button_width(style, row.choices[i]), line.h};
        NamedPlaces::note(fmt::format("{}/{}", row.label, row.choices[i]), face);
        const bool is_pressed = dialog_button(style, face, row.choices[i],
                                              row.ticked ? row.ticked->at(i) : i == *row.chosen);
        if (row.ticked && has_keys && i == *row.chosen)
            outline(face.inset(-2, -2), style.theme.ink, style.px(8), 1);
        if (!is_pressed) continue;
        if (row.ticked) row.ticked->at(i).flip();
        *row.chosen = i;
        clicked = true;
    }
    return clicked;
}

}  // namespace

Verdict Form::show(const Style& style, DialogFrame frame, const std::vector<FormRow>& rows) {
    use_keys(rows);
    const auto further_lines = [&](const FormRow& row) {
        const auto places =
            places_of_choices(style, row, style.px(frame.width - dialog_margin - label_width));
        return places.empty() ? 0 : places.back().y;
    };
    float count = 0;
    for (const FormRow& row : rows) count += 1 + further_lines(row);
    const float room = ImGui::GetIO().DisplaySize.y / style.scale - heading_height - footer_height -
                       2 * dialog_margin - 8;
    frame.height = std::min(std::max(frame.height, count * row_height), room);
    const float pitch = std::min(row_height, std::floor(frame.height / count));
    return dialog(style, frame, [&](Rect area) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            Rect line =
                area.cut_top(style.px(pitch)).inset(0, style.px(pitch < row_height ? 3 : 5));
            const Rect label = line.cut_left(style.px(label_width));
            draw_text(style.fonts.body, {label.x, label.centre().y},
                      i == row_ ? style.theme.focus : style.theme.muted, rows[i].label);
            ImGui::PushID(static_cast<int>(i));
            if (rows[i].field) {
                NamedPlaces::note(rows[i].label, line);
                rows[i].field->show(style, style.fonts.body, line, rows[i].hint.c_str(), i == row_);
                if (ImGui::IsItemClicked()) row_ = i;
            } else if (show_choices(style, rows[i], line, style.px(pitch), i == row_)) {
                row_ = i;
            }
            ImGui::PopID();
            area.cut_top(style.px(pitch) * further_lines(rows[i]));
        }
    });
}

void Form::use_keys(const std::vector<FormRow>& rows) {
    row_ = std::min(row_, rows.size() - 1);
    if (ImGui::IsKeyPressed(ImGuiKey_DownArrow)) row_ = (row_ + 1) % rows.size();
    if (ImGui::IsKeyPressed(ImGuiKey_UpArrow)) row_ = (row_ + rows.size() - 1) % rows.size();
    const FormRow& row = rows[row_];
    if (!row.chosen) return;
    const std::size_t count = row.choices.size();
    if (ImGui::IsKeyPressed(ImGuiKey_RightArrow)) *row.chosen = (*row.chosen + 1) % count;
    if (ImGui::IsKeyPressed(ImGuiKey_LeftArrow)) *row.chosen = (*row.chosen + count - 1) % count;
    if (row.ticked && ImGui::IsKeyPressed(ImGuiKey_Space)) row.ticked->at(*row.chosen).flip();
}

}  // namespace nimstep::ui
