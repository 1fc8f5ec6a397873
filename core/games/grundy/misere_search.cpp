#include "core/games/grundy/misere_search.hpp"

#include <algorithm>

namespace nimstep::games {

namespace {

std::vector<bool> piles_with_a_move(const Rule& rule, Count last) {
    std::vector<bool> has_move;
    for (Count pile = 0; pile <= last; ++pile) has_move.push_back(rule.has_move(pile));
    return has_move;
}

}  // namespace

MisereSearch::MisereSearch(const Rule& rule, Count last, const Progress& progress)
    : has_move_(piles_with_a_move(rule, last)), graph_(search(rule, progress)) {}

bool MisereSearch::is_won(const Position& piles) const {
    return graph_.is_won_in_misere(graph_.find(in_play(piles)).value());
}

/// Neither the order of the piles matters, nor those that have no move.
Position MisereSearch::in_play(Position piles) const {
    std::erase_if(piles, [&](Count pile) { return !has_move_.at(static_cast<std::size_t>(pile)); });
    std::ranges::sort(piles);
    return piles;
}

Graph MisereSearch::search(const Rule& rule, const Progress& progress) const {
    std::vector<Position> starts;
    for (Count pile = 0; pile < has_move_.size(); ++pile) starts.push_back(in_play({pile}));
    Position next;
    const auto moves = [&](std::span<const Count> piles, const Graph::Visit& visit) {
        for (std::size_t i = 0; i < piles.size(); ++i) {
            if (i > 0 && piles[i] == piles[i - 1]) continue;
            rule.any_option(piles[i], [&](const Option& option) {
                next.assign(piles.begin(), piles.end());
                next[i] = option.first;
                std::ranges::copy(option.split_off, std::back_inserter(next));
                next = in_play(std::move(next));
                visit(next);
                return false;
            });
        }
    };
    return Graph::explored(starts, moves, progress);
}

}  // namespace nimstep::games
