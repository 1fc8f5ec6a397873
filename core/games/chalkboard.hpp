#pragma once

#include <set>

#include "core/games/game.hpp"

namespace nimstep::games {

/// The Chalkboard XOR game (LeetCode 810). A move erases one number. Whoever makes the XOR of the
/// board 0 loses, so whoever starts a turn at XOR 0 has won.
///
/// Among its piles, an erased number keeps its place, as a 0.
class Chalkboard final : public Game {
public:
    explicit Chalkboard(Piles numbers) : Game(std::move(numbers)) {}

    const std::set<std::size_t>& erased() const { return erased_; }
    std::size_t count() const { return piles().size() - erased_.size(); }
    bool has(std::size_t place) const { return place < piles().size() && !erased_.contains(place); }

    /// Erasing x leaves xor ^ x, which is 0 exactly when x is the XOR.
    bool is_fatal(std::size_t place) const { return piles()[place] == piles().nim_sum(); }

    /// The first place whose erasure does not lose at once.
    std::optional<std::size_t> first_safe() const;

    Chalkboard without(std::size_t place) const;

    Solution solve() const override;
    std::optional<std::vector<Move>> winning_moves() const override;
    bool is_over() const override;
    bool allows(const Move& move) const override;
    SharedGame after(const Move& move) const override;
    std::optional<Move> move_named(std::span<const Count> numbers) const override;
    std::vector<Move> gentle_moves(std::size_t place) const override;
    Ease ease() const override;
    SharedGame with_piles(Piles other) const override;
    Position left_by(const Change& /*change*/) const override { return {}; }
    SharedGame edited(const Edit& edit) const override;

private:
    std::set<std::size_t> erased_;
};

}  // namespace nimstep::games
