#include "core/lessons/shared/bundling.hpp"

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/wording.hpp"

namespace nimstep::lessons {
using namespace trace;

namespace {

using Task = BundlesPanel::Task;
using Stones = std::vector<Origin>;

bool joins(const Partners& pair, Slot slot) {
    return pair.bit == slot.column && (pair.upper == slot.row || pair.lower == slot.row);
}

bool has_partner(const BundlesPanel& panel, Slot slot) {
    return std::ranges::any_of(panel.partners,
                               [&](const Partners& pair) { return joins(pair, slot); });
}

void part_from_partner(BundlesPanel& panel, Slot slot) {
    std::erase_if(panel.partners, [&](const Partners& pair) { return joins(pair, slot); });
}

/// The rows whose bundle in that column has no partner.
std::vector<std::size_t> singles(const BundlesPanel& panel, int bit) {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < panel.rows.size(); ++row) {
        if (has_bit(panel.rows[row].value, bit) && !has_partner(panel, {row, bit}))
            rows.push_back(row);
    }
    return rows;
}

/// In a move that is being set out, the row that has loose stones.
std::optional<std::size_t> mover_in(const BundlesPanel& panel) {
    const auto row = std::ranges::find_if(panel.rows, &BundleRow::spare);
    if (!panel.summed || row == panel.rows.end()) return std::nullopt;
    return static_cast<std::size_t>(row - panel.rows.begin());
}

/// Of three bundles in a column, it is the mover's that can go, so that is the one left over.
void leave_over_in(BundlesPanel& panel, std::size_t mover) {
    for (const int bit : bits_of(panel.nim_sum() & panel.rows[mover].value)) {
        std::erase_if(panel.partners, [&](const Partners& pair) { return pair.bit == bit; });
        std::ranges::copy(pair_column(values_of(panel.rows), bit, mover).partners,
                          std::back_inserter(panel.partners));
    }
}

/// Draws the bundles that the values call for. A column that has been paired up stays so.
void tidy(BundlesPanel& panel) {
    for (BundleRow& row : panel.rows) row.bundles = bundles_of(row.value);
    if (const auto mover = mover_in(panel)) leave_over_in(panel, *mover);
    for (const Partners& pair : std::exchange(panel.partners, {})) {
        if (has_bit(panel.rows[pair.upper].value & panel.rows[pair.lower].value, pair.bit))
            link(panel, pair);
    }
    for (const int bit : bits_of(panel.paired)) {
        const std::vector<std::size_t> rows = singles(panel, bit);
        for (std::size_t i = 1; i < rows.size(); i += 2) link(panel, {bit, rows[i - 1], rows[i]});
        if (rows.size() % 2 == 1) bundle_at(panel, rows.back(), bit).role = Role::odd;
    }
    panel.tray |= std::ranges::any_of(panel.rows, &BundleRow::spare);
}

/// The stones as they are drawn now, so that none jumps when the first is moved.
Stones stones_in(const BundleRow& row) {
    const Count tied = row.value & ~row.loose;
    Stones stones;
    for (Count number = 0; number < row.value + row.spare; ++number)
        stones.push_back({*row.pile, number});
    for (const Bundle& bundle : row.bundles) {
        if (!has_bit(tied, bundle.bit) || bundle.stones != weight(bundle.bit)) continue;
        for (Count k = 0; k < bundle.stones; ++k)
            stones[as_index((tied & ~columns_up_to(bundle.bit)) + k)].stone = bundle.first + k;
    }
    return stones;
}

/// Moves stones about, in one picture. Where they are too many to draw, only the counts change.
class Hand {
public:
    explicit Hand(const BundlesPanel& panel) : panel_(by_hand(panel, panel.task)) {}

    Prose tie(Slot slot) {
        BundleRow& row = own_row(slot);
        const Count size = weight(slot.column);
        if (panel_.summed && has_bit(row.value, slot.column))
            throw BadInput(
                "This pile has a bundle of {} already. If that column is odd, break that one too.",
                bundle_size(slot.column));
        if (row.spare == 0) throw BadInput("No stone of that row is loose. Break a bundle first.");
        if (row.spare < size) {
            throw BadInput("A bundle of {} needs more than the {} left loose.",
                           bundle_size(slot.column), counted(row.spare, "stone"));
        }
        row.spare -= size;
        return put(slot, cut(row, row.value + row.spare, size));
    }

