#include "core/games/grundy/worked_values.hpp"

#include <algorithm>

#include "core/games/grundy/mex.hpp"
#include "core/games/grundy/scripted_options.hpp"
#include "core/games/grundy/sparse_space.hpp"
#include "core/games/grundy/subtraction_window.hpp"

namespace nimstep::games {

namespace {

// Octal games differ a thousandfold in what a pile costs, and only a trial tells. The limit is a
// multiple of the piles that it covers: at worst the work grows as the square of that multiple.
constexpr Count trial_moves = 2'000'000'000;
constexpr Count reach_past_trial = 5;

/// Of a script's limits: what it may use on piles that nobody has asked for.
constexpr double cheap_share = 0.02;

/// Appends the value of the next pile, by looking at each of its options, and says how many.
Count extend_by_mex(const Rule& rule, std::vector<Value>& values, std::vector<Value>& reached,
                    Mex& mex) {
    reached.clear();
    rule.any_option(values.size(), [&](const Option& option) {
        Value value = values[static_cast<std::size_t>(option.first)];
        for (const Count part : option.split_off) value ^= values[static_cast<std::size_t>(part)];
        reached.push_back(value);
        return false;
    });
    mex.begin(reached.size());
    for (const Value value : reached) mex.see(value);
    const auto gap = static_cast<Value>(mex.first_gap());
    values.push_back(rule.misere ? Value{reached.empty() || gap > 0} : gap);
    return reached.size();
}

/// Extends the values until there are `count` of them, and says how many moves it tried. It adapts
/// to the values that it is given, so it is fastest when called in stages.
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
    if (rule.kind == Rule::Kind::subtraction) {
        SubtractionWindow window(rule, values);
        return repeat([&] { return window.extend(); });
    }
    std::vector<Value> reached;
    Mex mex;
    return repeat([&] { return extend_by_mex(rule, values, reached, mex); });
}

}  // namespace

Count largest_computed_pile(const Rule& rule) {
    constexpr Count most_piles = 5'000'000;
    constexpr Count most_subtractions = 500'000'000;
    if (rule.kind == Rule::Kind::squares) return 1'000'000;
    if (rule.kind == Rule::Kind::script) return ScriptedOptions::largest_pile;
    if (rule.kind != Rule::Kind::subtraction) return most_piles;
    return std::min<Count>(most_piles, most_subtractions / rule.takes.size());
}

WorkedValues::WorkedValues(Rule rule)
    : rule_(std::move(rule)), limit_(largest_computed_pile(rule_)) {
    if (!rule_.is_for_a_pile())
        throw BadInput("{} has no options(n) for a pile; it is for the lesson graph", rule_.name);
    if (rule_.script) rule_.scripted = scripted_ = std::make_shared<ScriptedOptions>(rule_.script);
}

void WorkedValues::extend_to(Count pile, const Progress& progress) {
    if (scripted_) return extend_by_script(std::min(pile, limit_), progress);
    const Count wanted = std::min(pile, limit_) + 1;
    while (values_.size() < wanted && !period_) {
        // A quarter more at a time stops soon after a period is proved, and looks for one seldom.
        const Count count =
            std::min(wanted, std::max<Count>(values_.size() * 5 / 4, least_reach + 1));
        const double share = static_cast<double>(count) / static_cast<double>(wanted);
        moves_tried_ +=
            extend_values(rule_, values_, as_index(count),
                          {progress.stop, [&](double done) { progress.report(done * share); }});
        period_ = proved_period(rule_, values_);
        if (rule_.kind == Rule::Kind::octal && moves_tried_ >= trial_moves) {
            limit_ = std::min(limit_, count * reach_past_trial);
            if (pile > limit_) break;
        }
    }
}

void WorkedValues::add_scripted_value(const Progress& progress) {
    scripted_->list_next(progress);
    std::vector<Value> reached;
    Mex mex;
    extend_by_mex(rule_, values_, reached, mex);
    if (scripted_->share_used() <= cheap_share) last_cheap_ = values_.size() - 1;
}

void WorkedValues::extend_by_script(Count pile, const Progress& progress) {
    while (values_.size() <= pile) {
        const double done = static_cast<double>(values_.size()) / static_cast<double>(pile + 1);
        if (values_.size() % 64 == 0) progress.report(done);
        // Later piles are hardly ever cheaper, so there is no need to wait for the limit itself.
        if (const double used = scripted_->share_used(); used > 2 * cheap_share && used > done) {
            throw ScriptLimit(
                rule_.script->name(), {},
                fmt::format("a pile of {} is too large: those up to {} have used {:.0f}% of the "
                            "limit on instructions and options",
                            pile, values_.size() - 1, 100 * used));
        }
        add_scripted_value(progress);
    }
}

Count WorkedValues::extend_while_cheap(const Progress& progress) {
    try {
        while (values_.size() <= least_reach && last_cheap_ + 1 == values_.size() &&
               !has_met_a_limit_)
            add_scripted_value(progress);
    } catch (const ScriptLimit&) {
        has_met_a_limit_ = true;  // It is met again, and told, if that pile is ever asked for.
    }
    return std::min(last_cheap_, least_reach);
}

}  // namespace nimstep::games
