#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/base/piles.hpp"
#include "core/trace/panels.hpp"
#include "core/trace/prose.hpp"
#include "core/trace/question.hpp"

namespace nimstep::trace {

/// A position worth trying next.
struct Offer {
    Position position;
    std::string reason;
    std::vector<std::string> rules;  ///< For a lesson that takes them.

    std::string sentence() const;
    bool operator==(const Offer&) const = default;
};

/// Where a step stands in its trace. The trace fills this in.
struct Place {
    std::string id;
    std::string line;  ///< The tag of the code line that has just run, if any.
    std::string title;
    std::string chapter_id;
    std::string chapter_title;
    std::size_t chapter_number = 0;  ///< From 1.

    bool operator==(const Place&) const = default;
};

/// A whole snapshot: nothing in it depends on the steps before.
struct Step {
    Prose narration;
    std::vector<Panel> panels;
    std::optional<Piles> piles;  ///< The position on the stage.
    std::optional<std::size_t> pointer;
    std::optional<Question> question;
    std::optional<Offer> offer;
    Place place;

    template <typename Kind>
    const Kind* panel() const {
        for (const Panel& each : panels) {
            if (const auto* found = std::get_if<Kind>(&each)) return found;
        }
        return nullptr;
    }

    /// The number of the current line in that language's listing.
    std::optional<std::size_t> line_number(Language language) const;

    bool operator==(const Step&) const = default;
};

}  // namespace nimstep::trace
