#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/games/grundy/period.hpp"

namespace nimstep::games {

/// Works out the values of a game that splits piles, without trying every split: the sparse-space
/// method of Berlekamp, Conway and Guy (Winning Ways, chapter 4).
///
/// Call a value common if it has an odd number of the bits of some mask, and rare otherwise. Two
/// common values XOR to a rare one, so only a split with a rare part has a common value. In many
/// games, a good mask leaves few piles rare. Their splits settle every common value, and the other
/// splits are tried only until the mex is seen to be common. Any mask gives the right values.
class SparseSpace {
public:
    /// Picks the mask that suits the values so far. Both arguments must outlive it.
    SparseSpace(const Rule& rule, std::vector<Value>& values);

    /// Appends the value of the next pile, and says how many splits it tried.
    Count extend();

private:
    struct Pile {
        std::uint32_t size;
        Value value;
    };

    void make_room_for(Value value);
    void note(std::size_t pile);
    Value first_unseen(Value from) const;

    // These mark the values of some splits of `stones` as seen, and say how many they tried.
    Count try_rare_parts(std::size_t stones);
    Count try_parts(std::size_t stones, std::size_t from, std::size_t count);

    const Rule& rule_;
    std::vector<Value>& values_;
    std::vector<std::size_t> takes_;  ///< What a move may take before it splits the rest.
    Value mask_;
    std::vector<Pile> rare_piles_;
    // By value. Their size is a power of 2 that exceeds every XOR of values, and the mex too.
    std::vector<std::uint8_t> seen_;
    std::vector<std::uint8_t> is_rare_;
};

}  // namespace nimstep::games
