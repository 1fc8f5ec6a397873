#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/base/count.hpp"
#include "core/base/names.hpp"

namespace nimstep::input {

/// The ways that a judge's file holds many positions.
enum class CaseForm {
    counted,  ///< How many cases; then for each, how many piles, and the piles.
    sizes,    ///< How many cases; then one pile for each.
    lines     ///< A position a line.
};
inline constexpr Names<CaseForm, 3> case_form_names{"form of cases", {"counted", "sizes", "lines"}};

/// Many positions, end to end. There is at least one.
struct Cases {
    struct Extent {
        std::size_t first = 0;
        std::size_t size = 0;
    };

    Position numbers;
    std::vector<Extent> extents;

    std::size_t size() const { return extents.size(); }

    std::span<const Count> operator[](std::size_t index) const {
        return std::span(numbers).subspan(extents[index].first, extents[index].size);
    }

    Position position(std::size_t index) const {
        const auto piles = (*this)[index];
        return {piles.begin(), piles.end()};
    }

    /// Of the case that a user names, from 1. Throws BadInput if there is none.
    std::size_t index_of(Count number) const;
};

}  // namespace nimstep::input
