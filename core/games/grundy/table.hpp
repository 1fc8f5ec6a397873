#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/progress.hpp"
#include "core/games/grundy/rule.hpp"

namespace nimstep::games {

/// A Grundy value in a table. No rule reaches 2^32 within the limits on a table's length.
using Value = std::uint32_t;

/// G(n + length) = G(n) for every n from `start`, the preperiod. Both are the least that hold.
struct Period {
    Count length = 0;
    Count start = 0;

    bool operator==(const Period&) const = default;
};

/// How many values from `period.start` on must be seen to repeat for it to hold for ever; none for
/// a rule that has no such theorem.
std::optional<Count> repeats_needed(const Rule& rule, Period period);

/// The period, if these values of piles 0, 1, 2… prove one.
std::optional<Period> proved_period(const Rule& rule, std::span<const Value> values);

/// Extends the values of piles 0, 1, 2… until there are `count` of them, and says how many moves it
/// tried. It adapts to the values that it is given, so it is fastest when called in stages.
Count extend_values(const Rule& rule, std::vector<Value>& values, std::size_t count,
                    const Progress& progress);

/// No larger pile has its value worked out one pile after another. An octal game that turns out to
/// be slow stops sooner.
Count largest_computed_pile(const Rule& rule);

/// The values of one rule, as far as any table has needed them.
class WorkedValues {
public:
    explicit WorkedValues(Rule rule)
        : rule_(std::move(rule)), limit_(largest_computed_pile(rule_)) {}

    /// Goes on until it has that pile's value, a period, or a reason to stop short.
    void extend_to(Count pile, const Progress& progress);

    const Rule& rule() const { return rule_; }
    const std::vector<Value>& values() const { return values_; }
    const std::optional<Period>& period() const { return period_; }

    /// The last pile that it would work out.
    Count limit() const { return limit_; }

private:
    Rule rule_;
    std::vector<Value> values_;
    std::optional<Period> period_;
    Count limit_;
    Count moves_tried_ = 0;
};

/// When the value of a large pile is worked out.
enum class Work {
    at_once,
    /// When it is first asked for, with no progress shown, and so for one thread only. A rule that
    /// may have a period never waits, since its limit depends on what is found.
    on_demand
};

/// The Grundy values of a rule: worked out as far as they are needed, and no further than it takes
/// to prove a period. Nim and Lasker's Nim have closed forms.
class GrundyTable {
public:
    /// Every table answers the piles up to this one, which is enough to plot and to edit.
    static constexpr Count least_reach = 1023;

    /// Answers every pile up to `upto`, or throws BadInput naming the limit.
    GrundyTable(Rule rule, Count upto, const Progress& progress = {});

    /// The same, sharing its values with other tables. What they have needed makes no difference.
    GrundyTable(std::shared_ptr<WorkedValues> worked, Count upto, const Progress& progress,
                Work work);

    const Rule& rule() const { return worked_->rule(); }
    const std::optional<Period>& period() const { return period_; }
    bool has_closed_form() const;

    /// The largest pile that it answers.
    Count reach() const;

    Count operator[](Count pile) const;

    /// The parts of a split play side by side, so their values XOR.
    Count of(Option option) const { return (*this)[option.first] ^ (*this)[option.second]; }

    /// An option with this value, which must be below the pile's own. By the mex, there is one.
    Option option_down_to(Count pile, Count value) const;

private:
    std::shared_ptr<WorkedValues> worked_;
    Count last_ = 0;  ///< The last pile that it answers without a period.
    std::optional<Period> period_;
};

/// Makes the tables of many positions, and works out no value twice. It is for one thread, and the
/// tables are for any once it has made its last.
class TableMaker {
public:
    explicit(false) TableMaker(Progress progress = {}, Work work = Work::at_once)
        : progress_(std::move(progress)), work_(work) {}

    std::shared_ptr<const GrundyTable> table(const Rule& rule, Count upto) const;

private:
    Progress progress_;
    Work work_;
    mutable std::map<std::string, std::shared_ptr<WorkedValues>> worked_;
};

/// The table's period, if the values of piles 0 to `upto` are enough to prove it.
std::optional<Period> period_proved_by(const GrundyTable& table, Count upto);

}  // namespace nimstep::games
