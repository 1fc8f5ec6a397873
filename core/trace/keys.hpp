#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <string>
#include <string_view>

#include "core/base/count.hpp"

// The names of the things that acts are about. The painters key their items and groups by these
// same functions, so the two cannot drift apart.
namespace nimstep::trace::keys {

using Key = std::string;

// The listing.
inline Key variable(std::string_view name) { return fmt::format("variable/{}/value", name); }

// Piles of stones.
inline Key pile(std::size_t index) { return fmt::format("pile/{}", index); }
inline Key pile_size(std::size_t index) { return pile(index) + "/size"; }
inline Key stone(std::size_t pile, Count number) {
    return fmt::format("stone/{}/{}", pile, number);
}
/// The stones that one of a pile's 1s stands for.
inline Key pile_bundle(std::size_t index, int bit) {
    return fmt::format("pile/{}/bundle/{}", index, bit);
}
inline Key target_pile() { return "pile/target"; }
inline Key target_size() { return "pile/target/size"; }
inline Key badge() { return "badge"; }
inline Key badge_figure() { return "badge/1"; }

// Binary columns. A row is named by its own key; the total's is "total".
inline Key row(std::string_view key) { return fmt::format("bits/{}", key); }
inline Key row_label(std::string_view key) { return row(key) + "/label"; }
inline Key digit(std::string_view key, int bit) { return fmt::format("bits/{}/{}", key, bit); }
/// The ring round a digit that is marked.
inline Key digit_ring(std::string_view key, int bit) { return digit(key, bit) + "/ring"; }
/// Its wash, and its word for odd or even.
inline Key column(int bit) { return fmt::format("bits/column/{}/parity", bit); }

// Bundles, and the digits beside them.
inline Key bundle_row(std::string_view key) { return fmt::format("bundles/{}", key); }
inline Key bundle(std::string_view key, int bit) { return fmt::format("bundles/{}/{}", key, bit); }
/// The place for a bundle, whether or not one is there.
inline Key bundle_slot(std::string_view key, int bit) { return bundle(key, bit) + "/region"; }
inline Key bundle_row_value(std::string_view key) { return bundle_row(key) + "/value"; }
inline Key digits_row(std::string_view key) { return fmt::format("digits/{}", key); }
inline Key bundle_digit(std::string_view key, int bit) {
    return fmt::format("digits/{}/{}", key, bit);
}
inline Key bundle_parity(int bit) { return fmt::format("bundles/parity/{}", bit); }

// Tens and ones. Place 1 is the tens.
inline Key tens_stones(int place) { return fmt::format("tens/{}/stones", place); }
inline Key tens_digit(int place) { return fmt::format("tens/{}/digit", place); }

// The chalkboard.
inline Key board_number(std::size_t place) { return fmt::format("board/{}/value", place); }
inline Key board_mark(std::size_t place) { return fmt::format("board/{}/mark", place); }
/// The number in the first of the figures along the bottom.
inline Key board_total() { return "board/figure/0/1"; }
inline Key board_count() { return "board/figure/1"; }

// A table of values, and the tray in which a mex is found.
inline Key cell(Count size) { return fmt::format("values/{}", size); }
inline Key cell_entry(Count size) { return cell(size) + "/entry"; }
inline Key arc_up(Count taken) { return fmt::format("values/arc/{}/up", taken); }
inline Key arc_down(Count taken) { return fmt::format("values/arc/{}/down", taken); }
inline Key split_value(std::size_t index) { return fmt::format("values/split/{}/working", index); }
inline Key tile(Count value) { return fmt::format("mex/{}", value); }
inline Key tile_value(Count value) { return tile(value) + "/value"; }

// Games side by side, and the options of one.
inline Key lane_stones(std::size_t index) { return fmt::format("lane/{}/game", index); }
inline Key lane_nim_pile(std::size_t index) { return fmt::format("lane/{}/nim", index); }
inline Key lane_value(std::size_t index) { return fmt::format("lane/{}/value/1", index); }
inline Key lane_target(std::size_t index) { return fmt::format("lane/{}/value/3", index); }
inline Key option(std::size_t index) { return fmt::format("option/{}", index); }
inline Key option_stones(std::size_t index) { return fmt::format("option/{}/stones", index); }
inline Key option_value(std::size_t index) { return fmt::format("option/{}/value/1", index); }

// The tracks that hide Nim piles, and Wythoff's board.
inline Key track_cell(Count number) { return fmt::format("track/{}", number); }
/// The stones on a stair, or else the number of a square or a place.
inline Key track_count(Count number) { return track_cell(number) + "/count"; }
inline Key track_face(Count number) { return track_cell(number) + "/face"; }
/// The mark in an empty square that is part of a Nim pile.
inline Key track_dot(Count number) { return track_cell(number) + "/dot"; }
inline Key track_coin(std::size_t coin) { return fmt::format("track/coin/{}", coin); }
inline Key track_arrow() { return "track/arrow"; }
inline Key hidden_pile(Count key) { return fmt::format("track/pile/{}", key); }
inline Key hidden_band(Count key) { return fmt::format("track/band/{}", key); }
inline Key hidden_size(Count key) { return hidden_pile(key) + "/size"; }
inline Key hidden_stone(Count key, Count number) {
    return fmt::format("{}/stone/{}", hidden_pile(key), number);
}
inline Key queen() { return "grid/queen"; }
inline Key grid_column(Count number) { return fmt::format("grid/column/{}", number); }
inline Key grid_row(Count number) { return fmt::format("grid/row/{}", number); }
inline Key grid_won(Count column, Count row) { return fmt::format("grid/won/{}/{}", column, row); }
inline Key grid_lost(Count column, Count row) {
    return fmt::format("grid/lost/{}/{}", column, row);
}

// Charts and words.
inline Key plot_point(Count index) { return fmt::format("plot/point/{}", index); }
inline Key node(std::size_t index) { return fmt::format("graph/node/{}", index); }
inline Key node_caption(std::size_t index) { return node(index) + "/caption"; }
inline Key token(std::size_t index, std::size_t number) {
    return fmt::format("{}/token/{}", node(index), number);
}
inline Key edge(std::size_t from, std::size_t to) {
    return fmt::format("graph/edge/{}/{}", from, to);
}
inline Key term(std::string_view key) { return fmt::format("formula/{}", key); }
inline Key table_cell(std::size_t row, std::size_t column) {
    return fmt::format("table/row/{}/{}", row, column);
}
inline Key list_entry(std::string_view key) { return fmt::format("list/entry/{}", key); }

}  // namespace nimstep::trace::keys
