#include "core/match/match.hpp"

#include <utility>

namespace nimstep::match {

using namespace games;

Match::Match(Game start, Players players) : players_(players) { reach(std::move(start), {}); }

void Match::reach(Game game, const Move& by) {
    const Solution solution = solve(game);
    const bool over = is_over(game);
    stages_.push_back(std::make_shared<const Stage>(Stage{std::move(game), by, solution, over}));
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

void Match::play(std::size_t moves, const Move& move) {
    stages_.resize(moves + 1);
    reach(games::after(after(moves), move), move);
}

}  // namespace nimstep::match
