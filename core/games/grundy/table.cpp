#include "core/games/grundy/table.hpp"

#include <algorithm>
#include <limits>

#include "core/base/error.hpp"
#include "core/games/grundy/formula.hpp"
#include "core/games/grundy/misere_search.hpp"
#include "core/games/grundy/rule_text.hpp"

namespace nimstep::games {

namespace {

constexpr Count any_pile = std::numeric_limits<Count>::max();

[[noreturn]] void refuse(const Rule& rule, Count pile, Count limit, std::string_view reason) {
    throw BadInput("a pile of {} is too large under {}: {}, so the limit is {}", pile, rule.name,
                   reason, limit);
}

}  // namespace

GrundyTable::GrundyTable(Rule rule, Count upto, const Progress& progress)
    : GrundyTable(std::make_shared<WorkedValues>(std::move(rule)), upto, progress, Work::at_once) {}

GrundyTable::GrundyTable(std::shared_ptr<WorkedValues> worked, Count upto, const Progress& progress,
                         Work work)
    : worked_(std::move(worked)),
      has_closed_form_(formula::exists_for(rule())),
      last_(std::max(upto, least_reach)) {
    if (has_closed_form_) {
        if (upto > reach()) refuse(rule(), upto, reach(), "its value would need 65 bits");
        period_ = formula::period(rule());
        return;
    }
    if (rule().script) {
        if (upto > worked_->limit())
            refuse(rule(), upto, worked_->limit(), "a script is run for every pile up to it");
        worked_->extend_to(last_, progress);
        last_ = std::max(last_, worked_->extend_while_cheap(progress));
    }
    if (rule().misere && rule().can_split()) {
        search_splits(upto, progress);
    } else if (!rule().script) {
        work_out(upto, progress, work);
    }
}

void GrundyTable::work_out(Count upto, const Progress& progress, Work work) {
    last_ = std::max(upto, WorkedValues::least_reach);
    const bool may_repeat = repeats_needed(rule(), {}).has_value();
    if (!may_repeat && upto > worked_->limit())
        refuse(rule(), upto, worked_->limit(), "no period is known for it");
    worked_->extend_to(may_repeat || work == Work::at_once ? last_ : WorkedValues::least_reach,
                       progress);

    // A longer table may have found a period, which counts here only if these piles prove it too.
    period_ = worked_->period();
    period_ = period_proved_by(*this, last_);
    if (may_repeat && !worked_->period() && upto >= worked_->values().size()) {
        refuse(rule(), upto, worked_->limit(),
               fmt::format("its first {} values prove no period", worked_->values().size()));
    }
}

void GrundyTable::search_splits(Count upto, const Progress& progress) {
    constexpr Count largest_tried = 200;
    if (upto > largest_tried)
        refuse(rule(), upto, largest_tried,
               "where the last move loses, its splits must be searched");
    last_ = std::max(upto, least_reach);
    search_ = std::make_shared<const MisereSearch>(rule(), last_, progress);
}

Count GrundyTable::reach() const {
    if (has_closed_form_) return formula::largest_pile(rule());
    return period_ ? any_pile : last_;
}

Count GrundyTable::operator[](Count pile) const {
    if (has_closed_form_) return formula::value(rule(), pile);
    if (period_ && pile >= worked_->values().size())
        pile = period_->start + (pile - period_->start) % period_->length;
    if (pile > reach()) throw std::out_of_range("that pile is past the table");
    if (search_) return search_->is_won({pile}) ? 1 : 0;
    const std::vector<Value>& values = worked_->values();
    if (pile >= values.size()) worked_->extend_to(last_, {});
    return values.at(static_cast<std::size_t>(pile));
}

Count GrundyTable::of(const Option& option) const {
    if (search_) return search_->is_won(option.parts()) ? 1 : 0;
    Count value = (*this)[option.first];
    for (const Count part : option.split_off) value ^= (*this)[part];
    return value;
}

Option GrundyTable::option_down_to(Count pile, Count value) const {
    if (has_closed_form_) {
        // Only in Lasker's Nim can the pile of that value be larger. Then 1 ^ (4k + 2) serves.
        const std::vector<Option> found = formula::unsplit_options(rule(), pile, value, 1);
        return found.empty() ? Option{pile - 1, {1}} : found.front();
    }
    Option found;
    // Past the period, the splits repeat the values of earlier ones.
    const Count widest = period_ ? period_->start + period_->length : any_pile;
    rule().any_option(
        pile, [&](const Option& option) { return of(found = option) == value; }, widest);
    return found;
}

std::optional<std::vector<Option>> GrundyTable::options_with(Count pile, Count value,
                                                             Count& most) const {
    std::vector<Option> found;
    if (has_closed_form_ && !rule().can_split()) {
        found = formula::unsplit_options(rule(), pile, value, static_cast<std::size_t>(most) + 1);
        if (found.size() > most) return std::nullopt;
        most -= found.size();
        return found;
    }
    const bool gave_up = rule().any_option(pile, [&](const Option& option) {
        if (most == 0) return true;
        --most;
        if (of(option) == value) found.push_back(option);
        return false;
    });
    return gave_up ? std::nullopt : std::optional(std::move(found));
}

std::shared_ptr<const GrundyTable> TableMaker::table(const Rule& rule, Count upto) const {
    std::shared_ptr<WorkedValues>& worked = worked_[rule_text(rule)];
    if (!worked) worked = std::make_shared<WorkedValues>(rule);
    return std::make_shared<const GrundyTable>(worked, upto, progress_, work_);
}

std::optional<Period> period_proved_by(const GrundyTable& table, Count upto) {
    const std::optional<Period>& period = table.period();
    if (!period || table.has_closed_form()) return period;
    const Count repeats = repeats_needed(table.rule(), *period).value_or(0);
    return period->start + period->length + repeats - 1 <= upto ? period : std::nullopt;
}

}  // namespace nimstep::games
