#include "app/ui/dialogs/graph_editor.hpp"

#include "app/ui/dialogs/rule_rows.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "core/games/script/script.hpp"

namespace nimstep::ui {

namespace {

constexpr std::size_t arrows_preset = 0;
constexpr std::size_t own_preset = 1;

}  // namespace

GraphEditor::GraphEditor(const session::modal::Rule& about, std::string& draft)
    : lesson_(&about.lesson.lesson()),
      draft_(&draft),
      presets_(session::graph_presets(*lesson_, draft)) {
    const games::Rule rule = about.lesson.game()->rules().front();
    misere_ = rule.misere;
    std::size_t preset = rule.script ? own_preset : arrows_preset;
    for (std::size_t i = own_preset; rule.script && i < presets_.size(); ++i) {
        if (presets_[i].rule.text == rule.script->source()) preset = i;
    }
    presets_[preset].rule = session::as_typed(about.lesson);
    if (about.script) {
        preset = own_preset;
        presets_[preset].rule = {*about.script, true};
    }
    choose(preset);
    if (about.script) row_ = Row::start;
}

Verdict GraphEditor::show(const Style& style, Time /*now*/) {
    take_preview(Time::zero());
    use_keys();
    // ImGui would undo the typing at Escape, and the draft with it.
    if (ImGui::IsKeyPressed(ImGuiKey_Escape)) box_.set(box_.text());
    const DialogFrame frame{
        .title = "Which graph?",
        .accept = "Use the graph",
        .height = rule_dialog_height,
        .remark = chosen_ == arrows_preset
                      ? "An arrow a line. They can be drawn on the stage too. Ctrl+Enter uses the "
                        "graph, and Tab leaves the box."
                      : "moves(position) is Lua, and returns a list of the positions one move "
                        "away. Ctrl+Enter uses it, and Tab leaves the box.",
        .width = rule_dialog_width,
        .types_lines = row_ == Row::text};
    const Verdict verdict = dialog(style, frame, [&](Rect area) { show_content(style, area); });
    if (verdict == Verdict::cancelled) return verdict;
    is_accepted_ |= verdict == Verdict::accepted;
    return !worker_.busy() && std::exchange(is_accepted_, false) && !problem_ ? Verdict::accepted
                                                                              : Verdict::undecided;
}

std::string GraphEditor::status() const {
    if (worker_.busy()) return "Working out the graph";
    return problem_ ? problem_->sentence() : preview_->size + " " + preview_->verdict;
}

void GraphEditor::use_keys() {
    row_ =
        row_after_keys({Row::ending, Row::presets, Row::text, Row::start}, row_, row_ == Row::text);
    const bool right = ImGui::IsKeyPressed(ImGuiKey_RightArrow);
    if (!right && !ImGui::IsKeyPressed(ImGuiKey_LeftArrow)) return;
    if (row_ == Row::presets) choose(stepped(chosen_, presets_.size(), right));
    if (row_ != Row::ending) return;
    misere_ = !misere_;
    follow_typing();
}

void GraphEditor::choose(std::size_t preset) {
    chosen_ = preset;
    box_.set(presets_[preset].rule.text);
    start_.set(presets_[preset].rule.start);
    follow_typing();
}

void GraphEditor::follow_typing() {
    session::TypedRule& typed = presets_[chosen_].rule;
    if (typed.text != box_.text()) {
        typed.untyped.reset();
        if (typed.is_script) *draft_ = box_.text();
    }
    typed.text = box_.text();
    typed.start = start_.text();
    typed.misere = misere_;
    is_accepted_ = false;
    worker_.start([lesson = lesson_, typed](const Progress& progress) {
        return session::preview_graph(*lesson, typed, progress);
    });
    // A small graph comes at once, so that its findings do not blink as it is typed.
    take_preview(std::chrono::milliseconds(30));
}

void GraphEditor::take_preview(Time wait) {
    try {
        if (auto finished = worker_.finish(wait)) {
            preview_ = std::move(finished);
            problem_.reset();
        }
    } catch (const std::exception& error) {
        problem_ = session::problem_of(error);
    }
}

void GraphEditor::show_content(const Style& style, Rect area) {
    Rect line = next_row(style, area);
    if (show_ending(style, line, row_ == Row::ending, misere_)) follow_typing();
    draw_row_label(style, line, "Graph", row_ == Row::presets);
    for (std::size_t i = 0; i < presets_.size(); ++i) {
        if (!choice_button(style, line, presets_[i].label, i == chosen_)) continue;
        choose(i);
        row_ = Row::text;
    }
    area.cut_top(style.px(6));
    const CodeBox::Use use = box_.show(style, area.cut_left(style.px(520)), row_ == Row::text,
                                       problem_ ? problem_->line : std::nullopt);
    if (use.clicked) row_ = Row::text;
    area.cut_left(style.px(16));

    line = area.cut_top(style.px(control_height));
    const bool is_script = presets_[chosen_].rule.is_script;
    draw_row_label(style, line, is_script ? "Start at" : "Tokens on", row_ == Row::start);
    const bool moved =
        start_.show(style, style.fonts.mono, line,
                    is_script ? "a position, as 3 4" : "nodes, as 0 2", row_ == Row::start);
    if (ImGui::IsItemClicked()) row_ = Row::start;
    if (use.edited || moved) follow_typing();
    show_findings(style, area);
}

void GraphEditor::show_findings(const Style& style, Rect area) const {
    if (worker_.busy() || problem_)
        return draw_finding(style, area.cut_top(style.px(120)), status(), !worker_.busy());
    draw_finding(style, area.cut_top(style.px(44)), preview_->size, false);
    draw_finding(style, area.cut_top(style.px(76)), preview_->verdict, false);
    const float needed = text_height(style.fonts.body, preview_->lost, area.w) + style.px(16);
    draw_finding(style, area.cut_top(std::min(area.h, needed)), preview_->lost, false);
}

}  // namespace nimstep::ui
