#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/piles.hpp"
#include "core/games/chalkboard.hpp"
#include "core/trace/listing.hpp"
#include "core/trace/panels.hpp"

// The panels that the Nim lessons share.
namespace nimstep::lessons {

/// Odd for a nim-sum that is not 0, even for one that is.
constexpr trace::Role balance(Count nim_sum) {
    return nim_sum == 0 ? trace::Role::even : trace::Role::odd;
}

/// Where to look in a position.
struct Spotlight {
    std::size_t around = 0;             ///< The pile to keep in view, where not all fit.
    bool lit = false;                   ///< Whether that pile is marked.
    std::optional<Count> target;        ///< The size that it is to become.
    Count changed = 0;                  ///< The bits of its row to mark.
    std::optional<std::size_t> summed;  ///< Only this many piles are in the nim-sum so far.
};

/// The piles that are shown, from `first` up to, and not including, `last`.
struct PileWindow {
    std::size_t first = 0;
    std::size_t last = 0;
};

/// All of `count` piles if they fit in `slots`; otherwise the page that holds `around`, which
/// leaves a slot at each end for the rest.
PileWindow window_of(std::size_t count, std::size_t around, std::size_t slots);

/// The stones, with the nim-sum under them.
trace::PilesPanel stones_of(const Piles& piles, const Spotlight& light = {});

/// The same piles in binary. Those out of view are folded into their XOR, so the columns add up.
trace::BitsPanel columns_of(const Piles& piles, const Spotlight& light = {});

/// From the three embedded files of one algorithm in listings/, for its steps to share.
inline std::shared_ptr<const trace::Listings> listings_of(std::string_view python,
                                                          std::string_view cpp,
                                                          std::string_view javascript) {
    return std::make_shared<const trace::Listings>(
        trace::Listings{{trace::Listing(python), trace::Listing(cpp), trace::Listing(javascript)}});
}

// The panels and the words that the chalkboard's lesson and its matches share.

/// Where to look on a board.
struct BoardLight {
    std::string heading;
    std::size_t around = 0;                 ///< The place to keep in view, where not all fit.
    trace::Role role = trace::Role::plain;  ///< Of the number in that place.
    bool marks = false;                     ///< Whether each number is marked safe or fatal.
    std::optional<std::size_t> summed;      ///< Only this many numbers are in the XOR so far.
};

/// The first of a board's figures, such as "XOR = 3".
trace::Prose xor_figure(std::string label, Count sum);

/// The numbers. Under them is the XOR, as the first figure, and then their count.
trace::BoardPanel slate_of(const games::Chalkboard& board, const BoardLight& light = {});

/// The same numbers in binary.
trace::BitsPanel columns_of(const games::Chalkboard& board, const BoardLight& light = {});

/// "the 2 at #0".
std::string number_phrase(const games::Chalkboard& board, std::size_t place);

}  // namespace nimstep::lessons
