#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/bitmap.hpp"
#include "core/trace/prose.hpp"

// The panels that are only words: tables, lists, cards, and the news of a win.

namespace nimstep::trace {

struct TableRow {
    std::vector<Span> cells;  ///< One for each heading.
    Role role = Role::plain;  ///< Any other marks the whole row.

    bool operator==(const TableRow&) const = default;
};

/// A few rows of short entries.
struct TablePanel {
    std::string key = "table";  ///< Tells two tables in one step apart.
    std::vector<std::string> headings;
    std::vector<TableRow> rows;
    Prose note;

    bool operator==(const TablePanel&) const = default;
};

struct ListEntry {
    std::string key;
    std::string label;  ///< Stands before the words: a number, or a bullet.
    Prose words;
    Prose detail;        ///< A smaller line under them.
    std::string button;  ///< The name of the button that it is, if any.

    bool operator==(const ListEntry&) const = default;
};

/// A short list beside other panels, such as the moves of a match.
struct ListPanel {
    static constexpr std::size_t most_entries = 7;

    std::string heading;
    std::vector<ListEntry> entries;
    std::optional<std::size_t> current;
    std::size_t slots = most_entries;  ///< Room is kept for this many entries.

    bool operator==(const ListPanel&) const = default;
};

struct CardImage {
    std::string file;     ///< As the deck names it.
    SharedBitmap bitmap;  ///< Null if it could not be read.
    std::string trouble;  ///< Why not.

    bool operator==(const CardImage&) const = default;
};

/// A title or a recap, in an author's own words.
struct CardPanel {
    Prose heading;
    std::vector<Prose> points;
    std::optional<CardImage> image;
    std::size_t points_to_come = 0;  ///< So many of the last have their room, and are not shown.

    std::span<const Prose> points_shown() const {
        return std::span(points).first(points.size() - points_to_come);
    }

    bool operator==(const CardPanel&) const = default;
};

/// A win.
struct TrophyPanel {
    std::string heading;
    std::string detail;
    bool bursts = true;

    bool operator==(const TrophyPanel&) const = default;
};

}  // namespace nimstep::trace
