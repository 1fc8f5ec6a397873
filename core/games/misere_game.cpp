#include "core/games/misere_game.hpp"

namespace nimstep::games {

bool MisereGame::is_won() const {
    const Position sizes = piles().position();
    return table(0).of({sizes.front(), {sizes.begin() + 1, sizes.end()}}) != 0;
}

Solution MisereGame::solve() const {
    if (!is_won()) return {};
    if (is_over()) return {true, 1};
    if (piles().size() > 1) return {true, 1, all_winning_moves().value().front()};
    return {true, 1, change_to(0, table(0).option_down_to(piles()[0], 0))};
}

std::optional<std::vector<Move>> MisereGame::all_winning_moves() const {
    std::vector<Move> moves;
    if (piles().size() == 1) {
        Count most = most_moves_tried;
        const auto options = table(0).options_with(piles()[0], 0, most);
        if (!options) return std::nullopt;
        for (const Option& option : *options) moves.emplace_back(change_to(0, option));
        return moves;
    }
    for (std::size_t i = 0; i < piles().size(); ++i) {
        rule(0).any_option(piles()[i], [&](const Option& option) {
            const Change change = change_to(i, option);
            if (!MisereGame(changed(change).piles(), tables().front()).is_won())
                moves.emplace_back(change);
            return false;
        });
    }
    return moves;
}

SharedGame MisereGame::after(const Move& move) const {
    return std::make_shared<MisereGame>(changed(move.only()).piles(), tables().front());
}

SharedGame MisereGame::with_piles(Piles other) const {
    if (other.size() != 1)
        throw BadInput("Where the last move loses, a game starts from one pile.");
    if (other[0] > table(0).reach()) return nullptr;
    return std::make_shared<MisereGame>(std::move(other), tables().front());
}

}  // namespace nimstep::games
