#include "app/ui/dialogs/rule_editor.hpp"

#include <algorithm>
#include <cmath>

#include "app/ui/dialogs/rule_rows.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/games/script/script.hpp"
#include "core/games/sum_game.hpp"

namespace nimstep::ui {

using namespace games;

namespace {

/// More piles than this are not given a rule each by hand.
constexpr std::size_t most_piles = 200;
constexpr std::size_t piles_in_view = 4;

}  // namespace

RuleEditor::RuleEditor(const session::modal::Rule& about, std::string& draft)
    : opened_(about.lesson),
      draft_(&draft),
      rules_(opened_.game()->rules()),
      one_each_(rules_.size() > 1),
      misere_(rules_.front().misere) {
    const std::size_t piles = opened_.piles().size();
    if (piles > 1 && piles <= most_piles) rules_.resize(piles, Rule(rules_.front()));
    choose_pile(0);
    if (about.script) choose({* draft_ = *about.script, true});
}

Verdict RuleEditor::show(const Style& style, Time now) {
    use_keys();
    const bool stops_plot = plot_.is_extending() && ImGui::IsKeyPressed(ImGuiKey_Escape);
    if (stops_plot) plot_.cancel();
    // ImGui would undo the typing at Escape, and so change the rule under the plot, or the draft.
    if (ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        field_.set(field_.text());
        box_.set(box_.text());
    }
    const bool types_lines = is_script_ && row_ == Row::field;
    const DialogFrame frame{
        .title = "What may a move do?",
        .accept = "Use the rule",
        .height = rule_dialog_height,
        .remark =
            types_lines
                ? "options(n) is Lua, and returns what a pile of n may become. Ctrl+Enter uses the "
                  "rule, and Tab leaves the box."
                : "Up and Down move between the rows. In the plot, the wheel or + and − zoom, "
                  "dragging or Left and Right pan, and Home goes back. A value of 0 is a lost "
                  "pile.",
        .width = rule_dialog_width,
        .types_lines = types_lines};
    const Verdict verdict =
        dialog(style, frame, [&](Rect area) { show_content(style, area, now); });
    const bool refused = verdict == Verdict::accepted && problem();
    return stops_plot || refused ? Verdict::undecided : verdict;
}

session::PositionRequest RuleEditor::request() const {
    return {&opened_.lesson(), opened_.piles(), one_each_ ? rules_ : std::vector{rules_[pile_]}};
}

std::string RuleEditor::status() const {
    return fmt::format("{} {} {}", meaning(), plot_.caption(), plot_.guesses());
}

const session::RuleProblem* RuleEditor::problem() const {
    const std::optional<session::RuleProblem>& found = unread_ ? unread_ : plot_.problem();
    return found ? &*found : nullptr;
}

std::string RuleEditor::meaning() const {
    const Rule& rule = rules_[pile_];
    if (problem() && is_script_) return problem()->sentence();
    if (problem())
        return fmt::format("The rule is still “{}”: {}.", short_name(rule), problem()->cause);
    const std::string where = one_each_ ? fmt::format("In pile {}, a", pile_) : "A";
    return fmt::format("{} player may {}.", where, in_words(rule));
}

std::optional<std::size_t> RuleEditor::chosen_preset() const {
    const std::vector<Preset> all = presets();
    const auto found = std::ranges::find(all, is_script_ ? box_.text() : rules_[pile_].name,
                                         [](const Preset& preset) { return preset.rule.text; });
    return found == all.end() ? std::nullopt : std::optional<std::size_t>(found - all.begin());
}

std::vector<RuleEditor::Row> RuleEditor::rows() const {
    std::vector<Row> shown{Row::scope, Row::pile, Row::ending, Row::presets, Row::field, Row::plot};
    if (rules_.size() == 1) std::erase(shown, Row::scope);
    if (!one_each_) std::erase(shown, Row::pile);
    if (opened_.lesson().takes != lessons::Takes::one_pile) std::erase(shown, Row::ending);
    return shown;
}

void RuleEditor::use_keys() {
    row_ = row_after_keys(rows(), row_, is_script_ && row_ == Row::field);
    const bool right = ImGui::IsKeyPressed(ImGuiKey_RightArrow);
    if (!right && !ImGui::IsKeyPressed(ImGuiKey_LeftArrow)) return;
    if (row_ == Row::scope) one_each_ = !one_each_;
    if (row_ == Row::pile) choose_pile(stepped(pile_, rules_.size(), right));
    if (row_ == Row::ending) {
        misere_ = !misere_;
        read_rule();
    }
    if (row_ != Row::presets) return;
    const std::vector<Preset> all = presets();
    choose(
        all[stepped(chosen_preset().value_or(right ? all.size() - 1 : 0), all.size(), right)].rule);
}

void RuleEditor::choose_pile(std::size_t pile) {
    pile_ = pile;
    const Rule rule = rules_[pile];
    const session::TypedRule own{rule.script ? rule.script->source() : rule.name,
                                 rule.script != nullptr};
    choose(own);
    if (own.is_script && !chosen_preset()) *draft_ = own.text;
}

void RuleEditor::choose(const session::TypedRule& typed) {
    is_script_ = typed.is_script;
    is_script_ ? box_.set(typed.text) : field_.set(typed.text);
    read_rule();
}

void RuleEditor::read_rule() {
    try {
        Rule rule = is_script_ ? script_rule(box_.text()) : games::read_rule(field_.text());
        if (!rule.is_for_a_pile())
            throw BadInput("that is for the lesson on graphs; a pile needs a function options(n)");
        rule.misere = misere_;
        const auto& tables = dynamic_cast<const SumGame&>(*opened_.game()).tables();
        const auto known =
            std::ranges::find_if(tables, [&](const auto& table) { return table->rule() == rule; });
        plot_.set_rule(rule, known == tables.end() ? nullptr : *known);
        rules_[pile_] = std::move(rule);
        unread_.reset();
    } catch (const BadInput& error) {
        unread_ = session::problem_of(error);
    }
}

void RuleEditor::show_content(const Style& style, Rect area, Time now) {
    if (rules_.size() > 1) show_scope(style, next_row(style, area));
    if (one_each_) show_piles(style, next_row(style, area));
    show_presets(style, next_row(style, area), false);
    const Rect second = next_row(style, area);
    show_presets(style, second, true);
    if (std::ranges::count(rows(), Row::ending) > 0 &&
        show_ending(style, second, row_ == Row::ending, misere_))
        read_rule();
    if (is_script_) {
        area.cut_top(style.px(6));
        show_script(style, area.cut_left(style.px(470)));
        area.cut_left(style.px(16));
    } else {
        show_field(style, area.cut_top(style.px(46)));
    }
    if (plot_.show(style, area, row_ == Row::plot, now)) row_ = Row::plot;
    // Those values are an earlier rule's.
    if (unread_ && is_script_) fill(area.inset(-2, -2), style.theme.panel.faded(0.7F), 0);
}

void RuleEditor::show_scope(const Style& style, Rect line) {
    draw_row_label(style, line, "Piles", row_ == Row::scope);
    for (const bool each : {false, true}) {
        if (!choice_button(style, line, each ? "A rule for each" : "One rule for all",
                           each == one_each_))
            continue;
        one_each_ = each;
        row_ = Row::scope;
    }
}

void RuleEditor::show_piles(const Style& style, Rect line) {
    draw_row_label(style, line, "Pile", row_ == Row::pile);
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

void RuleEditor::show_presets(const Style& style, Rect line, bool scripts) {
    if (scripts) draw_row_label(style, line, "In Lua", row_ == Row::presets);
    const std::vector<Preset> all = presets();
    const std::optional<std::size_t> chosen = chosen_preset();
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (all[i].rule.is_script != scripts ||
            !choice_button(style, line, all[i].label, i == chosen))
            continue;
        choose(all[i].rule);
        row_ = Row::field;
    }
}

void RuleEditor::show_field(const Style& style, Rect area) {
    Rect line = area.cut_left(style.px(340)).inset(0, (area.h - style.px(control_height)) / 2);
    draw_row_label(style, line, "Rule", row_ == Row::field);
    if (field_.show(style, style.fonts.mono, line, "subtract:1,3,4", row_ == Row::field))
        read_rule();
    if (ImGui::IsItemClicked()) row_ = Row::field;
    area.cut_left(style.px(14));
    draw_finding(style, area, meaning(), problem() != nullptr);
}

void RuleEditor::show_script(const Style& style, Rect area) {
    draw_finding(style, area.cut_bottom(style.px(42)), meaning(), problem() != nullptr);
    const CodeBox::Use use =
        box_.show(style, area, row_ == Row::field, problem() ? problem()->line : std::nullopt);
    if (use.clicked) row_ = Row::field;
    if (!use.edited) return;
    *draft_ = box_.text();
    read_rule();
}

}  // namespace nimstep::ui
