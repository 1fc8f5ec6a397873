#pragma once

#include <string>

#include "app/session/position_loader.hpp"

namespace nimstep::session {

/// A graph as it is typed in its editor.
struct TypedGraph {
    std::string text;  ///< Arrows, or a script.
    bool is_script = false;
    std::string start;
    bool misere = false;
    /// In place of the text, for arrows that are too many to type among.
    std::optional<games::Rule> untyped;
};

struct GraphPreview {
    PositionRequest request;
    std::string size;     ///< "20 positions and 52 moves."
    std::string verdict;  ///< With any winning move.
    std::string lost;     ///< The smallest lost positions, in which to look for a pattern.
};

/// It can take long. Throws BadInput.
GraphPreview preview_graph(const lessons::Lesson& lesson, const TypedGraph& typed,
                           const Progress& progress);

}  // namespace nimstep::session
