#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/base/progress.hpp"
#include "core/games/grundy/period.hpp"

namespace nimstep::games {

/// No larger pile has its value worked out one pile after another. An octal game or a script that
/// turns out to be slow stops sooner.
Count largest_computed_pile(const Rule& rule);

/// The values of one rule, as far as any table has needed them. Where the last move loses, they
/// are only 0 for lost and 1 for won, and mean nothing if a pile can split.
class WorkedValues {
public:
    /// It goes at least this far at a time, which is enough to plot and to edit.
    static constexpr Count least_reach = 1023;

    explicit WorkedValues(Rule rule);

    /// Goes on until it has that pile's value, a period, or a reason to stop short. A script's
    /// faults, and its limits, are thrown as RuleError.
    void extend_to(Count pile, const Progress& progress);

    /// Of a script: goes on towards `least_reach` for as long as that is quick, and says how far.
    Count extend_while_cheap(const Progress& progress);

    const Rule& rule() const { return rule_; }
    const std::vector<Value>& values() const { return values_; }
    const std::optional<Period>& period() const { return period_; }
    /// The last pile that it would work out.
    Count limit() const { return limit_; }

private:
    void extend_by_script(Count pile, const Progress& progress);
    void add_scripted_value(const Progress& progress);

    Rule rule_;
    std::shared_ptr<ScriptedOptions> scripted_;
    std::vector<Value> values_;
    std::optional<Period> period_;
    Count limit_;
    Count moves_tried_ = 0;
    Count last_cheap_ = 0;
    bool has_met_a_limit_ = false;
};

}  // namespace nimstep::games
