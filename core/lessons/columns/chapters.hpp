#pragma once

#include <string>
#include <utility>
#include <vector>

#include "core/base/wording.hpp"
#include "core/lessons/columns/stage.hpp"
#include "core/trace/chapter.hpp"

// What the two halves of the columns lesson share: finding the leftovers, and mending them.
namespace nimstep::lessons::columns {

/// "8", or "2⁴⁰" where the number would be long.
inline std::string bundle_size(int bit) {
    return bit < 10 ? std::to_string(weight(bit)) : power(2, static_cast<Count>(bit));
}

inline trace::Step show(const Piles& piles, trace::BundlesPanel panel, trace::Prose narration) {
    return {.narration = std::move(narration), .panels = {std::move(panel)}, .piles = piles};
}

trace::Chapter repair_the_columns(const Example& example);
trace::Chapter check_the_pairs(const Example& example);

}  // namespace nimstep::lessons::columns
