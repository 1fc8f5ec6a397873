#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "core/games/nim.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/xor_motion.hpp"
#include "core/trace/trace.hpp"

// What the chapters of the walkthrough share: the solved position, and its three panels.
namespace nimstep::lessons::walkthrough {

struct Example {
    explicit Example(const Piles& start);

    Count target(std::size_t i) const { return games::nim::target(piles[i], nim_sum); }
    int width() const { return top_bit(piles.tallest()) + 1; }
    std::size_t last() const { return std::max<std::size_t>(piles.size(), 1) - 1; }

    Piles piles;
    Count nim_sum = 0;
    std::optional<games::Change> move;
    bool move_ends_it = false;
    std::size_t winning_moves = 0;
    Count tallest = 0;  ///< Of the piles, and of the targets that the search will try.
    std::shared_ptr<const trace::Listings> listings;
};

/// What a step has to show, before it is set out in panels.
struct Moment {
    Spotlight light;
    std::optional<games::Change> played;
    std::vector<trace::Variable> variables;  ///< Those that are set.
    trace::Prose result;
    trace::Prose note;
    std::optional<trace::BitRow> target;
    std::optional<trace::TargetPile> beside;
};

std::vector<trace::Panel> panels_of(const Example& example, const Moment& moment);
trace::Step show(const Example& example, const Moment& moment, trace::Prose narration,
                 std::vector<trace::Beat> beats = {});

/// The last step offers another position.
trace::Step with_offer(const Example& example, trace::Step step);

trace::Chapter fold_the_piles(const Example& example);
trace::Chapter give_the_verdict(const Example& example);
trace::Chapter find_the_move(const Example& example);
trace::Chapter make_the_move(const Example& example);

}  // namespace nimstep::lessons::walkthrough
