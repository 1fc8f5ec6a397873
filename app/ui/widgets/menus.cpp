#include "app/ui/widgets/menus.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cfloat>
#include <utility>

#include "app/ui/widgets/widgets.hpp"
#include "core/base/unicode.hpp"

namespace nimstep::ui {
using namespace session;
namespace {

std::string id_of(MenuName name) { return fmt::format("{} menu", menu_names[name]); }

float width_of(const Style& style, const MenuItems& items) {
    float width = 0;
    for (const MenuItem& item : items) {
        const float keys = text_width(style.fonts.small, item.keys) + style.px(24);
        width = std::max({width, text_width(style.fonts.body, item.label) + keys,
                          text_width(style.fonts.small, item.detail)});
    }
    return width + style.px(20);
}

std::size_t first_selected(const MenuItems& items) {
    const auto found = std::ranges::find(items, true, &MenuItem::selected);
    return found == items.end() ? 0 : static_cast<std::size_t>(found - items.begin());
}

void draw_row(const Style& style, const MenuItem& item, const Rect& row, bool current) {
    const scene::Theme& theme = style.theme;
    fill(row, style.face(item.selected, current), style.px(6));
    const Rect text = row.inset(style.px(10), style.px(16));
    const scene::Color quiet = item.selected ? theme.ink : theme.muted;
    draw_text(style.fonts.body, {text.x, text.y}, item.action ? theme.ink : theme.muted.faded(0.6F),
              item.label);
    draw_text(style.fonts.small, {text.right() - text_width(style.fonts.small, item.keys), text.y},
              quiet, item.keys);
    draw_text(style.fonts.small, {text.x, text.y + style.px(20)}, quiet, item.detail);
}

/// A menu opens towards the middle of the window.
void place_beside(const Style& style, const Rect& button) {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const bool leftwards = button.x > window.x / 2;
    const bool upwards = button.y > window.y / 2;
    ImGui::SetNextWindowPos({leftwards ? button.right() : button.x,
                             upwards ? button.y - style.px(6) : button.bottom() + style.px(6)},
                            ImGuiCond_Always, {leftwards ? 1.0F : 0.0F, upwards ? 1.0F : 0.0F});
    ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, window.y - style.px(transport_height)});
}

}  // namespace

void Menus::forget_absent() {
    wanted_.reset();
    if (!std::exchange(laid_out_, false)) open_.reset();
}

void Menus::drop_down(const Style& style, const MenuButton& button, const Session& session,
                      Actions& actions) {
    const bool showing = open_ == button.name;
    if (menu_button(style, id_of(button.name).c_str(), button.rect, button.label, showing))
        open(button.name);
    tooltip(style, with_shortcut(button.tip, action::OpenMenu{button.name}));
    // ImGui forgets the place if no popup begins.
    place_beside(style, button.rect);
    pop_up(style, button.name, session, actions);
}

void Menus::pop_up(const Style& style, MenuName name, const Session& session, Actions& actions) {
    const std::string id = id_of(name);
    if (wanted_ == name) {
        ImGui::OpenPopup(id.c_str());
        wanted_.reset();
        open_ = name;
        row_ = first_selected(menu_items(name, session));
    }
    if (ImGui::BeginPopup(id.c_str(), ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav)) {
        laid_out_ = true;
        show_rows(style, menu_items(name, session), actions);
        ImGui::EndPopup();
    } else if (open_ == name) {
        open_.reset();
    }
}

void Menus::show_rows(const Style& style, const MenuItems& items, Actions& actions) {
    // A deck that is reloaded under its open menu may have fewer slides.
    row_ = std::min(row_, items.size() - 1);
    const std::size_t row_before = row_;
    std::optional<std::size_t> chosen = use_keys(items.size());
    const bool moved_by_key = row_ != row_before;
    const ImVec2 motion = ImGui::GetIO().MouseDelta;
    const float width = width_of(style, items);
    for (std::size_t i = 0; i < items.size(); ++i) {
        const Rect row = at_cursor(width, style.px(items[i].detail.empty() ? 32 : 50));
        ImGui::PushID(static_cast<int>(i));
        if (hit_area(("row/" + items[i].label).c_str(), row)) chosen = i;
        ImGui::PopID();
        if (ImGui::IsItemHovered() && (motion.x != 0 || motion.y != 0)) row_ = i;
        if (moved_by_key && i == row_) ImGui::SetScrollHereY();
        draw_row(style, items[i], row, i == row_);
        if (items[i].ends_group) ImGui::Separator();
    }
    const std::optional<Action> action = chosen ? items[*chosen].action : std::nullopt;
    if (action) actions.push_back(*action);
    if (action || ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
}

/// The row that a key has chosen, if any.
std::optional<std::size_t> Menus::use_keys(std::size_t rows) {
    if (ImGui::IsKeyPressed(ImGuiKey_DownArrow)) row_ = (row_ + 1) % rows;
    if (ImGui::IsKeyPressed(ImGuiKey_UpArrow)) row_ = (row_ + rows - 1) % rows;
    if (ImGui::IsKeyPressed(ImGuiKey_Enter)) return row_;
    for (const ImWchar character : ImGui::GetIO().InputQueueCharacters) {
        const char32_t typed = ascii_digit(character);
        const auto row = static_cast<std::size_t>(typed - '1');
        if ('1' <= typed && typed <= '9' && row < rows) return row;
    }
    return std::nullopt;
}

}  // namespace nimstep::ui
