#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "core/games/opponent.hpp"

namespace nimstep::match {

struct Players {
    games::Opponent opponent = games::Opponent::perfect;
    bool computer_first = false;

    bool operator==(const Players&) const = default;
};

class MatchView;
using ViewMaker = std::unique_ptr<const MatchView> (*)(const games::Game&);

/// A start position and the moves made from it. Turn 0 is the first move.
class Match {
public:
    Match(games::SharedGame start, ViewMaker view_maker, Players players);

    const Players& players() const { return players_; }
    std::size_t length() const { return stages_.size() - 1; }

    /// The game after this many moves.
    const games::SharedGame& after(std::size_t moves) const { return stages_.at(moves)->game; }
    std::unique_ptr<const MatchView> view_after(std::size_t moves) const;
    const games::Solution& solution_after(std::size_t moves) const {
        return stages_.at(moves)->solution;
    }
    bool is_over_after(std::size_t moves) const { return stages_.at(moves)->over; }
    const games::Move& move(std::size_t turn) const {
        return stages_.at(turn + 1)->reached_by.value();
    }

    /// Whether the mover could have won, and after this move cannot.
    bool threw_away_the_win(std::size_t turn) const;

    bool is_computers(std::size_t turn) const;

    /// Of a match that is over: 0 for whoever moved first, or 1.
    std::size_t winner() const;

    bool allows(std::size_t moves, const games::Move& move) const {
        return after(moves)->allows(move);
    }

    /// Without any moves after that many.
    Match up_to(std::size_t moves) const;

    /// Makes a legal move after that many moves, in place of any that followed.
    void play(std::size_t moves, const games::Move& move);

private:
    struct Stage {
        games::SharedGame game;
        std::optional<games::Move> reached_by;
        games::Solution solution;
        bool over;
    };

    void reach(games::SharedGame game, std::optional<games::Move> by);

    ViewMaker view_maker_;
    Players players_;
    std::vector<std::shared_ptr<const Stage>> stages_;
};

}  // namespace nimstep::match
