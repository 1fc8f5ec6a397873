#include "core/games/game.hpp"

namespace nimstep::games {

bool NimGame::is_over() const {
    for (std::size_t i = 0; i < piles.size(); ++i) {
        if (piles[i] > 0) return false;
    }
    return true;
}

bool NimGame::allows(const Move& move) const {
    return move.index < piles.size() && move.leaves < piles[move.index] && move.split_off == 0;
}

const Piles& piles_of(const Game& game) {
    return std::visit([](const auto& kind) -> const Piles& { return kind.piles; }, game);
}

Solution solve(const Game& game) {
    return std::visit([](const auto& kind) { return kind.solve(); }, game);
}

bool is_over(const Game& game) {
    return std::visit([](const auto& kind) { return kind.is_over(); }, game);
}

bool allows(const Game& game, const Move& move) {
    return std::visit([&](const auto& kind) { return kind.allows(move); }, game);
}

Game after(const Game& game, const Move& move) {
    return std::visit([&](const auto& kind) -> Game { return kind.after(move); }, game);
}

Position left_by(const Game& game, const Move& move) {
    if (std::holds_alternative<Chalkboard>(game)) return {};
    return move.split_off == 0 ? Position{move.leaves} : Position{move.leaves, move.split_off};
}

std::optional<Game> with_piles(Game game, const Piles& piles) {
    if (const auto* const sum = std::get_if<SumGame>(&game)) {
        if (sum->tables.size() != 1 && sum->tables.size() != piles.size()) return std::nullopt;
        for (std::size_t i = 0; i < piles.size(); ++i) {
            if (piles[i] > sum->table(i).reach()) return std::nullopt;
        }
    }
    if (auto* const board = std::get_if<Chalkboard>(&game)) board->erased.clear();
    std::visit([&](auto& kind) { kind.piles = piles; }, game);
    return game;
}

std::vector<Rule> rules_of(const Game& game) {
    std::vector<Rule> rules;
    if (const auto* const sum = std::get_if<SumGame>(&game)) {
        for (const auto& table : sum->tables) rules.push_back(table->rule());
    }
    return rules;
}

}  // namespace nimstep::games
