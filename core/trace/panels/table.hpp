#pragma once

#include <string>
#include <vector>

#include "core/trace/prose.hpp"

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

}  // namespace nimstep::trace
