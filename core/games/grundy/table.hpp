#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "core/games/grundy/worked_values.hpp"

namespace nimstep::games {

class MisereSearch;

/// When the value of a large pile is worked out.
enum class Work {
    at_once,
    /// When it is first asked for, with no progress shown, and so for one thread only. A script, or
    /// a rule that may have a period, never waits, since its limit depends on what is found.
    on_demand
};

/// The Grundy values of a rule: by a formula, or worked out as far as they are needed, and no
/// further than it takes to prove a period. Where the last move loses there are no such values, and
/// it has 0 for a lost pile and 1 for a won one.
class GrundyTable {
public:
    /// Every table answers the piles up to this one, which a lesson needs. Unless they are slow to
    /// work out, it goes on to `WorkedValues::least_reach`.
    static constexpr Count least_reach = 24;

    /// Answers every pile up to `upto`, or throws BadInput naming the limit.
    GrundyTable(Rule rule, Count upto, const Progress& progress = {});

    /// The same, sharing its values with other tables. What they have needed makes no difference.
    GrundyTable(std::shared_ptr<WorkedValues> worked, Count upto, const Progress& progress,
                Work work);

    const Rule& rule() const { return worked_->rule(); }
    const std::optional<Period>& period() const { return period_; }
    bool has_closed_form() const { return has_closed_form_; }

    /// The largest pile that it answers.
    Count reach() const;

    Count operator[](Count pile) const;

    /// The parts of a split play side by side, so their values XOR.
    Count of(const Option& option) const;

    /// An option with this value, which must be below the pile's own. By the mex, there is one,
    /// unless the pile is won by having no move.
    Option option_down_to(Count pile, Count value) const;

    /// All those with this value; none if that takes trying more than `most` options, which is
    /// lowered by the number tried.
    std::optional<std::vector<Option>> options_with(Count pile, Count value, Count& most) const;

private:
    void work_out(Count upto, const Progress& progress, Work work);
    void search_splits(Count upto, const Progress& progress);

    std::shared_ptr<WorkedValues> worked_;
    bool has_closed_form_;
    Count last_ = 0;  ///< The last pile that it answers without a period.
    std::optional<Period> period_;
    std::shared_ptr<const MisereSearch> search_;
};

/// Makes the tables of many positions, and works out no value twice. It is for one thread, and the
/// tables are for any once it has made its last.
class TableMaker {
public:
    explicit(false) TableMaker(Progress progress = {}, Work work = Work::at_once)
        : progress_(std::move(progress)), work_(work) {}

    std::shared_ptr<const GrundyTable> table(const Rule& rule, Count upto) const;
    const Progress& progress() const { return progress_; }

private:
    Progress progress_;
    Work work_;
    mutable std::map<std::string, std::shared_ptr<WorkedValues>> worked_;
};

/// The table's period, if the values of piles 0 to `upto` are enough to prove it.
std::optional<Period> period_proved_by(const GrundyTable& table, Count upto);

}  // namespace nimstep::games
