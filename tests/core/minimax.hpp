#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <vector>

#include "core/games/game.hpp"

namespace nimstep::test {

enum class LastStone { wins, loses };

/// Nim by search, from the rules alone: the oracle for solvers that use XOR.
class Minimax {
public:
    explicit Minimax(LastStone ending = LastStone::wins) : ending_(ending) {}

    bool first_player_wins(const Position& piles) {
        if (std::ranges::all_of(piles, [](Count pile) { return pile == 0; })) {
            return ending_ == LastStone::loses;
        }
        if (const auto known = wins_.find(piles); known != wins_.end()) return known->second;
        const bool wins = !winning_moves(piles).empty();
        wins_.emplace(piles, wins);
        return wins;
    }

    /// In order of pile, then of what is left.
    std::vector<games::Change> winning_moves(const Position& piles) {
        std::vector<games::Change> moves;
        for (std::size_t i = 0; i < piles.size(); ++i) {
            Position after = piles;
            for (after[i] = 0; after[i] < piles[i]; ++after[i]) {
                if (!first_player_wins(after)) moves.push_back({i, after[i]});
            }
        }
        return moves;
    }

private:
    LastStone ending_;
    std::map<Position, bool> wins_;
};

/// Every position of up to `most_piles` piles, each of up to `most_stones`.
inline std::vector<Position> small_positions(std::size_t most_piles, Count most_stones) {
    std::vector<Position> all(1);
    for (std::size_t i = 0; i < all.size() && all[i].size() < most_piles; ++i) {
        for (Count stones = 0; stones <= most_stones; ++stones) {
            all.push_back(all[i]);
            all.back().push_back(stones);
        }
    }
    return all;
}

}  // namespace nimstep::test
