#include "core/match/match.hpp"

#include <utility>

#include "core/match/match_view.hpp"

namespace nimstep::match {
using namespace games;

Match::Match(SharedGame start, ViewMaker view_maker, Players players)
    : view_maker_(view_maker), players_(players) {
    reach(std::move(start), std::nullopt);
}

void Match::reach(SharedGame game, std::optional<Move> by) {
    const Solution solution = game->solve();
    const bool over = game->is_over();
    stages_.push_back(
        std::make_shared<const Stage>(Stage{std::move(game), std::move(by), solution, over}));
}

std::unique_ptr<const MatchView> Match::view_after(std::size_t moves) const {
    return view_maker_(*after(moves));
}

bool Match::threw_away_the_win(std::size_t turn) const {
    return solution_after(turn).first_player_wins && solution_after(turn + 1).first_player_wins;
}

bool Match::is_computers(std::size_t turn) const {
    return players_.opponent != Opponent::person && (turn % 2 == 0) == players_.computer_first;
}

std::size_t Match::winner() const {
    const std::size_t to_move = length() % 2;
    return solution_after(length()).first_player_wins ? to_move : 1 - to_move;
}

Match Match::up_to(std::size_t moves) const {
    Match shorter = *this;
    shorter.stages_.resize(moves + 1);
    return shorter;
}

void Match::play(std::size_t moves, const Move& move) {
    stages_.resize(moves + 1);
    reach(after(moves)->after(move), move);
}

}  // namespace nimstep::match
