#pragma once

#include <doctest/doctest.h>

#include <map>
#include <set>

#include "core/base/wording.hpp"
#include "core/games/game.hpp"

namespace nimstep::test {

/// A minimax that is told only which positions are one move from each.
class Search {
public:
    using Moves = std::function<std::set<Position>(const Position&)>;

    explicit Search(Moves moves, bool last_move_loses = false)
        : moves_(std::move(moves)), last_move_loses_(last_move_loses) {}

    bool wins(const Position& position) {
        if (const auto known = wins_.find(position); known != wins_.end()) return known->second;
        const bool won =
            moves_(position).empty() ? last_move_loses_ : !lost_options(position).empty();
        return wins_[position] = won;
    }

    std::set<Position> lost_options(const Position& position) {
        std::set<Position> lost = moves_(position);
        std::erase_if(lost, [&](const Position& next) { return wins(next); });
        return lost;
    }

    /// The game's verdict, its move and all its winning moves are the search's.
    void check(const games::Game& game) {
        const Position position = game.piles().position();
        INFO(spelled(position));
        const games::Solution solution = game.solve();
        REQUIRE(solution.first_player_wins == wins(position));
        REQUIRE(game.is_over() == moves_(position).empty());
        const std::set<Position> lost = lost_options(position);
        REQUIRE(solution.move.has_value() == !lost.empty());
        if (solution.move) REQUIRE(lost.contains(left_after(game, *solution.move)));

        std::set<Position> found;
        const std::vector<games::Move> all = game.all_winning_moves().value();
        for (const games::Move& move : all) found.insert(left_after(game, move));
        REQUIRE(found == lost);
        for (std::size_t place = 0; place < position.size(); ++place) {
            for (const games::Move& move : game.gentle_moves(place))
                REQUIRE(moves_(position).contains(left_after(game, move)));
        }
    }

private:
    static Position left_after(const games::Game& game, const games::Move& move) {
        REQUIRE(game.allows(move));
        return game.after(move)->piles().position();
    }

    Moves moves_;
    bool last_move_loses_;
    std::map<Position, bool> wins_;
};

/// Every list of up to `length` numbers below `bound`.
inline std::vector<Position> all_lists(std::size_t length, Count bound) {
    std::vector<Position> lists{{}};
    for (std::size_t i = 0; lists[i].size() < length; ++i) {
        for (Count next = 0; next < bound; ++next) {
            lists.push_back(lists[i]);
            lists.back().push_back(next);
        }
    }
    return lists;
}

/// The message of what the work refuses; empty if it refuses nothing.
inline std::string refusal_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const BadInput& error) {
        return error.what();
    }
    return {};
}

inline void check_refused(const std::function<void()>& work, std::string_view words) {
    const std::string message = refusal_of(work);
    CHECK_MESSAGE(message.find(words) != std::string::npos, "wanted \"", words, "\" in \"", message,
                  "\"");
}

}  // namespace nimstep::test