    Prose untie(Slot slot) {
        BundleRow& row = own_row(slot);
        const auto other = std::ranges::find_if(panel_.rows, &BundleRow::spare);
        if (panel_.task == Task::take && other != panel_.rows.end() && &*other != &row)
            throw BadInput("A move takes from one pile. First tie up {} again, or undo.",
                           other->name);
        std::ranges::copy(lift(slot), std::back_inserter(row.stones));
        row.spare += weight(slot.column);
        return say(
            "The bundle of {} is broken, so its digit is [focus:0].{}", bundle_size(slot.column),
            panel_.summed && slot.column > 0 ? " Its stones can be tied into smaller bundles."
                                             : "");
    }

    /// From no tray, or to none.
    Prose switch_digit(Slot slot, bool one) {
        const BundleRow& row = own_row(slot);
        const Count size = weight(slot.column);
        Count unused = 0;
        for (const Origin& stone : row.stones) unused = std::max(unused, stone.stone + 1);
        Stones fresh;
        for (Count k = 0; one && has_stones() && k < size; ++k)
            fresh.push_back({*row.pile, unused + k});
        if (one) put(slot, fresh);
        if (!one) lift(slot);
        return say("That digit is worth [focus:{}]. The row now has {}.", bundle_size(slot.column),
                   counted(row.value, "stone"));
    }

    Prose hand_over(Slot from, std::size_t row) { return put({row, from.column}, lift(from)); }

    Prose pair(Slot one, Slot other) {
        part_from_partner(panel_, one);
        part_from_partner(panel_, other);
        panel_.partners.push_back(
            {one.column, std::min(one.row, other.row), std::max(one.row, other.row)});
        if (singles(panel_, one.column).size() <= 1) panel_.paired |= weight(one.column);
        return say("Two bundles of {} make [even:a pair].", bundle_size(one.column));
    }

    Prose pair_or_part(Slot slot) {
        if (has_partner(panel_, slot)) {
            part_from_partner(panel_, slot);
            if (!panel_.summed) panel_.paired &= ~weight(slot.column);
            return say("Those two are apart again.");
        }
        for (const std::size_t row : singles(panel_, slot.column)) {
            if (row != slot.row) return pair(slot, {row, slot.column});
        }
        throw BadInput("No other bundle of {} is free, so this one is left over.",
                       bundle_size(slot.column));
    }

    Bundling done(Prose remark) {
        tidy(panel_);
        return {std::move(panel_), std::move(remark)};
    }

private:
    bool has_stones() const { return panel_.width <= BundlesPanel::most_columns_of_stones; }

    BundleRow& own_row(Slot slot) {
        BundleRow& row = panel_.rows[slot.row];
        if (!row.pile) throw BadInput("That row is no pile, so its bundles can only be paired.");

        return row;
    }

    Stones cut(BundleRow& row, Count first, Count count) const {
        if (!has_stones()) return {};
        const auto start = row.stones.begin() + static_cast<std::ptrdiff_t>(first);
        const auto end = start + static_cast<std::ptrdiff_t>(count);
        Stones taken(start, end);
        row.stones.erase(start, end);
        return taken;
    }

    Stones lift(Slot slot) {
        BundleRow& row = own_row(slot);
        row.value -= weight(slot.column);
        return cut(row, row.value & ~columns_up_to(slot.column), weight(slot.column));
    }

    /// On a bundle of their own size, they join it, and carry.
    Prose put(Slot slot, const Stones& stones) {
        BundleRow& row = own_row(slot);
        const Count size = weight(slot.column);
        if (columns_up_to(panel_.width - 1) - row.value < size)
            throw BadInput("There is no column for a bundle that large.");
        const auto place = static_cast<std::ptrdiff_t>(row.value & ~(size - 1));
        if (has_stones())
            row.stones.insert(row.stones.begin() + place, stones.begin(), stones.end());
        const int made = top_bit(row.value ^ (row.value + size));
        row.value += size;
        if (made == slot.column)
            return say("A bundle of {}, so its digit is [focus:1].", bundle_size(made));
        return say("Two of a size join into the next size{}: a [focus:bundle of {}].",
                   made > slot.column + 1 ? ", and again" : "", bundle_size(made));
    }

