#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/session/background_task.hpp"
#include "app/session/rule_problem.hpp"
#include "app/ui/dialogs/scatter.hpp"
#include "app/ui/widgets/style.hpp"

namespace nimstep::ui {

/// A rule's Grundy values, to zoom and pan. It works out more of them, on another thread, when
/// they come into view.
class ValuePlot {
public:
    using Table = std::shared_ptr<const games::GrundyTable>;

    /// `known` is a table of that rule to start from, or null.
    void set_rule(const games::Rule& rule, Table known);

    /// It takes the keys only while it is `focused`. True when it is clicked.
    bool show(const Style& style, Rect area, bool focused, Time now);

    /// Whether it has more to show soon, with no input.
    bool is_working() const { return worker_.busy() || is_behind_; }

    /// Whether it is adding to the values that it shows; `cancel` stops that until it is moved.
    bool is_extending() const { return table_ && worker_.busy(); }
    void cancel();

    /// The piles in view or the one pointed at, and what is known of the period.
    std::string caption() const;
    /// What its values suggest, if no period is proved.
    const std::string& guesses() const { return guesses_; }
    /// Why the rule has no values at all.
    const std::optional<session::RuleProblem>& problem() const { return problem_; }

private:
    Count limit() const;
    void move_to(PileRange range);
    void ask_for_values();
    void take_values(Time wait);
    void use_keys();
    void use_mouse(const Rect& box);
    void refresh(const Style& style, const Rect& box, Time now);
    void show_heading(const Style& style, Rect row);
    void show_table(const Style& style, Rect area) const;
    void keep(Table table);
    std::string finding() const;

    games::Rule rule_;
    Table table_;
    Count asked_for_ = 0;  ///< The last pile of the table that is being worked out.
    std::string stopped_;  ///< Why the values in view are not coming.
    std::string guesses_;
    std::optional<session::RuleProblem> problem_;
    PileRange range_;
    PileRange grabbed_;  ///< The range when the mouse button went down.
    std::optional<Count> pointed_;
    std::optional<Scatter> scatter_;
    Time scattered_at_{};
    bool is_behind_ = false;
    session::BackgroundTask<Table> worker_;
};

}  // namespace nimstep::ui
