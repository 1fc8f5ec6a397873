#include "core/games/sum_game.hpp"

#include <algorithm>
#include <map>

#include "core/base/error.hpp"
#include "core/base/wording.hpp"
#include "core/games/nim.hpp"

namespace nimstep::games {

Piles SumGame::values() const {
    Position all(piles().size());
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = table(i)[piles()[i]];
    return Piles(std::move(all));
}

std::optional<std::vector<Change>> SumGame::changes_to(std::size_t pile, Count value) const {
    constexpr std::size_t most_options = 5000;
    std::vector<Change> changes;
    if (rule(pile).kind == Rule::Kind::nim) {
        if (value < piles()[pile]) changes.push_back({pile, value});
        return changes;
    }
    const std::vector<Option> options = rule(pile).options(piles()[pile], most_options);
    if (options.size() == most_options) return std::nullopt;
    for (const Option option : options) {
        if (table(pile).of(option) == value) changes.push_back({pile, option.first, option.second});
    }
    return changes;
}

SumGame SumGame::changed(const Change& change) const {
    const Piles left = piles().with(change.index, change.leaves);
    if (change.split_off == 0) return {left, tables_};
    SumGame next(left.with_another(change.split_off), tables_);
    if (tables_.size() > 1) next.tables_.push_back(tables_[change.index]);
    return next;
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
        const Option option = table(pile).option_down_to(piles()[pile], in_nim->leaves);
        solution.move = Change{pile, option.first, option.second};
    }
    return solution;
}

/// Those that raise a value are among them.
std::optional<std::vector<Move>> SumGame::winning_moves() const {
    constexpr std::size_t most_piles = 64;
    if (piles().size() > most_piles) return std::nullopt;
    const Piles all = values();
    std::vector<Move> moves;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const auto changes = changes_to(i, nim::target(all[i], all.nim_sum()));
        if (!changes) return std::nullopt;
        moves.insert(moves.end(), changes->begin(), changes->end());
    }
    return moves;
}

bool SumGame::is_over() const {
    for (std::size_t i = 0; i < piles().size(); ++i) {
        if (!rule(i).options(piles()[i], 1).empty()) return false;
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
    for (const Option option : rule(place).options(piles()[place], 4))
        moves.emplace_back(Change{place, option.first, option.second});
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
        Count& pile = largest[rules[i].name];
        pile = std::max(pile, rules.size() == 1 ? piles.tallest() : piles[i]);
    }
    SumGame::Tables each;
    std::map<std::string, std::shared_ptr<const GrundyTable>> tables;
    for (const Rule& rule : rules) {
        auto& table = tables[rule.name];
        if (!table) table = maker.table(rule, largest[rule.name]);
        each.push_back(table);
    }
    return {std::move(piles), std::move(each)};
}

}  // namespace nimstep::games
