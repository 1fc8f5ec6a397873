#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/trace/prose.hpp"

namespace nimstep::trace {

struct ListEntry {
    std::string key;
    std::string label;  ///< Stands before the words: a number, or a bullet.
    Prose words;
    Prose detail;  ///< A smaller line under them.

    bool operator==(const ListEntry&) const = default;
};

/// A short list beside other panels, such as the moves of a match.
struct ListPanel {
    static constexpr std::size_t most_entries = 7;

    std::string heading;
    std::vector<ListEntry> entries;
    std::optional<std::size_t> current;

    bool operator==(const ListPanel&) const = default;
};

}  // namespace nimstep::trace
