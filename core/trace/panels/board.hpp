#pragma once

#include <cstddef>
#include <vector>

#include "core/base/count.hpp"
#include "core/trace/prose.hpp"

namespace nimstep::trace {

struct BoardNumber {
    std::size_t place = 0;  ///< Its identity, which it keeps when others are erased.
    Count value = 0;
    Role role = Role::plain;  ///< One that is leaving is struck through.
    bool erased = false;
    bool cancelled = false;  ///< Gone with its equal, but it keeps its mark.
    Span mark;               ///< A word under it, such as "safe".

    bool operator==(const BoardNumber&) const = default;
};

/// A page of a chalkboard's numbers, with the places folded away on each side.
struct BoardPanel {
    Span heading;
    std::vector<BoardNumber> numbers;
    std::size_t before = 0;
    std::size_t after = 0;
    Count largest = 0;           ///< The scale, which stays the same from step to step.
    std::vector<Prose> figures;  ///< Written along the bottom, such as the XOR.

    bool operator==(const BoardPanel&) const = default;
};

}  // namespace nimstep::trace
