#include "app/ui/editor/typing_box.hpp"

#include <algorithm>

#include "app/ui/named_places.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "core/base/unicode.hpp"
#include "core/scene/typeset.hpp"
#include "core/text/segments.hpp"

namespace nimstep::ui {
using namespace session;
using Selecting = action::PlaceCaret::Selecting;
namespace {

constexpr std::size_t most_lines_shown = 6;
constexpr float typed_line_height = 24;

/// A draft, broken into lines at one width. Places are in characters.
class Lines {
public:
    Lines(const TextDraft& draft, const ControlFont& font, float width)
        : draft_(draft), font_(font) {
        const std::u32string& text = draft.text();
        std::ranges::copy(scene::line_ends({{to_utf8(text)}}, {font.face, font.size(), width},
                                           font.lettering->fonts()),
                          std::back_inserter(starts_));
        if (text.empty() || text.back() == U'\n') starts_.push_back(text.size());
    }

    std::size_t size() const { return starts_.size() - 1; }
    std::size_t start(std::size_t line) const { return starts_[line]; }

    /// The last place that a caret can have on it.
    std::size_t end(std::size_t line) const {
        return starts_[line + 1] - (line + 1 < size() ? 1 : 0);
    }

    std::size_t line_of(std::size_t place) const {
        return static_cast<std::size_t>(
            std::upper_bound(starts_.begin(), starts_.end() - 1, place) - starts_.begin() - 1);
    }

    std::string text(std::size_t line) const {
        return to_utf8(draft_.text().substr(start(line), starts_[line + 1] - start(line)));
    }

    float x_of(std::size_t place) const {
        const std::size_t line = line_of(place);
        return font_.shape(text(line)).caret_before(place - start(line)) * font_.size();
    }

    std::size_t place_at(std::size_t line, float x) const {
        std::size_t nearest = start(line);
        for (const std::size_t length :
             text::ends_of(text::Unit::cluster, code_points(text(line)))) {
            const std::size_t place = start(line) + length;
            if (place <= end(line) && std::abs(x_of(place) - x) < std::abs(x_of(nearest) - x))
                nearest = place;
        }
        return nearest;
    }

private:
    const TextDraft& draft_;
    const ControlFont& font_;
    std::vector<std::size_t> starts_{0};
};

/// The keys that need to know where the lines break.
std::optional<std::size_t> place_by_keys(const Lines& lines, const TextDraft& draft) {
    const std::size_t line = lines.line_of(draft.caret());
    const bool whole = ImGui::GetIO().KeyCtrl;
    if (ImGui::IsKeyPressed(ImGuiKey_Home)) return whole ? 0 : lines.start(line);
    if (ImGui::IsKeyPressed(ImGuiKey_End)) return whole ? draft.text().size() : lines.end(line);
    if (ImGui::IsKeyPressed(ImGuiKey_UpArrow))
        return line == 0 ? 0 : lines.place_at(line - 1, lines.x_of(draft.caret()));
    if (!ImGui::IsKeyPressed(ImGuiKey_DownArrow)) return std::nullopt;
    return line + 1 == lines.size() ? draft.text().size()
                                    : lines.place_at(line + 1, lines.x_of(draft.caret()));
}

void use_mouse_on_text(const Bar& in, const Lines& lines, const Rect& area,
                       std::size_t first_line) {
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    const bool is_dragged =
        ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2);
    if (!ImGui::IsMousePosValid() || (!ImGui::IsItemClicked() && !is_dragged)) return;
    const float down = (mouse_place().y - area.y) / in.style.px(typed_line_height) +
                       static_cast<float>(first_line);
    const std::size_t line =
        std::min(static_cast<std::size_t>(std::max(down, 0.0F)), lines.size() - 1);
    const Selecting by_click =
        ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) ? Selecting::word : Selecting::nothing;
    in.actions.emplace_back(action::PlaceCaret{
        lines.place_at(line, mouse_place().x - area.x),
        is_dragged || ImGui::GetIO().KeyShift ? Selecting::from_anchor : by_click});
}

void draw_line(const Style& style, const TextDraft& draft, const Lines& lines, std::size_t line,
               const Rect& row) {
    const ControlFont& font = style.fonts.body;
    const std::string text = lines.text(line);
    const std::size_t start = lines.start(line);
    const auto [from, to] = draft.selection();
    std::size_t place = start;
    for (const auto& character : font.shape(text).characters) {
        if (from <= place && place < to)
            fill(
                {row.x + character.left * font.size(), row.y, character.width * font.size(), row.h},
                style.theme.focus.faded(0.3F), 0);
        ++place;
    }
    font.lettering->draw(
        font, {row.x, row.centre().y - font.height / 2},
        [&](std::size_t character) {
            return packed(style.theme.of(draft.role_at(start + character)));
        },
        text);
    if (lines.line_of(draft.caret()) == line)
        fill({std::round(row.x + lines.x_of(draft.caret())), row.y + style.px(2), style.px(1.5F),
              row.h - style.px(4)},
             style.theme.ink, 0);
}

