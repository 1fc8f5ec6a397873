#include "core/trace/panels/work.hpp"

#include <algorithm>

namespace nimstep::trace {

bool WorkPanel::has(Slot slot) const {
    return slot.row < rows.size() && slot.column >= 0 && slot.column < std::ssize(headings);
}

const WorkCell& WorkPanel::at(Slot slot) const {
    return rows.at(slot.row).cells.rbegin()[slot.column];
}

WorkCell& WorkPanel::at(Slot slot) { return rows.at(slot.row).cells.rbegin()[slot.column]; }

std::vector<Slot> WorkPanel::blanks() const {
    std::vector<Slot> slots;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (int column = static_cast<int>(headings.size()) - 1; column >= 0; --column)
            slots.push_back({row, column});
    }
    return slots;
}

std::optional<Slot> WorkPanel::blank_after(Slot slot) const {
    const std::vector<Slot> slots = blanks();
    const auto found = std::ranges::find(slots, slot);
    return slots.end() - found > 1 ? std::optional(*std::next(found)) : std::nullopt;
}

std::optional<Slot> WorkPanel::first_wrong() const {
    for (const Slot slot : blanks()) {
        const bool counts_as_0 =
            slot.row + 1 == rows.size() && slot.column < answer_cells && answer();
        if (at(slot).entry.value_or(counts_as_0 ? 0 : at(slot).right) != at(slot).right)
            return slot;
    }
    return std::nullopt;
}

std::optional<Count> WorkPanel::answer() const {
    std::optional<Count> number;
    for (int column = 0; column < answer_cells; ++column) {
        if (const auto digit = at({rows.size() - 1, column}).entry)
            number = number.value_or(0) + *digit * weight(column);
    }
    return number;
}

WorkPanel WorkPanel::solved() const {
    WorkPanel done = *this;
    for (const Slot slot : blanks()) done.at(slot).entry = at(slot).right;
    return done;
}

}  // namespace nimstep::trace
