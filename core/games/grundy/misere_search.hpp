#pragma once

#include "core/games/graph/graph.hpp"
#include "core/games/grundy/rule.hpp"

namespace nimstep::games {

/// Where the last move loses, the parts of a split have no values to XOR, and every set of piles
/// that can come of one must be searched.
class MisereSearch {
public:
    /// From each pile up to `last`. Throws BadInput past the limits of a graph.
    MisereSearch(const Rule& rule, Count last, const Progress& progress);

    /// They must be piles that the search has met.
    bool is_won(const Position& piles) const;

private:
    Position in_play(Position piles) const;
    Graph search(const Rule& rule, const Progress& progress) const;

    std::vector<bool> has_move_;
    Graph graph_;
};

}  // namespace nimstep::games