    BundlesPanel panel_;
};

Prose drop_bundle(Hand& hand, const BundlesPanel& panel, Slot from, std::optional<Slot> to) {
    if (!to || to->is_tray())
        return panel.task == Task::set ? hand.switch_digit(from, false) : hand.untie(from);
    if (to->row == from.row) {
        if (to->column > from.column)
            throw BadInput("It takes two of these to make the next size.");
        hand.untie(from);
        hand.tie(*to);
        return say("The bundle of {} is broken, and its stones make one of [focus:{}].",
                   bundle_size(from.column), bundle_size(to->column));
    }
    if (to->column != from.column)
        throw BadInput("A bundle of {} belongs in its own column.", bundle_size(from.column));
    if (panel.task == Task::add) return hand.hand_over(from, to->row);
    if (!is_occupied(panel, *to)) throw BadInput("There is no bundle there to pair it with.");
    return hand.pair(from, *to);
}

}  // namespace

BundlesPanel by_hand(BundlesPanel panel, Task task) {
    const bool has_stones = panel.width <= BundlesPanel::most_columns_of_stones;
    for (BundleRow& row : panel.rows) {
        if (has_stones && row.pile && row.stones.empty()) row.stones = stones_in(row);
        row.spare += row.value & row.loose;
        row.value &= ~row.loose;
        row.loose = 0;
        if (row.pile && !row.unread) row.unwritten = 0;
    }
    panel.task = task;
    panel.tray |= task == Task::tie || task == Task::take;
    panel.fallen = panel.unwritten = 0;
    tidy(panel);
    return panel;
}

Bundling dragged(const BundlesPanel& panel, Slot from, std::optional<Slot> to) {
    Hand hand(panel);
    if (!from.is_tray()) return hand.done(drop_bundle(hand, panel, from, to));
    if (!to || to->is_tray()) throw BadInput("Drop loose stones on a column, to tie them.");
    // Stones stay in their own pile, wherever in the column they are dropped.
    return hand.done(hand.tie({from.row, to->column}));
}

Bundling pressed(const BundlesPanel& panel, Slot slot) {
    if (slot.is_tray()) return dragged(panel, slot, Slot{slot.row, 0});
    if (panel.task == Task::add && panel.rows[slot.row].spare > 0)
        return dragged(panel, {slot.row, Slot::tray}, slot);
    if (panel.task != Task::add && panel.task != Task::pair)
        return with_digit(panel, slot, !is_occupied(panel, slot));
    if (!is_occupied(panel, slot)) throw BadInput("There is no bundle there.");
    Hand hand(panel);
    if (panel.task == Task::pair) return hand.done(hand.pair_or_part(slot));
    if (slot.row == row_in_hand(panel)) throw BadInput("That one is in place already.");
    return hand.done(hand.hand_over(slot, row_in_hand(panel)));
}

Bundling with_digit(const BundlesPanel& panel, Slot slot, bool one) {
    Hand hand(panel);
    if (slot.is_tray() || is_occupied(panel, slot) == one) return hand.done({});
    if (panel.task == Task::set) return hand.done(hand.switch_digit(slot, one));
    return hand.done(one ? hand.tie(slot) : hand.untie(slot));
}

bool has_slot(const BundlesPanel& panel, Slot slot) {
    return slot.row < panel.rows.size() && slot.column >= Slot::tray && slot.column < panel.width;
}

bool is_occupied(const BundlesPanel& panel, Slot slot) {
    const BundleRow& row = panel.rows[slot.row];
    if (slot.is_tray()) return row.pile && (row.spare > 0 || (row.value & row.loose) != 0);
    return !row.unread && has_bit(row.value & ~row.loose, slot.column);
}

std::size_t row_in_hand(const BundlesPanel& panel) {
    const auto row = std::ranges::find(panel.rows, Role::focus, &BundleRow::role);
    return row == panel.rows.end() ? 0 : static_cast<std::size_t>(row - panel.rows.begin());
}

std::optional<Count> outcome_of(const BundlesPanel& panel) {
    if (panel.task == Task::none || panel.task == Task::pair) return std::nullopt;
    return panel.rows.at(row_in_hand(panel)).value;
}

Prose next_in_the_move(const BundlesPanel& panel) {
    const BundleRow& row = panel.rows.at(mover_in(panel).value());
    if (panel.nim_sum() == 0)
        return say("[even:Every bundle has a partner], so take what is loose.");
    const int bit = top_bit(panel.nim_sum());
    const std::string odd = fmt::format("The {} column is [odd:odd]", column_name(bit));
    if (has_bit(row.value, bit))
        return say("{}, and {} has a bundle there. [focus:Break that one too.]", odd, row.name);
    if (row.spare > weight(bit))
        return say("{}, and {} has no bundle there. [focus:Tie one] from its loose stones.", odd,
                   row.name);
    return say("{}, and {} cannot mend that. [focus:Undo], and start in the largest odd column.",
               odd, row.name);
}

}  // namespace nimstep::lessons
