#include "core/lessons/shared/lanes.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/base/wording.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/xor_motion.hpp"

namespace nimstep::lessons {
using namespace games;
using namespace trace;
namespace {

Origin origin_of(std::size_t pile, std::size_t piles, const Offshoots& offshoots) {
    const std::size_t at_start = piles - offshoots.size();
    return pile < at_start ? Origin{pile} : offshoots[pile - at_start];
}

/// More rows than this may be folded.
constexpr std::size_t most_rows = 6;

/// The part that a split has made gets its row, which is not yet in the total.
void add_row(Storyboard& board, const Lane& part) {
    BitsPanel& table = board.panel<BitsPanel>();
    const Count value = part.value.value_or(0);
    board.play();
    table.width = std::max(table.width, top_bit(value) + 1);
    table.rows.push_back({.key = pile_key(part.index),
                          .name = fmt::format("pile {}", part.index),
                          .value = value,
                          .waiting = value});
    board.play({act::copy(keys::lane_nim_pile(part.index), keys::row_label(pile_key(part.index)))});
}

/// Whether the stones can be seen to part in two, as under every built-in rule that splits.
bool cuts_in_two(Count pile, const Change& move) {
    return move.split_off.size() == 1 && stones_taken(pile, move);
}

/// Empty where the rule's name says it all, as "take 1, 3 or 4" does.
std::string moves_of(const Rule& rule) {
    return rule.kind == Rule::Kind::subtraction ? "" : in_words(rule);
}

}  // namespace

void note_split(Offshoots& offshoots, const Piles& piles, const Change& move) {
    if (!cuts_in_two(piles[move.index], move)) {
        for (std::size_t i = 0; i < move.split_off.size(); ++i)
            offshoots.push_back({piles.size() + i});
        return;
    }
    Origin origin = origin_of(move.index, piles.size(), offshoots);
    origin.stone += piles[move.index] - move.split_off.front();
    offshoots.push_back(origin);
}

std::vector<std::size_t> lanes_around(std::size_t piles, std::size_t around, std::size_t slots) {
    const PileWindow window = window_of(piles, around, slots);
    std::vector<std::size_t> shown(window.last - window.first);
    std::iota(shown.begin(), shown.end(), window.first);
    return shown;
}

GamesPanel lanes_of(const SumGame& game, Count nim_sum, std::span<const std::size_t> shown,
                    const Offshoots& offshoots) {
    // Small values, which are the usual ones, then keep one scale as they rise and fall.
    constexpr Count usual_value = 4;
    GamesPanel panel{.folded = game.piles().size() - shown.size(),
                     .largest_size = game.piles().tallest(),
                     .largest_value = usual_value};
    for (const std::size_t i : shown) {
        const Count value = game.table(i)[game.piles()[i]];
        panel.largest_value = std::max(panel.largest_value, value);
        panel.lanes.push_back({.index = i,
                               .rule = short_name(game.rule(i)),
                               .size = game.piles()[i],
                               .origin = origin_of(i, game.piles().size(), offshoots),
                               .value = value,
                               .moves = moves_of(game.rule(i))});
    }
    show_nim_sum(panel, nim_sum);
    return panel;
}

Lane& lane_at(GamesPanel& panel, std::size_t pile) {
    return panel.lanes.at(std::ranges::find(panel.lanes, pile, &Lane::index) - panel.lanes.begin());
}

void mark_move(GamesPanel& panel, const SumGame& game, const Change& move) {
    Lane& lane = lane_at(panel, move.index);
    lane.role = Role::focus;
    lane.split_off = cuts_in_two(lane.size, move) ? move.split_off.front() : 0;
    lane.taken = lane.size - move.leaves - lane.split_off;
    lane.target = value_after(game, move);
}

void show_nim_sum(GamesPanel& panel, Count nim_sum, std::string label) {
    panel.badge_role = balance(nim_sum);
    panel.badge = {{std::move(label)}, {std::to_string(nim_sum), panel.badge_role}};
}

void hide_values(GamesPanel& panel) {
    for (Lane& lane : panel.lanes) lane.value = lane.target = std::nullopt;
    panel.badge.clear();
}

BitsPanel value_columns(const Piles& values, std::optional<std::size_t> lit, Count changed) {
    BitsPanel panel =
        columns_of(values, {.around = lit.value_or(0), .lit = lit.has_value(), .changed = changed});
    for (BitRow& row : panel.rows) {
        row.pile.reset();
        panel.width = std::max(panel.width, top_bit(row.value) + 1);
    }
    return panel;
}

void play_in_lane(Storyboard& board, const GamesPanel& after, const Change& move) {
    const auto lane = std::ranges::find(after.lanes, move.index, &Lane::index);
    const Count value = lane->value.value_or(0);
    if (board.has<BitsPanel>())
        board.panel<BitsPanel>().width =
            std::max(board.panel<BitsPanel>().width, top_bit(value) + 1);
    doubt_total(board);
    board.play({}, 1.4F);
    auto& lanes = board.panel<GamesPanel>();
    const GamesPanel before = std::exchange(lanes, after);
    lanes.badge = before.badge;
    lanes.badge_role = before.badge_role;
    const bool has_room = after.folded == 0 && after.lanes.size() <= most_rows;
    if (!board.has<BitsPanel>() || (!move.split_off.empty() && !has_room)) return board.play();
    const std::span<const Lane> parts = std::span(after.lanes).last(move.split_off.size());
    for (const Lane& part : parts) add_row(board, part);
    flip_row(board, pile_key(move.index), value);
    for (const Lane& part : parts) drop_ones(board, pile_key(part.index));
    send_total(board, {keys::badge_figure()});
}

Count value_after(const SumGame& game, const Change& move) {
    return game.table(move.index).of(option_of(move));
}

std::optional<Count> stones_taken(Count pile, const Change& move) {
    for (const Count part : option_of(move).parts()) {
        if (part > pile) return std::nullopt;
        pile -= part;
    }
    return pile;
}

std::string xor_of_parts(const GrundyTable& table, const Position& parts) {
    if (parts.size() > 3) return "XOR";
    Position values;
    for (const Count part : parts) values.push_back(table[part]);
    return fmt::format("{}", fmt::join(values, " ^ "));
}

std::string leaves_phrase(const Change& move) { return sum_of_parts(option_of(move).parts()); }

}  // namespace nimstep::lessons
