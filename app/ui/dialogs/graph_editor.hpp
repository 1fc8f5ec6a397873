#pragma once

#include "app/session/background_task.hpp"
#include "app/session/graph_preview.hpp"
#include "app/session/modal.hpp"
#include "app/session/rule_problem.hpp"
#include "app/ui/dialogs/dialog.hpp"
#include "app/ui/widgets/code_box.hpp"

namespace nimstep::ui {

/// The dialog in which a graph is typed, as its arrows or as a script, beside its solution.
class GraphEditor {
public:
    /// As for a RuleEditor.
    GraphEditor(const session::modal::Rule& about, std::string& draft);

    Verdict show(const Style& style, Time now);
    /// Only once it is accepted.
    session::PositionRequest request() const { return preview_.value().request; }
    bool is_working() const { return worker_.busy(); }
    std::string status() const;

private:
    enum class Row { ending, presets, text, start };

    void use_keys();
    void choose(std::size_t preset);
    void follow_typing();
    void take_preview(Time wait);
    void show_content(const Style& style, Rect area);
    void show_findings(const Style& style, Rect area) const;

    const lessons::Lesson* lesson_;
    std::string* draft_;
    std::vector<session::RulePreset> presets_;  ///< Each keeps what has been typed into it.
    std::size_t chosen_ = 0;
    bool misere_ = false;
    Row row_ = Row::text;
    CodeBox box_;
    TextField start_;
    std::optional<session::GraphPreview> preview_;
    std::optional<session::RuleProblem> problem_;
    bool is_accepted_ = false;  ///< While the work is still under way.
    session::BackgroundTask<session::GraphPreview> worker_;
};

}  // namespace nimstep::ui
