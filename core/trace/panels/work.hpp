#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/base/count.hpp"
#include "core/trace/panels/slot.hpp"
#include "core/trace/prose.hpp"

namespace nimstep::trace {

/// One digit of a piece of working.
struct WorkCell {
    Count right = 0;     ///< It is never drawn.
    std::string advice;  ///< For whoever has another digit here.
    std::optional<Count> entry;

    bool operator==(const WorkCell&) const = default;
};

struct WorkRow {
    std::string label;
    std::vector<WorkCell> cells;  ///< One under each heading.

    bool ruled = false;  ///< It is the result of the rows above it.

    bool operator==(const WorkRow&) const = default;
};

/// Columns or a table for the learner to fill in, in reading order.
struct WorkPanel {
    std::string corner;  ///< What the headings are.
    std::vector<std::string> headings;
    std::vector<WorkRow> rows;
    Count largest = 1;  ///< Of the digits that could be right.
    /// So many of the last row's last cells spell the answer, in binary if there are several.
    int answer_cells = 0;
    Prose note;
    std::optional<Slot> wrong;

    bool has(Slot slot) const;
    const WorkCell& at(Slot slot) const;
    WorkCell& at(Slot slot);

    /// Every cell, in reading order.
    std::vector<Slot> blanks() const;
    std::optional<Slot> blank_after(Slot slot) const;

    /// An empty cell is not wrong, unless it is part of an answer that has been begun.
    std::optional<Slot> first_wrong() const;

    /// None until one of the answer's cells is filled. An empty one among bits is a 0.
    std::optional<Count> answer() const;

    /// With every cell right.
    WorkPanel solved() const;

    bool operator==(const WorkPanel&) const = default;
};

}  // namespace nimstep::trace
