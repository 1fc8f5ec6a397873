#include "core/games/disguise/staircase.hpp"

namespace nimstep::games {

namespace {

Piles odd_stairs(const Piles& stairs) {
    Position sizes;
    Count total = 0;
    for (std::size_t stair = 0; stair < stairs.size(); ++stair) {
        if (stairs[stair] > ~total)
            throw BadInput(
                "the stones all end on the floor, so their total has a limit of 2^64 − 1");
        total += stairs[stair];
        if (stair % 2 == 1) sizes.push_back(stairs[stair]);
    }
    return Piles(std::move(sizes));
}

}  // namespace

Staircase::Staircase(Piles stairs) : Disguise(std::move(stairs), odd_stairs) {}

Move Staircase::moving_down(std::size_t stair, Count stones) const {
    return Move(std::vector<Change>{{stair, piles()[stair] - stones},
                                    {stair - 1, piles()[stair - 1] + stones}});
}

Count Staircase::stones_moved(const Move& move) const {
    return piles()[move.changes.front().index] - move.changes.front().leaves;
}

std::optional<Move> Staircase::move_making(std::size_t nim_pile, Count size) const {
    const std::size_t stair = stair_of(nim_pile);
    const Count stones = piles()[stair];
    if (size < stones) return moving_down(stair, stones - size);
    if (size == stones || stair + 1 == piles().size() || size - stones > piles()[stair + 1])
        return std::nullopt;
    return moving_down(stair + 1, size - stones);
}

Change Staircase::in_nim(const Move& move) const {
    const Change& odd = move.changes[move.changes.front().index % 2 == 1 ? 0 : 1];
    return {odd.index / 2, odd.leaves};
}

bool Staircase::is_over() const {
    for (std::size_t stair = 1; stair < piles().size(); ++stair) {
        if (piles()[stair] > 0) return false;
    }
    return true;
}

bool Staircase::allows(const Move& move) const {
    if (move.changes.empty()) return false;
    const Change& from = move.changes.front();
    return move == move_named(Position{from.index, from.leaves});
}

SharedGame Staircase::after(const Move& move) const { return with_piles(changed_by(move)); }

std::optional<Move> Staircase::move_named(std::span<const Count> numbers) const {
    if (numbers.size() != 2 || numbers[0] == 0 || numbers[0] >= piles().size()) return std::nullopt;
    const auto stair = static_cast<std::size_t>(numbers[0]);
    if (numbers[1] >= piles()[stair]) return std::nullopt;
    return moving_down(stair, piles()[stair] - numbers[1]);
}

std::vector<Move> Staircase::gentle_moves(std::size_t place) const {
    std::vector<Move> moves;
    if (place > 0 && piles()[place] >= 1) moves.push_back(moving_down(place, 1));
    if (place > 0 && piles()[place] >= 4) moves.push_back(moving_down(place, piles()[place] / 2));
    return moves;
}

SharedGame Staircase::with_piles(Piles other) const {
    return std::make_shared<Staircase>(std::move(other));
}

}  // namespace nimstep::games
