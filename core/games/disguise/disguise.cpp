#include "core/games/disguise/disguise.hpp"

#include <algorithm>
#include <numeric>

#include "core/games/nim.hpp"

namespace nimstep::games {

Solution Disguise::solve() const {
    Solution solution = nim::solve(nim_piles_);
    if (const auto change = solution.change())
        solution.move = move_making(change->index, change->leaves);
    return solution;
}

std::optional<std::vector<Move>> Disguise::winning_moves() const {
    const Count nim_sum = nim_piles_.nim_sum();
    std::vector<Move> moves;
    for (std::size_t i = 0; nim_sum != 0 && i < nim_piles_.size(); ++i) {
        if (auto move = move_making(i, nim::target(nim_piles_[i], nim_sum)))
            moves.push_back(std::move(*move));
    }
    return moves;
}

Ease Disguise::ease() const { return nim::ease(nim_piles_); }

Piles in_rising_order(const Piles& places, std::string_view place_name) {
    Position sorted = places.position();
    const bool was_sorted = std::ranges::is_sorted(sorted);
    if (!was_sorted) std::ranges::sort(sorted);
    if (!sorted.empty() && sorted.front() == 0)
        throw BadInput("there is no {0} 0; the {0}s are numbered from 1", place_name);
    if (const auto twice = std::ranges::adjacent_find(sorted); twice != sorted.end())
        throw BadInput("{0} {1} is given twice; a {0} holds just one coin", place_name, *twice);
    return was_sorted ? places : Piles(std::move(sorted));
}

Piles toggled(const Piles& places, Count place) {
    Position all = places.position();
    const auto at = std::ranges::lower_bound(all, place);
    if (at != all.end() && *at == place) {
        all.erase(at);
    } else {
        all.insert(at, place);
    }
    return Piles(std::move(all));
}

std::size_t first_from(const Piles& places, Count place) {
    std::size_t low = 0;
    for (std::size_t high = places.size(); low < high;) {
        const std::size_t middle = std::midpoint(low, high);
        if (places[middle] < place) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

std::optional<std::size_t> index_among(const Piles& places, Count place) {
    const std::size_t index = first_from(places, place);
    return index < places.size() && places[index] == place ? std::optional(index) : std::nullopt;
}

}  // namespace nimstep::games
