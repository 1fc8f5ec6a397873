#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <utility>

#include "core/base/count.hpp"

namespace nimstep {

/// An immutable position whose cost does not grow with its length: copying it, changing a pile
/// and taking the XOR of any range are all cheap. That lets a step be built from its index alone.
class Piles {
public:
    explicit Piles(Position sizes = {}) : Piles(std::move(sizes), 0) {}

    std::size_t size() const { return start_->sizes.size(); }
    Count operator[](std::size_t index) const;

    /// The XOR of piles `first` up to, and not including, `last`.
    Count xor_between(std::size_t first, std::size_t last) const;
    Count nim_sum() const { return xor_between(0, size()); }

    /// The largest pile before any `with`, so that a picture keeps its scale through a game.
    Count tallest() const { return start_->tallest; }

    /// These piles with one of them changed.
    Piles with(std::size_t index, Count stones) const;

    /// These piles and one more after them. Unlike `with`, it copies them all.
    Piles with_another(Count stones) const;

    Position position() const;

    friend bool operator==(const Piles& a, const Piles& b);

private:
    struct Start {
        Position sizes;
        Position checkpoints;  ///< The XOR of all piles before each multiple of the stride.
        Count tallest = 0;
    };

    Piles(Position sizes, Count least_tallest);
    Count start_xor_before(std::size_t index) const;

    std::shared_ptr<const Start> start_;
    std::map<std::size_t, Count> changes_;
};

}  // namespace nimstep
