#include "core/lessons/shared/xor_motion.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

#include "core/lessons/shared/pictures.hpp"

namespace nimstep::lessons {
using namespace trace;
namespace {

/// With more 1s than this, they all go in one wave.
constexpr int most_one_by_one = 4;

/// A table no wider than this is never folded, so nothing moves when another column is in hand.
constexpr int widest_unfolded = 8;

/// What happens in one column, and what that does to the panels.
struct ColumnWork {
    std::function<std::string(int bit)> cause;
    std::function<Act(int bit)> act;
    std::function<void(int bit)> outcome;
};

/// The frame goes to a column. The first time, a ring says which digit to watch.
void lead_to(Storyboard& board, int bit, const ColumnWork& work, bool is_first) {
    BitsPanel& table = board.panel<BitsPanel>();
    const bool may_turn_page = table.width > widest_unfolded && table.focus_bit != bit;
    if (is_first && !may_turn_page) {
        board.play({act::point(work.cause(bit))});
    } else {
        board.play({}, may_turn_page ? 0.8F : 0.4F);
    }
    table.focus_bit = bit;
    table.framed = true;
}

void column_by_column(Storyboard& board, Count ones, const ColumnWork& work) {
    BitsPanel& table = board.panel<BitsPanel>();
    const int resting_focus = table.focus_bit;
    const std::vector<int> bits = bits_of(ones);
    if (bits.size() > most_one_by_one) {
        std::vector<Act> acts;
        std::ranges::transform(bits, std::back_inserter(acts), work.act);
        board.play(std::move(acts));
        std::ranges::for_each(bits, work.outcome);
        return;
    }
    for (const int bit : bits) {
        const bool is_first = bit == bits.front();
        // A 0 on the way sends nothing, which takes only a moment.
        while (!is_first && table.width <= widest_unfolded && table.focus_bit > bit + 1)
            lead_to(board, table.focus_bit - 1, work, false);
        lead_to(board, bit, work, is_first);
        board.play({work.act(bit)}, is_first ? 1 : 0.75F);
        work.outcome(bit);
    }
    if (table.width > widest_unfolded && table.focus_bit != resting_focus) board.play({}, 0.8F);
    table.framed = false;
    table.focus_bit = resting_focus;
}

void flip_total(BitsPanel& table, Count bits) {
    table.total->value ^= bits;
    table.total->role = balance(table.total->value);
}

Pile& pile_in(PilesPanel& stones, std::size_t pile) {
    return stones.piles.at(std::ranges::find(stones.piles, pile, &Pile::index) -
                           stones.piles.begin());
}

}  // namespace

std::string pile_key(std::size_t pile) { return fmt::format("pile/{}", pile); }

BitRow& row_in(BitsPanel& panel, const std::string& key) {
    return panel.rows.at(std::ranges::find(panel.rows, key, &BitRow::key) - panel.rows.begin());
}

void doubt_total(Storyboard& board) {
    if (!board.has<BitsPanel>()) return;
    const std::string total = std::to_string(board.panel<BitsPanel>().total->value);
    const auto doubt = [&](Prose& figure) {
        const bool shows_total = figure.size() == 2 && figure.back().text == total;
        if (shows_total) figure.back() = {"?", Role::dimmed};
        return shows_total;
    };
    const auto in_badge = [&](auto& panel) {
        if (doubt(panel.badge)) panel.badge_role = Role::plain;
    };
    if (board.has<PilesPanel>()) in_badge(board.panel<PilesPanel>());
    if (board.has<GamesPanel>()) in_badge(board.panel<GamesPanel>());
    if (board.has<BoardPanel>()) doubt(board.panel<BoardPanel>().figures.front());
}

void drop_ones(Storyboard& board, const std::string& row) {
    BitsPanel& table = board.panel<BitsPanel>();
    const auto one = [&](int bit) { return keys::digit(row, bit); };
    const auto drop = [&](int bit) {
        const auto meet = has_bit(table.total->value, bit) ? act::cancel : act::copy;
        return meet(one(bit), keys::digit("total", bit))
            .changing({keys::column(bit), keys::row_label("total")});
    };
    const auto outcome = [&](int bit) {
        flip_total(table, weight(bit));
        row_in(table, row).waiting ^= weight(bit);
    };
    doubt_total(board);
    if (row_in(table, row).value == 0) board.play({act::point(keys::row(row))});
    column_by_column(board, row_in(table, row).value, {one, drop, outcome});
}

void send_total(Storyboard& board, Keys places) {
    std::vector<Act> acts;
    for (std::string& place : places)
        acts.push_back(act::split(keys::row_label("total"), {std::move(place)}));
    board.play(std::move(acts));
}

void lift_row(Storyboard& board, const std::string& row) {
    BitsPanel& table = board.panel<BitsPanel>();
    board.play({}, 0.5F);
    table.target = BitRow{.key = "target", .name = "copy", .unknown = ~Count{0}};
    board.play({act::copy(keys::row(row), keys::row("target"))});
    table.target = BitRow{"target", "copy", row_in(table, row).value};
}

void raise_ones(Storyboard& board) {
    BitsPanel& table = board.panel<BitsPanel>();
    const auto one = [](int bit) { return keys::digit("total", bit); };
    const auto rise = [&](int bit) {
        return act::flip_by(one(bit), keys::digit("target", bit))
            .changing({keys::row_label("target")});
    };
    const auto outcome = [&](int bit) {
        table.target->value ^= weight(bit);
        table.target->marked |= weight(bit);
    };
    column_by_column(board, table.total->value, {one, rise, outcome});
}

void flip_row(Storyboard& board, const std::string& row, Count value, float stretch) {
    BitsPanel& table = board.panel<BitsPanel>();
    BitRow& changing = row_in(table, row);
    const Count changed = changing.value ^ value;
    if (changed == 0) return;
    doubt_total(board);
    std::vector<Act> flips;
    std::vector<Act> columns;
    for (const int bit : bits_of(changed)) {
        flips.push_back(act::flip(keys::digit(row, bit)).changing({keys::row_label(row)}));
        columns.push_back(act::flip_by(keys::digit_ring(row, bit), keys::digit("total", bit))
                              .changing({keys::column(bit), keys::row_label("total")}));
    }
    board.play(std::move(flips), stretch);
    changing.value = value;
    changing.marked = changing.waiting = table.total->faint = changed;
    board.play(std::move(columns), stretch);
    changing.waiting = table.total->faint = 0;
    flip_total(table, changed);
}

void point_at_total(Storyboard& board) {
    std::vector<Act> acts;
    for (const int bit : bits_of(board.panel<BitsPanel>().total->value))
        acts.push_back(act::point(keys::digit("total", bit)));
    if (acts.empty()) acts.push_back(act::point(keys::row("total")));
    board.play(std::move(acts), 1.3F);
}

void show_as_bits(Storyboard& board, std::size_t pile) {
    // Taller piles may be drawn as bars, which have no stones to send.
    constexpr Count most_stones = 31;
    const PilesPanel& stones = board.panel<PilesPanel>();
    BitRow& row = row_in(board.panel<BitsPanel>(), pile_key(pile));
    const auto send = [&](int bit) {
        const std::string digit = keys::digit(row.key, bit);
        return stones.tallest <= most_stones ? act::copy(keys::pile_bundle(pile, bit), digit)
                                             : act::split(keys::pile_size(pile), {digit});
    };
    const std::vector<int> bits = bits_of(row.value);
    std::vector<Act> wave;
    for (const int bit : bits) {
        wave.push_back(send(bit));
        if (bits.size() > most_one_by_one && bit != bits.back()) continue;
        board.play(std::exchange(wave, {}), 1.15F);
        row.faint &= weight(bit) - 1;
    }
}

void take_stones(Storyboard& board, std::size_t pile, Count leaves, float stretch) {
    Pile& taken_from = pile_in(board.panel<PilesPanel>(), pile);
    taken_from.role = Role::focus;
    taken_from.target = leaves;
    const bool has_columns = board.has<BitsPanel>();
    if (has_columns) {
        BitsPanel& table = board.panel<BitsPanel>();
        row_in(table, pile_key(pile)).role = Role::focus;
        row_in(table, pile_key(pile)).marked = taken_from.size ^ leaves;
        table.focus_bit = top_bit(taken_from.size ^ leaves);
    }
    doubt_total(board);
    board.play({}, 1.2F * stretch);
    taken_from.size = leaves;
    taken_from.target.reset();
    board.panel<PilesPanel>().beside.reset();
    if (has_columns) flip_row(board, pile_key(pile), leaves, stretch);
}

void strike_out(Storyboard& board, std::size_t place) {
    auto& numbers = board.panel<BoardPanel>().numbers;
    std::ranges::find(numbers, place, &BoardNumber::place)->role = Role::leaving;
    if (!board.has<BitsPanel>()) return board.play({act::point(keys::board_number(place))});
    BitRow& row = row_in(board.panel<BitsPanel>(), pile_key(place));
    row.role = Role::focus;
    board.panel<BitsPanel>().focus_bit = top_bit(row.value);
    drop_ones(board, row.key);
    row.role = Role::dimmed;
    row.waiting = 0;
}

}  // namespace nimstep::lessons
