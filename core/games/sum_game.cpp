#include "core/games/sum_game.hpp"

#include <algorithm>
#include <map>

#include "core/base/error.hpp"
#include "core/base/wording.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/games/nim.hpp"

namespace nimstep::games {

namespace {

/// How many options may be tried while a picture is being made.
constexpr Count at_a_glance = 20'000;

}  // namespace

Piles SumGame::values() const {
    Position all(piles().size());
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = table(i)[piles()[i]];
    return Piles(std::move(all));
}

std::optional<std::vector<Change>> SumGame::changes_to(std::size_t pile, Count value) const {
    Count most_tried = at_a_glance;
    const auto options = table(pile).options_with(piles()[pile], value, most_tried);
    if (!options) return std::nullopt;
    std::vector<Change> changes;
    for (const Option& option : *options) changes.push_back(change_to(pile, option));
    return changes;
}

SumGame SumGame::changed(const Change& change) const {
    Piles left = changed_by(change);
    Tables kept = tables_;
    for (const Count part : change.split_off) {
        left = left.with_another(part);
        if (tables_.size() > 1) kept.push_back(tables_[change.index]);
    }
    return {std::move(left), std::move(kept)};
}

std::vector<Rule> SumGame::rules() const {
    std::vector<Rule> all;
    for (const auto& each : tables_) all.push_back(each->rule());
    return all;
}

Solution SumGame::solve() const {
    Solution solution = nim::solve(values());
    if (const auto in_nim = solution.change()) {
        const std::size_t pile = in_nim->index;
        solution.move = change_to(pile, table(pile).option_down_to(piles()[pile], in_nim->leaves));
    }
    return solution;
}

std::optional<std::vector<Move>> SumGame::winning_moves() const {
    constexpr std::size_t most_piles = 64;
    return piles().size() <= most_piles ? moves_to_zero(at_a_glance) : std::nullopt;
}

std::optional<std::vector<Move>> SumGame::all_winning_moves() const {
    return moves_to_zero(most_moves_tried);
}

/// Those that raise a value are among them.
std::optional<std::vector<Move>> SumGame::moves_to_zero(Count most_tried) const {
    const Piles all = values();
    const Count nim_sum = all.nim_sum();
    std::vector<Move> moves;
    for (std::size_t i = 0; nim_sum != 0 && i < all.size(); ++i) {
        const auto options =
            table(i).options_with(piles()[i], nim::target(all[i], nim_sum), most_tried);
        if (!options) return std::nullopt;
        for (const Option& option : *options) moves.emplace_back(change_to(i, option));
    }
    return moves;
}

bool SumGame::is_over() const {
    for (std::size_t i = 0; i < piles().size(); ++i) {
        if (rule(i).has_move(piles()[i])) return false;
    }
    return true;
}

bool SumGame::allows(const Move& move) const {
    if (move.changes.size() != 1) return false;
    const auto [pile, leaves, split_off] = move.only();
    return pile < piles().size() && rule(pile).allows(piles()[pile], {leaves, split_off});
}

SharedGame SumGame::after(const Move& move) const {
    return std::make_shared<SumGame>(changed(move.only()));
}

std::vector<Move> SumGame::gentle_moves(std::size_t place) const {
    std::vector<Move> moves;
    for (const Option& option : rule(place).options(piles()[place], 4))
        moves.emplace_back(change_to(place, option));
    return moves;
}

Ease SumGame::ease() const { return nim::ease(values()); }

SharedGame SumGame::with_piles(Piles other) const {
    if (tables_.size() != 1 && tables_.size() != other.size()) return nullptr;
    for (std::size_t i = 0; i < other.size(); ++i) {
        if (other[i] > table(i).reach()) return nullptr;
    }
    return std::make_shared<SumGame>(std::move(other), tables_);
}

/// Where each pile has a rule of its own, that is added or removed with it.
SharedGame SumGame::edited(const Edit& edit) const {
    if (tables_.size() == 1) return Game::edited(edit);
    SumGame ruled = *this;
    Tables& kept = ruled.tables_;
    if (std::holds_alternative<edit::AddPile>(edit)) kept.push_back(tables_.back());
    if (const auto* const remove = std::get_if<edit::RemovePile>(&edit))
        kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(remove->pile));
    return ruled.Game::edited(edit);
}

SumGame sum_game(Piles piles, std::span<const Rule> rules, const TableMaker& maker) {
    if (rules.empty() || (rules.size() != 1 && rules.size() != piles.size())) {
        throw BadInput("there are {} for {}; give one rule for all, or one for each",
                       counted(rules.size(), "rule"), counted(piles.size(), "pile"));
    }
    std::map<std::string, Count> largest;
    for (std::size_t i = 0; i < rules.size(); ++i) {
        Count& pile = largest[rule_text(rules[i])];
        pile = std::max(pile, rules.size() == 1 ? piles.tallest() : piles[i]);
    }
    SumGame::Tables each;
    std::map<std::string, std::shared_ptr<const GrundyTable>> tables;
    for (const Rule& rule : rules) {
        const std::string text = rule_text(rule);
        auto& table = tables[text];
        if (!table) table = maker.table(rule, largest[text]);
        each.push_back(table);
    }
    return {std::move(piles), std::move(each)};
}

}  // namespace nimstep::games
