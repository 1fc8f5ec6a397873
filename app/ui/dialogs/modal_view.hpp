#pragma once

#include "app/session/session.hpp"
#include "app/ui/dialogs/case_chooser.hpp"
#include "app/ui/dialogs/export_form.hpp"
#include "app/ui/dialogs/file_chooser.hpp"
#include "app/ui/dialogs/graph_editor.hpp"
#include "app/ui/dialogs/rule_editor.hpp"
#include "app/ui/dialogs/sheet_form.hpp"

namespace nimstep::ui {

/// Shows the session's dialog, and turns its answer into an action. It keeps what is chosen in a
/// form for the next time.
class ModalView {
public:
    void show(const Style& style, const session::Session& session, session::Actions& actions);

    /// What the dialog that is open adds to the window's title.
    const std::optional<std::string>& status() const { return status_; }

    /// Whether it has more to show soon, with no input.
    bool is_working() const {
        return (rule_editor_ && rule_editor_->is_working()) ||
               (graph_editor_ && graph_editor_->is_working());
    }

private:
    /// None while the user is still choosing.
    using Answer = std::optional<session::Action>;

    void begin(const session::Modal& modal);
    Answer show_export(const Style& style);
    Answer show_practice(const Style& style);
    Answer show_sheet(const Style& style, const text::Fonts& fonts);
    Answer show_record(const Style& style);
    Answer show_rule(const Style& style, Time now);
    Answer show_cases(const Style& style);
    Answer show_chooser(const Style& style, const session::modal::ChooseFile& choose);
    Answer show_question(const Style& style, const session::modal::Question& question);
    practice::Syllabus syllabus() const;

    std::optional<std::size_t> kind_;  ///< Which alternative of Modal is showing, unanswered.
    std::size_t current_answer_ = 0;
    std::optional<std::string> status_;
    ExportForm export_form_;
    SheetForm sheet_form_;
    std::string options_draft_;
    std::string moves_draft_;
    std::optional<RuleEditor> rule_editor_;
    std::optional<GraphEditor> graph_editor_;
    std::optional<FileChooser> file_chooser_;
    std::optional<CaseChooser> case_chooser_;
    Form practice_form_;
    std::size_t topic_ = 0;  ///< In this and the level, 0 sets no limit.
    std::size_t level_ = 0;
    Form record_form_;
    std::size_t pointer_shown_ = 1;
    std::size_t keys_shown_ = 0;
    std::size_t microphone_on_ = 0;
};

/// The key map, as a card over the stage.
void show_help(const Style& style, const Rect& stage, const session::Session& session,
               session::Actions& actions);

}  // namespace nimstep::ui
