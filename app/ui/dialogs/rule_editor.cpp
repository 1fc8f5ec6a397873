#include "app/ui/dialogs/rule_editor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "app/ui/widgets/widgets.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/games/sum_game.hpp"

namespace nimstep::ui {
using namespace games;
namespace {

constexpr auto preset_names = std::to_array<std::string_view>(
    {"nim", "subtract:1,3,4", "squares", "kayles", "dawson", "octal:0.6", "grundy", "lasker"});

/// More piles than this are not given a rule each by hand.
constexpr std::size_t most_piles = 200;
constexpr std::size_t piles_in_view = 4;

constexpr float dialog_width = 990;
constexpr float dialog_height = 440;
constexpr float rule_row_height = 40;
constexpr float rule_label_width = 68;

std::size_t stepped(std::size_t index, std::size_t count, bool forwards) {
    return (index + (forwards ? 1 : count - 1)) % count;
}

/// The text, cut short with an ellipsis if it would not fit the box when wrapped.
std::string fitted_to(const ControlFont& font, std::string text, const Rect& box) {
    while (text_height(font, text, box.w) > box.h) {
        const std::size_t space = text.rfind(' ', text.size() * 9 / 10);
        if (space == std::string::npos) return fitted(font, text, box.w);
        text.replace(space, std::string::npos, "…");
    }
    return text;
}

}  // namespace

RuleEditor::RuleEditor(deck::OpenLesson opened)
    : opened_(std::move(opened)), rules_(opened_.game()->rules()), one_each_(rules_.size() > 1) {
    for (const std::string_view name : preset_names) presets_.push_back(read_rule(name));
    const std::size_t piles = opened_.piles().size();
    if (piles > 1 && piles <= most_piles) rules_.resize(piles, Rule(rules_.front()));
    choose_pile(0);
}

Verdict RuleEditor::show(const Style& style, Time now) {
    use_keys();
    const bool stops_plot = plot_.is_extending() && ImGui::IsKeyPressed(ImGuiKey_Escape);
    if (stops_plot) plot_.cancel();
    // ImGui would undo the typing at Escape, and so change the rule under the plot.
    if (stops_plot) field_.set(field_.text());
    const DialogFrame frame{
        .title = "What may a move do?",
        .accept = "Use the rule",
        .height = dialog_height,
        .remark =
            "Up and Down move between the rows. In the plot, the wheel or + and − zoom, "
            "dragging or Left and Right pan, and Home goes back. A value of 0 is a lost pile.",
        .width = dialog_width};
    const Verdict verdict = dialog(style, frame, [&](Rect area) {
        const auto line = [&] {
            return area.cut_top(style.px(rule_row_height)).inset(0, style.px(4));
        };
        if (rules_.size() > 1) show_scope(style, line());
        if (one_each_) show_piles(style, line());
        show_presets(style, line());
        show_field(style, area.cut_top(style.px(58)));
        if (plot_.show(style, area, row_ == Row::plot, now)) row_ = Row::plot;
    });
    const bool refused = verdict == Verdict::accepted && !error_.empty();
    return stops_plot || refused ? Verdict::undecided : verdict;
}

session::PositionRequest RuleEditor::request() const {
    return {&opened_.lesson(), opened_.piles(), one_each_ ? rules_ : std::vector{rules_[pile_]}};
}

std::string RuleEditor::status() const { return fmt::format("{} {}", meaning(), plot_.caption()); }

std::string RuleEditor::meaning() const {
    const Rule& rule = rules_[pile_];
    if (!error_.empty())
        return fmt::format("The rule is still “{}”: {}.", short_name(rule), error_);
    const std::string where = one_each_ ? fmt::format("In pile {}, a", pile_) : "A";
    return fmt::format("{} player may {}.", where, in_words(rule));
}

std::vector<RuleEditor::Row> RuleEditor::rows() const {
    std::vector<Row> shown{Row::scope, Row::pile, Row::presets, Row::field, Row::plot};
    if (rules_.size() == 1) std::erase(shown, Row::scope);
    if (!one_each_) std::erase(shown, Row::pile);
    return shown;
}

void RuleEditor::use_keys() {
    const bool down = ImGui::IsKeyPressed(ImGuiKey_DownArrow);
    if (down || ImGui::IsKeyPressed(ImGuiKey_UpArrow)) {
        const std::vector<Row> shown = rows();
        row_ = shown[stepped(std::ranges::find(shown, row_) - shown.begin(), shown.size(), down)];
    }
    const bool right = ImGui::IsKeyPressed(ImGuiKey_RightArrow);
    if (!right && !ImGui::IsKeyPressed(ImGuiKey_LeftArrow)) return;
    if (row_ == Row::scope) one_each_ = !one_each_;
    if (row_ == Row::pile) choose_pile(stepped(pile_, rules_.size(), right));
    if (row_ != Row::presets) return;
    const auto found = std::ranges::find(presets_, rules_[pile_]);
    if (found == presets_.end()) return choose(right ? presets_.front() : presets_.back());
    choose(presets_[stepped(found - presets_.begin(), presets_.size(), right)]);
}

void RuleEditor::choose_pile(std::size_t pile) {
    pile_ = pile;
    choose(rules_[pile]);
}

void RuleEditor::choose(Rule rule) {
    field_.set(rule.name);
    keep(std::move(rule));
}

void RuleEditor::keep(Rule rule) {
    const auto& tables = dynamic_cast<const SumGame&>(*opened_.game()).tables();
    const auto known =
        std::ranges::find_if(tables, [&](const auto& table) { return table->rule() == rule; });
    plot_.set_rule(rule, known == tables.end() ? nullptr : *known);
    rules_[pile_] = std::move(rule);
    error_.clear();
}

void RuleEditor::read_field() {
    try {
        keep(read_rule(field_.text()));
    } catch (const BadInput& error) {
        error_ = error.what();
    }
}

void RuleEditor::draw_label(const Style& style, Rect& line, Row row, std::string_view label) const {
    const Rect place = line.cut_left(style.px(rule_label_width));
    draw_text(style.fonts.body, {place.x, place.centre().y},
              row == row_ ? style.theme.focus : style.theme.muted, label);
}

void RuleEditor::show_scope(const Style& style, Rect line) {
    draw_label(style, line, Row::scope, "Piles");
    for (const bool each : {false, true}) {
        const char* const label = each ? "A rule for each" : "One rule for all";
        const Rect place = next_left(style, line, button_width(style, label));
        if (!dialog_button(style, place, label, each == one_each_)) continue;
        one_each_ = each;
        row_ = Row::scope;
    }
}

void RuleEditor::show_piles(const Style& style, Rect line) {
    draw_label(style, line, Row::pile, "Pile");
    const auto choose_if = [&](bool clicked, std::size_t pile) {
        if (!clicked) return;
        choose_pile(pile);
        row_ = Row::pile;
    };
    const std::size_t count = rules_.size();
    const std::size_t first = pile_ - pile_ % piles_in_view;
    const std::size_t end = std::min(count, first + piles_in_view);
    if (count > piles_in_view) {
        choose_if(icon_button(style, "earlier", next_left(style, line, line.h), Icon::back),
                  stepped(first, count, false));
        choose_if(icon_button(style, "later", next_right(style, line, line.h), Icon::forward),
                  end % count);
    }
    const float gap = style.px(control_gap);
    const float width = std::floor((line.w + gap) / piles_in_view - gap);
    for (std::size_t pile = first; pile < end; ++pile) {
        const std::string label = fmt::format("{}: {}", pile, short_name(rules_[pile]));
        choose_if(dialog_button(style, next_left(style, line, width), label, pile == pile_), pile);
    }
}

void RuleEditor::show_presets(const Style& style, Rect line) {
    draw_label(style, line, Row::presets, "Presets");
    for (const Rule& preset : presets_) {
        const std::string label = short_name(preset);
        const Rect place = next_left(style, line, button_width(style, label) - style.px(6));
        if (!dialog_button(style, place, label, preset == rules_[pile_])) continue;
        choose(preset);
        row_ = Row::field;
    }
}

void RuleEditor::show_field(const Style& style, Rect area) {
    Rect line = area.cut_left(style.px(340)).inset(0, (area.h - style.px(control_height)) / 2);
    draw_label(style, line, Row::field, "Rule");
    if (field_.show(style, style.fonts.mono, line, "subtract:1,3,4", row_ == Row::field))
        read_field();
    if (ImGui::IsItemClicked()) row_ = Row::field;

    area.cut_left(style.px(14));
    const std::string whole = meaning();
    const bool is_short = text_height(style.fonts.body, whole, area.w) <= area.h;
    const ControlFont& font = is_short ? style.fonts.body : style.fonts.small;
    const std::string text = fitted_to(font, whole, area);
    ImGui::SetCursorScreenPos(
        {area.x, std::floor(area.centre().y - text_height(font, text, area.w) / 2)});
    paragraph(font, error_.empty() ? style.theme.ink : style.theme.odd, text, area.w);
}

}  // namespace nimstep::ui
