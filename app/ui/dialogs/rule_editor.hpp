#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "app/session/position_loader.hpp"
#include "app/ui/dialogs/dialog.hpp"
#include "app/ui/dialogs/value_plot.hpp"

namespace nimstep::ui {

/// The dialog in which the rules of a lesson are chosen, over a plot of their values. As in a Form,
/// Up and Down move between the rows, and Left and Right choose.
class RuleEditor {
public:
    /// Its lesson must take rules.
    explicit RuleEditor(deck::OpenLesson opened);

    /// It is accepted only while the field holds a good rule.
    Verdict show(const Style& style, Time now);

    /// The lesson's piles, under the rules chosen.
    session::PositionRequest request() const;

    bool is_working() const { return plot_.is_working(); }

    /// What it says of the rule and of the plot, for the window's title.
    std::string status() const;

private:
    enum class Row { scope, pile, presets, field, plot };

    std::vector<Row> rows() const;
    void use_keys();
    void choose_pile(std::size_t pile);
    void choose(games::Rule rule);
    void keep(games::Rule rule);
    void read_field();
    std::string meaning() const;

    void draw_label(const Style& style, Rect& line, Row row, std::string_view label) const;
    void show_scope(const Style& style, Rect line);
    void show_piles(const Style& style, Rect line);
    void show_presets(const Style& style, Rect line);
    void show_field(const Style& style, Rect area);

    deck::OpenLesson opened_;
    std::vector<games::Rule> presets_;
    std::vector<games::Rule>
        rules_;  ///< One a pile where that is offered, even while one serves for all.
    bool one_each_ = false;
    std::size_t pile_ = 0;  ///< Whose rule is in the field.
    Row row_ = Row::field;
    TextField field_;
    std::string error_;
    ValuePlot plot_;
};

}  // namespace nimstep::ui
