#include "core/games/grundy/table.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/base/error.hpp"
#include "core/games/grundy/values.hpp"

namespace nimstep::games {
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

GrundyTable::GrundyTable(Rule rule, Count upto, const Progress& progress) : rule_(std::move(rule)) {
    if (has_closed_form()) {
        if (upto > reach()) refuse(rule_, upto, reach(), "its value would need 65 bits");
        return;
    }
    Count limit = largest_computed_pile(rule_);
    if (upto > limit && !repeats_needed(rule_, {}))
        refuse(rule_, upto, limit, "no period is known for it");

    const Count wanted = std::min(std::max(upto, least_reach), limit) + 1;
    Count tried = 0;
    while (values_.size() < wanted && !period_) {
        // A quarter more at a time stops soon after a period is proved, and looks for one seldom.
        const Count count =
            std::min(wanted, std::max<Count>(values_.size() * 5 / 4, least_reach + 1));
        const double share = static_cast<double>(count) / static_cast<double>(wanted);
        tried +=
            extend_values(rule_, values_, count,
                          {progress.stop, [&](double done) { progress.report(done * share); }});
        period_ = proved_period(rule_, values_);
        if (rule_.kind == Rule::Kind::octal && tried >= trial_moves) {
            limit = std::min(limit, count * reach_past_trial);
            if (upto > limit) break;
        }
    }
    if (upto > reach()) {
        refuse(rule_, upto, limit,
               fmt::format("its first {} values prove no period", values_.size()));
    }
}

bool GrundyTable::has_closed_form() const {
    return rule_.kind == Rule::Kind::nim || rule_.kind == Rule::Kind::lasker;
}

Count GrundyTable::reach() const {
    if (rule_.kind == Rule::Kind::lasker) return largest_pile - 1;
    return period_ || has_closed_form() ? largest_pile : values_.size() - 1;
}

Count GrundyTable::operator[](Count pile) const {
    if (rule_.kind == Rule::Kind::nim) return pile;
    if (rule_.kind == Rule::Kind::lasker) return lasker_value(pile);
    if (period_ && pile >= values_.size())
        pile = period_->start + (pile - period_->start) % period_->length;
    return values_.at(pile);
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
    rule_.any_option(
        pile, [&](Option option) { return of(found = option) == value; }, widest);
    return found;
}

std::optional<Period> period_proved_by(const GrundyTable& table, Count upto) {
    const std::optional<Period>& period = table.period();
    if (!period) return std::nullopt;
    const Count repeats = repeats_needed(table.rule(), *period).value_or(0);
    return period->start + period->length + repeats - 1 <= upto ? period : std::nullopt;
}

}  // namespace nimstep::games
