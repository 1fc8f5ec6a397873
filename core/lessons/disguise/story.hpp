// The one storyboard of the games that are Nim in disguise, and what each of them brings to it.
#pragma once

#include "core/match/disguise/disguise_view.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::lessons::disguise {

/// A step's narration, and the few words on its board that say the same.
struct Said {
    std::string_view narration;
    std::string_view note;
};

struct Story {
    std::string_view title;
    match::ViewMaker view;
    Said rule;
    Said where;     ///< The Nim piles are.
    Said lift;      ///< What one of them is made of.
    Said lowering;  ///< Any can be made smaller.
    Said unusual;   ///< A move that Nim does not have…
    Said answer;    ///< …and why it gains nothing.

    /// Such a move, if the position has one.
    std::optional<games::Move> (*unusual_move)(const games::Disguise&);
    /// A position of nim-sum 0 that has.
    Position balanced;

    /// How the winning move goes back onto the board, given what it does to its Nim pile.
    trace::Question (*move_question)(const games::Disguise&, const games::Move&);

    std::shared_ptr<const trace::Listings> listings;
    std::string_view loop;  ///< What the listing XORs.
    trace::Offer (*offer)(const Piles&);
};

/// A move that makes one of the first Nim piles larger.
std::optional<games::Move> raising_move(const games::Disguise& game);

trace::Trace tell(const Story& story, const games::Game& game);

}  // namespace nimstep::lessons::disguise