void show_colours(const Bar& in, Rect& row, trace::Role current) {
    constexpr std::array<const char*, emphases.size()> names{"Plain", "Look", "Odd", "Even",
                                                             "Value"};
    constexpr std::array<const char*, emphases.size()> meanings{
        "No colour", "Where to look", "Odd, or won", "Even, or lost", "A Grundy value"};
    const Style& style = in.style;
    for (std::size_t i = emphases.size(); i-- > 0;) {
        const Rect place = row.cut_right(text_width(style.fonts.small, names[i]) + style.px(16));
        if (button(style, names[i], place, "", emphases[i] == current))
            in.actions.emplace_back(action::Emphasise{emphases[i]});
        tooltip(style, fmt::format("{}: for the selection, or the word at the caret (Ctrl+B)",
                                   meanings[i]));
        draw_text(style.fonts.small, {place.x + style.px(8), place.centre().y},
                  style.theme.of(emphases[i]), names[i]);
    }
}

void show_head(const Bar& in, Rect row, const DeckEditor::Typing& typing) {
    const Style& style = in.style;
    draw_text(style.fonts.body, {row.x, row.centre().y}, style.theme.ink, typing.field.label());
    if (dialog_button(style, next_right(style, row, button_width(style, "OK")), "OK"))
        in.actions.emplace_back(action::TypeKey{{"Esc"}});
    if (typing.field.takes_colours()) show_colours(in, row, typing.draft.role());
}

std::string_view advice_on(deck::Field field) {
    switch (field.kind) {
        case deck::Field::Kind::points: return "A point on each line. Tab goes on, and Esc stops.";
        case deck::Field::Kind::notes:
            return "They are for the whole slide, and only you see them. Tab goes on, and Esc "
                   "stops.";
        case deck::Field::Kind::chapter:
            return "It starts at this slide, and runs until the next that you name.";
        case deck::Field::Kind::narration:
            return "Shift+Enter breaks the line. Tab goes on, and Enter stops.";
        case deck::Field::Kind::reason:
            return "It is shown when that choice is picked. Ctrl+Enter adds a choice.";
        default: return "Tab goes on to the next words, and Enter stops.";
    }
}

}  // namespace

void TypingBox::show(const Bar& in, const Rect& room) {
    const Style& style = in.style;
    const DeckEditor::Typing& typing = in.session.editor().typing().value();
    const float width = room.w - style.px(40);
    const Lines lines(typing.draft, style.fonts.body, width - style.px(24));
    const std::size_t shown =
        std::clamp<std::size_t>(lines.size(), typing.field.takes_lines() ? 2 : 1, most_lines_shown);
    const std::size_t caret_line = lines.line_of(typing.draft.caret());
    first_line_ = std::clamp(first_line_, caret_line - std::min(caret_line, shown - 1), caret_line);
    first_line_ = std::min(first_line_, lines.size() - std::min(lines.size(), shown));
    if (const auto place = place_by_keys(lines, typing.draft))
        in.actions.emplace_back(action::PlaceCaret{
            *place, ImGui::GetIO().KeyShift ? Selecting::from_anchor : Selecting::nothing});

    const auto& faults = in.session.editor().faults();
    const auto fault = std::ranges::find_if(
        faults, [&](const deck::Fault& each) { return each.concerns(typing.field); });
    const bool warns = fault != faults.end() && !typing.draft.text().empty();
    const float height = style.px(96) + style.px(typed_line_height) * static_cast<float>(shown);
    const float y = std::min(room.y + style.px(4), room.bottom() - height - style.px(4));
    card(style, "typing", {room.centre().x, y}, {0.5F, 0}, [&] {
        Rect area = at_cursor(width, height - style.px(42));
        show_head(in, area.cut_top(style.px(28)), typing);
        area.cut_top(style.px(8));
        hit_area("text", area);
        fill(area, style.theme.ground, style.px(6));
        outline(area, warns ? style.theme.odd : style.theme.focus, style.px(6), 1);
        Rect rows = area.inset(style.px(10), style.px(9));
        use_mouse_on_text(in, lines, rows, first_line_);
        for (std::size_t line = first_line_; line < std::min(lines.size(), first_line_ + shown);
             ++line)
            draw_line(style, typing.draft, lines, line, rows.cut_top(style.px(typed_line_height)));
        paragraph(style.fonts.small, warns ? style.theme.odd : style.theme.muted,
                  warns ? fault->sentence() : std::string(advice_on(typing.field)), width);
    });
}

}  // namespace nimstep::ui
