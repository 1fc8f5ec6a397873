#include "core/match/disguise/disguise_view.hpp"

#include <numeric>
#include <set>

#include "core/base/wording.hpp"
#include "core/lessons/shared/lanes.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/xor_motion.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::match {

using namespace games;
using namespace lessons;
using namespace trace;

namespace {

/// In cells, with the dots for those that are skipped.
float room_taken(const std::set<Count>& cells, Count first, Count last) {
    float taken = *cells.rbegin() < last ? TrackPanel::skip_share : 0;
    for (const Count cell : cells)
        taken += cell == first || cells.contains(cell - 1) ? 1 : 1 + TrackPanel::skip_share;
    return taken;
}

}  // namespace

Position DisguiseView::fitting_cells(TrackPanel::Look look, Count last, Count longest_number,
                                     const Position& wanted) {
    const Count first = TrackPanel{look}.start();
    const float room = TrackPanel::room(look, fmt::format_int(longest_number).size());
    if (last - first < static_cast<Count>(room)) {
        Position all(static_cast<std::size_t>(last - first + 1));
        std::iota(all.begin(), all.end(), first);
        return all;
    }
    std::set<Count> cells;
    const auto add = [&](Count cell) {
        if (cell < first || cell > last || !cells.insert(cell).second) return false;
        return room_taken(cells, first, last) <= room || cells.erase(cell) == 0;
    };
    std::ranges::for_each(wanted, add);
    if (cells.empty()) add(first);
    for (bool grew = true; std::exchange(grew, false);) {
        for (const Count cell : Position(cells.begin(), cells.end())) {
            grew |= add(cell - 1);
            grew |= add(cell + 1);
        }
    }
    return {cells.begin(), cells.end()};
}

std::string DisguiseView::row_of(std::size_t nim_pile) const {
    return fmt::format("pile/{}", key_of(nim_pile));
}

/// Its rows are no piles of the position, so a click does not edit them.
BitsPanel DisguiseView::columns(std::size_t around, bool lit) const {
    BitsPanel panel = columns_of(disguise_.nim_piles(), {.around = around, .lit = lit});
    for (BitRow& row : panel.rows) {
        if (const auto pile = std::exchange(row.pile, std::nullopt)) {
            row.key = row_of(*pile);
            row.name = name_of(*pile);
        }
    }
    return panel;
}

void DisguiseView::propose(TrackPanel& panel, const Move& move) const {
    const TrackMove ends = ends_of(move);
    if (!panel.cell(ends.from) || !panel.cell(ends.to)) return;
    if (ends.from != ends.to) panel.arrow = ends;
    mark(panel, move);
    const Change change = disguise_.in_nim(move);
    if (HiddenPile* const pile = panel.pile(key_of(change.index))) {
        pile->role = Role::focus;
        pile->target = change.leaves;
    }
}

void DisguiseView::make(Storyboard& board, const Move& move) const {
    const Change change = disguise_.in_nim(move);
    auto& panel = board.panel<TrackPanel>();
    propose(panel, move);
    if (board.has<BitsPanel>()) {
        auto& table = board.panel<BitsPanel>();
        table.width = std::max(table.width, top_bit(change.leaves) + 1);
        table.focus_bit = top_bit(disguise_.nim_piles()[change.index] ^ change.leaves);
        row_in(table, row_of(change.index)).role = Role::focus;
    }
    move_on_track(board, move);
    for (TrackCell& cell : panel.cells) cell.leaving = 0;

    HiddenPile* const pile = panel.pile(key_of(change.index));
    if (pile) {
        board.play();
        pile->size = change.leaves;
        pile->target.reset();
    }
    if (board.has<BitsPanel>()) flip_row(board, row_of(change.index), change.leaves, 0.8F);
    if (pile) settle(board, move);
    board.play({}, 0.6F);
}

Prose DisguiseView::hint(const Move& move, int stage) const {
    if (stage == 2) {
        const Change change = disguise_.in_nim(move);
        return say("Make the Nim pile of [focus:{}] a {}.", name_of(change.index), change.leaves);
    }
    return say("Play Nim on {}. Their largest odd column is [odd:{}].", piles_phrase(),
               columns_phrase(weight(top_bit(disguise_.nim_piles().nim_sum()))));
}

std::vector<Panel> DisguiseView::panels(const Aids& aids) const {
    const std::size_t piles = std::max<std::size_t>(disguise_.nim_piles().size(), 1);
    const std::size_t around = aids.hinted ? disguise_.in_nim(*aids.hinted).index
                                           : std::min(pile_near(aids.around()), piles - 1);
    TrackPanel panel = track(cells_around(around, aids.hinted));
    const bool is_whole =
        !panel.goes_on && (panel.cells.empty() ||
                           panel.cells.back().number - panel.start() + 1 == panel.cells.size());
    panel.note =
        is_whole ? say("{}", words().goal) : say("Part of the board. Any move can be typed.");
    panel.has_room_for_piles = aids.columns;
    if (HiddenPile* const pile = aids.hinted ? panel.pile(key_of(around)) : nullptr)
        pile->role = Role::focus;
    if (const auto& move = aids.proposed()) propose(panel, *move);
    if (aids.columns) return {panel, columns(around, aids.hinted.has_value())};
    panel.piles.clear();
    return {panel};
}

bool DisguiseView::fills_the_stage(const Aids& aids) const {
    constexpr Count largest_beside_the_list = 15;
    return aids.columns && aids.match->after(0)->piles().tallest() > largest_beside_the_list;
}

void DisguiseView::play(Storyboard& board, const Move& move,
                        const std::vector<Panel>& /*after*/) const {
    const std::size_t pile = disguise_.in_nim(move).index;
    auto& shown = board.panel<TrackPanel>();
    TrackPanel round_the_move = track(cells_around(pile, move));
    round_the_move.note = shown.note;
    round_the_move.has_room_for_piles = shown.has_room_for_piles;
    if (!shown.has_room_for_piles) round_the_move.piles.clear();
    shown = std::move(round_the_move);
    if (board.has<BitsPanel>()) board.panel<BitsPanel>() = columns(pile);
    make(board, move);
}

Prose DisguiseView::grounds(const Solution& solution) const {
    return {{fmt::format("The nim-sum of {} is ", piles_phrase())}, nim_sum_span(solution)};
}

}  // namespace nimstep::match
