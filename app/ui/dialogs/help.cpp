#include <algorithm>

#include "app/ui/dialogs/modal_view.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace nimstep::ui {
using namespace session;
namespace {

constexpr float column_width = 312;
constexpr std::size_t help_columns = 3;

constexpr std::string_view mouse_on_stage =
    "Click a line of code to run to it, a bit to flip it, or in a match a stone to take it and all "
    "above it. Drag stones and bundles.\n"
    "Turn the wheel over a pile, or right-click it, to change it. Drop a file of numbers, or a "
    "deck, on the window to open it.";

constexpr std::string_view mouse_in_editor =
    "Click any words on the stage to change them. Drag a slide to move it, or right-click it. Drop "
    "an image on a card.";

void draw_binding(const Style& style, const Binding& binding, Rect row) {
    Rect caps = row.cut_left(style.px(116)).inset(0, style.px(2));
    for (const Shortcut& shortcut : binding.shortcuts) {
        if (!shortcut.listed) continue;
        const float width = text_width(style.fonts.small, shortcut.name) + style.px(12);
        const Rect cap = next_left(style, caps, width);
        fill(cap, style.controls.hovered, style.px(5));
        draw_text(style.fonts.small, {cap.x + style.px(6), cap.centre().y}, style.theme.focus,
                  shortcut.name);
    }
    draw_text(style.fonts.body, {row.x, row.centre().y}, style.theme.ink, binding.meaning);
}

/// A group under its title, in as many columns as the area has room for.
void draw_group(const Style& style, const KeyGroup& group, Rect area, float height) {
    const Rect title = area.cut_top(height);
    draw_text(style.fonts.small, {title.x, title.centre().y}, style.theme.muted, group.title);
    Rect row;
    for (const Binding& binding : group.bindings) {
        if (row.w < 1) row = area.cut_top(height);
        draw_binding(style, binding, row.cut_left(style.px(column_width)));
    }
}

/// The first groups have a column each, and the rest run across underneath.
void draw_bindings(const Style& style, std::span<const KeyGroup> groups, float width) {
    const float height = ImGui::GetIO().DisplaySize.y < style.px(680) ? style.px(18) : style.px(21);
    const auto reserve = [&](std::size_t rows) {
        const Rect area = at_cursor(width, static_cast<float>(rows + 1) * height);
        ImGui::Dummy({area.w, area.h + style.px(4)});
        return area;
    };
    std::size_t rows = 0;
    for (const KeyGroup& group : groups.first(help_columns))
        rows = std::max(rows, group.bindings.size());
    Rect table = reserve(rows);
    for (const KeyGroup& group : groups.first(help_columns))
        draw_group(style, group, table.cut_left(style.px(column_width)), height);
    for (const KeyGroup& group : groups.subspan(help_columns)) {
        draw_group(style, group, reserve((group.bindings.size() + help_columns - 1) / help_columns),
                   height);
    }
}

}  // namespace

void show_help(const Style& style, const Rect& stage, const Session& session, Actions& actions) {
    using Help = std::pair<std::span<const KeyGroup>, std::string_view>;
    Help help = session.editor().is_open() ? Help{editor_key_map(), mouse_in_editor}
                                           : Help{key_map(), mouse_on_stage};
    if (session.cutter().is_open())
        help = {cutter_key_map(), "Click the timeline to go there, and drag over it to select."};
    ImGui::GetBackgroundDrawList()->AddRectFilled({stage.x, stage.y},
                                                  {stage.right(), stage.bottom()},
                                                  packed(style.theme.ground.faded(0.75F)));
    // In the least window it needs the room of the bars too.
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    card(style, "help", {window.x / 2, window.y / 2}, {0.5F, 0.5F}, [&] {
        const float width = static_cast<float>(help_columns) * style.px(column_width);
        Rect heading = at_cursor(width, style.px(control_height));
        draw_text(style.fonts.heading, {heading.x, heading.centre().y}, style.theme.ink, "Keys");
        if (icon_button(style, "close", heading.cut_right(heading.h), Icon::close))
            actions.emplace_back(action::Dismiss{});
        draw_bindings(style, help.first, width);
        paragraph(style.fonts.small, style.theme.muted, help.second, width);
    });
}

}  // namespace nimstep::ui
