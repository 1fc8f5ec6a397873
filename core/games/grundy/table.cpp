#include "core/games/grundy/table.hpp"

#include <algorithm>
#include <limits>

#include "core/base/error.hpp"
#include "core/games/grundy/sparse_space.hpp"

namespace nimstep::games {

std::optional<Count> repeats_needed(const Rule& rule, Period period) {
    // A value depends only on the window of values that the largest move spans.
    if (rule.kind == Rule::Kind::subtraction) return rule.takes.back();
    if (rule.kind != Rule::Kind::octal) return std::nullopt;
    // Guy and Smith (1956): with at most t stones taken, it is enough that G(n + p) = G(n) for
    // n0 <= n < 2 n0 + p + t. Their n0 is at least 1, since a part of a split is never empty.
    const Count from = std::max<Count>(period.start, 1);
    return 2 * from + period.length + (rule.digits.size() - 1) - period.start;
}

std::optional<Period> proved_period(const Rule& rule, std::span<const Value> values) {
    if (!repeats_needed(rule, {})) return std::nullopt;
    const std::size_t count = values.size();
    const auto from_end = [&](std::size_t i) { return values[count - 1 - i]; };

    // The Z algorithm, from the end: repeats[p] is how many of the last values equal those p
    // before them. A proved period is a multiple of the least, which is then proved first.
    std::vector<std::uint32_t> repeats(count);
    std::size_t left = 0;
    std::size_t right = 0;
    for (std::size_t p = 1; p < count; ++p) {
        std::size_t run = p < right ? std::min<std::size_t>(right - p, repeats[p - left]) : 0;
        while (p + run < count && from_end(run) == from_end(p + run)) ++run;
        repeats[p] = static_cast<std::uint32_t>(run);
        if (p + run > right) {
            left = p;
            right = p + run;
        }
        const Period period{p, count - p - run};
        if (run >= *repeats_needed(rule, period)) return period;
    }
    return std::nullopt;
}

namespace {

/// The smallest value that no option has.
inline Count mex(std::span<const Count> values) {
    // Among k + 1 candidates, k values must miss one.
    std::vector<char> seen(values.size() + 1);
    for (const Count value : values) {
        if (value < seen.size()) seen[value] = 1;
    }
    return std::ranges::find(seen, 0) - seen.begin();
}

/// Appends the value of the next pile, under a rule that does not split. Says how many moves it
/// has.
Count extend_by_mex(const Rule& rule, std::vector<Value>& values, std::vector<Count>& reached) {
    reached.clear();
    rule.any_option(values.size(), [&](Option option) {
        reached.push_back(values[option.first]);
        return false;
    });
    values.push_back(static_cast<Value>(mex(reached)));
    return reached.size();
}

}  // namespace

Count extend_values(const Rule& rule, std::vector<Value>& values, std::size_t count,
                    const Progress& progress) {
    const auto repeat = [&](auto extend) {
        Count tried = 0;
        while (values.size() < count) {
            if (values.size() % 256 == 0)
                progress.report(static_cast<double>(values.size()) / static_cast<double>(count));
            tried += extend();
        }
        return tried;
    };
    if (rule.can_split()) {
        SparseSpace space(rule, values);
        return repeat([&] { return space.extend(); });
    }
    std::vector<Count> reached;
    return repeat([&] { return extend_by_mex(rule, values, reached); });
}

Count largest_computed_pile(const Rule& rule) {
    constexpr Count most_piles = 5'000'000;
    constexpr Count most_subtractions = 500'000'000;
    if (rule.kind == Rule::Kind::squares) return 1'000'000;
    if (rule.kind != Rule::Kind::subtraction) return most_piles;
    return std::min(most_piles, most_subtractions / rule.takes.size());
}

namespace {

constexpr Count largest_pile = std::numeric_limits<Count>::max();

// Octal games differ a thousandfold in what a pile costs, and only a trial tells. The limit is a
// multiple of the piles that it covers: at worst the work grows as the square of that multiple.
constexpr Count trial_moves = 2'000'000'000;
constexpr Count reach_past_trial = 5;

/// 0, 1, 2, 4, 3, 5, 6, 8, 7…: each 4k + 3 changes places with 4k + 4 (Sprague). So it is its own
/// inverse.
Count lasker_value(Count pile) {
    if (pile % 4 == 3) return pile + 1;
    return pile % 4 == 0 && pile > 0 ? pile - 1 : pile;
}

[[noreturn]] void refuse(const Rule& rule, Count pile, Count limit, std::string_view reason) {
    throw BadInput("a pile of {} is too large under {}: {}, so the limit is {}", pile, rule.name,
                   reason, limit);
}

}  // namespace

void WorkedValues::extend_to(Count pile, const Progress& progress) {
    const Count wanted = std::min(pile, limit_) + 1;
    while (values_.size() < wanted && !period_) {
        // A quarter more at a time stops soon after a period is proved, and looks for one seldom.
        const Count count =
            std::min(wanted, std::max<Count>(values_.size() * 5 / 4, GrundyTable::least_reach + 1));
        const double share = static_cast<double>(count) / static_cast<double>(wanted);
        moves_tried_ +=
            extend_values(rule_, values_, count,
                          {progress.stop, [&](double done) { progress.report(done * share); }});
        period_ = proved_period(rule_, values_);
        if (rule_.kind == Rule::Kind::octal && moves_tried_ >= trial_moves) {
            limit_ = std::min(limit_, count * reach_past_trial);
            if (pile > limit_) break;
        }
    }
}

GrundyTable::GrundyTable(Rule rule, Count upto, const Progress& progress)
    : GrundyTable(std::make_shared<WorkedValues>(std::move(rule)), upto, progress, Work::at_once) {}

GrundyTable::GrundyTable(std::shared_ptr<WorkedValues> worked, Count upto, const Progress& progress,
                         Work work)
    : worked_(std::move(worked)), last_(std::max(upto, least_reach)) {
    if (has_closed_form()) {
        if (upto > reach()) refuse(rule(), upto, reach(), "its value would need 65 bits");
        return;
    }
    const bool may_repeat = repeats_needed(rule(), {}).has_value();
    if (!may_repeat && upto > worked_->limit())
        refuse(rule(), upto, worked_->limit(), "no period is known for it");
    worked_->extend_to(may_repeat || work == Work::at_once ? last_ : least_reach, progress);
    // A longer table may have found a period, which counts here only if these piles prove it too.
    period_ = worked_->period();
    period_ = period_proved_by(*this, last_);
    if (may_repeat && !worked_->period() && upto >= worked_->values().size()) {
        refuse(rule(), upto, worked_->limit(),
               fmt::format("its first {} values prove no period", worked_->values().size()));
    }
}

bool GrundyTable::has_closed_form() const {
    return rule().kind == Rule::Kind::nim || rule().kind == Rule::Kind::lasker;
}

Count GrundyTable::reach() const {
    if (rule().kind == Rule::Kind::lasker) return largest_pile - 1;
    return period_ || has_closed_form() ? largest_pile : last_;
}

Count GrundyTable::operator[](Count pile) const {
    if (rule().kind == Rule::Kind::nim) return pile;
    if (rule().kind == Rule::Kind::lasker) return lasker_value(pile);
    if (period_ && pile >= worked_->values().size())
        pile = period_->start + (pile - period_->start) % period_->length;
    if (pile > reach()) throw std::out_of_range("that pile is past the table");
    const std::vector<Value>& values = worked_->values();
    if (pile >= values.size()) worked_->extend_to(last_, {});
    return values.at(static_cast<std::size_t>(pile));
}

Option GrundyTable::option_down_to(Count pile, Count value) const {
    if (has_closed_form()) {
        // Only in Lasker's Nim can the pile of that value be larger. Then 1 ^ (4k + 2) serves.
        const Count same = (*this)[value];
        return same < pile ? Option{same} : Option{pile - 1, 1};
    }
    Option found;
    // Past the period, the splits repeat the values of earlier ones.
    const Count widest = period_ ? period_->start + period_->length : largest_pile;
    rule().any_option(
        pile, [&](Option option) { return of(found = option) == value; }, widest);
    return found;
}

std::shared_ptr<const GrundyTable> TableMaker::table(const Rule& rule, Count upto) const {
    std::shared_ptr<WorkedValues>& worked = worked_[rule.name];
    if (!worked) worked = std::make_shared<WorkedValues>(rule);
    return std::make_shared<const GrundyTable>(worked, upto, progress_, work_);
}

std::optional<Period> period_proved_by(const GrundyTable& table, Count upto) {
    const std::optional<Period>& period = table.period();
    if (!period) return std::nullopt;
    const Count repeats = repeats_needed(table.rule(), *period).value_or(0);
    return period->start + period->length + repeats - 1 <= upto ? period : std::nullopt;
}

}  // namespace nimstep::games
