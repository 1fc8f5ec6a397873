#include "core/games/sum_game.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/wording.hpp"
#include "core/games/nim.hpp"

namespace nimstep::games {

Piles SumGame::values() const {
    Position all(piles.size());
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = table(i)[piles[i]];
    return Piles(std::move(all));
}

Solution SumGame::solve() const {
    Solution solution = nim::solve(values());
    if (auto& move = solution.move) {
        const Option option = table(move->index).option_down_to(piles[move->index], move->leaves);
        move = Move{move->index, option.first, option.second};
    }
    return solution;
}

bool SumGame::is_over() const {
    for (std::size_t i = 0; i < piles.size(); ++i) {
        if (!rule(i).options(piles[i], 1).empty()) return false;
    }
    return true;
}

bool SumGame::allows(const Move& move) const {
    return move.index < piles.size() &&
           rule(move.index).allows(piles[move.index], {move.leaves, move.split_off});
}

SumGame SumGame::after(const Move& move) const {
    SumGame next{piles.with(move.index, move.leaves), tables};
    if (move.split_off == 0) return next;
    next.piles = next.piles.with_another(move.split_off);
    if (tables.size() > 1) next.tables.push_back(tables[move.index]);
    return next;
}

SumGame sum_game(Piles piles, std::span<const Rule> rules, const Progress& progress) {
    if (rules.empty() || (rules.size() != 1 && rules.size() != piles.size())) {
        throw BadInput("there are {} for {}; give one rule for all, or one for each",
                       counted(rules.size(), "rule"), counted(piles.size(), "pile"));
    }
    std::map<std::string, Count> largest;
    for (std::size_t i = 0; i < rules.size(); ++i) {
        Count& pile = largest[rules[i].name];
        pile = std::max(pile, rules.size() == 1 ? piles.tallest() : piles[i]);
    }
    SumGame game{std::move(piles)};
    std::map<std::string, std::shared_ptr<const GrundyTable>> tables;
    for (const Rule& rule : rules) {
        auto& table = tables[rule.name];
        if (!table) table = std::make_shared<const GrundyTable>(rule, largest[rule.name], progress);
        game.tables.push_back(table);
    }
    return game;
}

}  // namespace nimstep::games
