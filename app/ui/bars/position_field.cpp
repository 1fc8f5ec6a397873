#include "app/ui/bars/position_field.hpp"

#include <algorithm>
#include <utility>

#include "app/ui/named_places.hpp"
#include "app/ui/widgets/input_line.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace nimstep::ui {
namespace {

constexpr std::size_t most_editable_piles = 200;
constexpr std::size_t longest_paste = 4096;

}  // namespace

void PositionField::reset(const deck::OpenLesson& opened) {
    const Piles& piles = opened.piles();
    accepted_ = piles.size() <= most_editable_piles ? spelled(piles.position()) : "";
    text_ = accepted_;
    summary_ = counted(piles.size(), opened.lesson().has_sizes() ? "pile" : "number");
    typing_ = false;
    ++generation_;
}

std::optional<std::string> PositionField::show(const Style& style, const Rect& rect) {
    const float padding = ImGui::GetStyle().FramePadding.x;
    const bool untouched = !typing_ && text_ == accepted_;
    const bool summarised =
        untouched && (text_.empty() || text_width(style.fonts.mono, text_) > rect.w - 2 * padding);
    const scene::Color border = typing_ ? style.theme.focus : style.theme.odd;

    NamedPlaces::note("field", rect);
    ImGui::PushID(generation_);

    ImGui::PushStyleColor(ImGuiCol_Text, im(summarised ? scene::Color{} : style.theme.ink));
    ImGui::PushStyleColor(ImGuiCol_Border, im(untouched ? style.theme.edge : border));

    if (wants_focus_) {
        ImGui::SetWindowFocus();  // Dear ImGui 1.90.1 looks only in the window that has it.
        ImGui::SetKeyboardFocusHere();
    }
    if (!typing_) before_typing_ = text_;
    const bool entered =
        input_line(style, style.fonts.mono,
                   {"##position", rect, summarised ? "" : "3 4 5, then Enter",
                    ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll},
                   text_);
    const bool was_typing = std::exchange(typing_, ImGui::IsItemActive());
    if (typing_) wants_focus_ = false;
    ImGui::PopStyleColor(2);

    ImGui::PopID();

    if (summarised) {
        draw_text(style.fonts.body, {rect.x + padding, rect.centre().y}, style.theme.muted,
                  summary_);
    }
    if (untouched) tooltip(style, "Type the position, then press Enter");
    const bool left_changed = was_typing && !typing_ && text_ != before_typing_;
    const bool summary_only = text_.empty() && accepted_.empty();
    if ((entered || left_changed) && !summary_only) return text_;
    return std::nullopt;
}

bool PositionField::can_hold(std::string_view text) {
    const auto printable = [](char c) { return ' ' <= c && c <= '~'; };
    return text.size() <= longest_paste && std::ranges::all_of(text, printable);
}

}  // namespace nimstep::ui
