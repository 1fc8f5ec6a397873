#include "core/games/grundy/subtraction_window.hpp"

#include <utility>

namespace nimstep::games {

SubtractionWindow::SubtractionWindow(const Rule& rule, std::vector<std::uint32_t>& values)
    : rule_(&rule), values_(&values) {
    if (values.empty()) return;
    rule.any_option(values.size() - 1, [&](const Option& option) {
        add(values[static_cast<std::size_t>(option.first)]);
        return false;
    });
}

Count SubtractionWindow::extend() {
    std::vector<std::uint32_t>& values = *values_;
    const Count pile = values.size();
    for (const auto& [least, most] : rule_->takes) {
        if (least > pile) break;
        add(values[static_cast<std::size_t>(pile - least)]);
        if (most < pile) remove(values[static_cast<std::size_t>(pile - most - 1)]);
    }
    const std::uint32_t gap = first_gap();
    const bool is_stuck = pile < rule_->takes.front().least;
    values.push_back(rule_->misere ? (is_stuck || gap > 0 ? 1 : 0) : gap);
    return rule_->takes.size();
}

void SubtractionWindow::add(std::uint32_t value) {
    while (counts_.size() <= value) {
        gaps_.push(static_cast<std::uint32_t>(counts_.size()));
        counts_.push_back(0);
        is_queued_.push_back(1);
    }
    ++counts_[value];
}

void SubtractionWindow::remove(std::uint32_t value) {
    if (--counts_[value] == 0 && std::exchange(is_queued_[value], 1) == 0) gaps_.push(value);
}

std::uint32_t SubtractionWindow::first_gap() {
    for (; !gaps_.empty() && counts_[gaps_.top()] > 0; gaps_.pop()) is_queued_[gaps_.top()] = 0;
    return gaps_.empty() ? static_cast<std::uint32_t>(counts_.size()) : gaps_.top();
}

}  // namespace nimstep::games
