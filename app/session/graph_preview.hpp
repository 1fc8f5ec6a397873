#pragma once

#include <string>

#include "app/session/common/typed_rule.hpp"

namespace nimstep::session {

struct GraphPreview {
    PositionRequest request;
    std::string size;     ///< "20 positions and 52 moves."
    std::string verdict;  ///< With any winning move.
    std::string lost;     ///< The smallest lost positions, in which to look for a pattern.
};

/// It can take long. Throws BadInput.
GraphPreview preview_graph(const lessons::Lesson& lesson, const TypedRule& typed,
                           const Progress& progress);

}  // namespace nimstep::session
