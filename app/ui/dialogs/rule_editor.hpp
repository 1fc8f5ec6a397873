#pragma once

#include <string>
#include <vector>

#include "app/session/common/position_loader.hpp"
#include "app/session/common/typed_rule.hpp"
#include "app/session/modal.hpp"
#include "app/session/rule_problem.hpp"
#include "app/ui/dialogs/dialog.hpp"
#include "app/ui/dialogs/value_plot.hpp"
#include "app/ui/widgets/code_box.hpp"

namespace nimstep::ui {

/// The dialog in which the rules of piles are chosen or written, beside their values. As in a Form,
/// Up and Down move between the rows, and Left and Right choose.
class RuleEditor {
public:
    /// Its lesson must take such rules. `draft` is the user's own script, which it keeps up to
    /// date, so that closing the dialog loses no typing; it must outlive the editor.
    RuleEditor(const session::modal::Rule& about, std::string& draft);

    /// It is accepted only while it holds a good rule.
    Verdict show(const Style& style, Time now);

    /// The lesson's piles, under the rules chosen.
    session::PositionRequest request() const;

    bool is_working() const { return plot_.is_working(); }

    /// What it says of the rule and of the plot, for the window's title.
    std::string status() const;

private:
    enum class Row { scope, pile, ending, presets, field, plot };

    using Preset = session::RulePreset;

    std::vector<Preset> presets() const { return session::pile_presets(*draft_); }
    std::optional<std::size_t> chosen_preset() const;
    std::vector<Row> rows() const;
    void use_keys();
    void choose_pile(std::size_t pile);
    void choose(const session::TypedRule& typed);
    void read_rule();
    const session::RuleProblem* problem() const;
    std::string meaning() const;

    void show_content(const Style& style, Rect area, Time now);
    void show_scope(const Style& style, Rect line);
    void show_piles(const Style& style, Rect line);
    void show_presets(const Style& style, Rect line, bool scripts);
    void show_field(const Style& style, Rect area);
    void show_script(const Style& style, Rect area);

    deck::OpenLesson opened_;
    std::string* draft_;
    /// One a pile where that is offered, even while one serves for all.
    std::vector<games::Rule> rules_;
    bool one_each_ = false;
    bool misere_ = false;
    std::size_t pile_ = 0;  ///< Whose rule is in the field.
    Row row_ = Row::field;
    bool is_script_ = false;  ///< Then the box stands in place of the field.
    TextField field_;
    CodeBox box_;
    std::optional<session::RuleProblem> unread_;
    ValuePlot plot_;
};

}  // namespace nimstep::ui
