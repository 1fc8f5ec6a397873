#pragma once

#include <cstddef>
#include <string>

#include "core/base/count.hpp"
#include "core/trace/beat.hpp"
#include "core/trace/keys.hpp"

// The beats that show XOR at work in a table of binary columns. Each function adds some to a
// storyboard that has such a table, and leaves the panels as those beats do.
namespace nimstep::lessons {

/// The key of a pile's row.
std::string pile_key(std::size_t pile);

trace::BitRow& row_in(trace::BitsPanel& panel, const std::string& key);

/// Wherever else the total is shown, it becomes a question mark, since it is about to change.
void doubt_total(trace::Storyboard& board);

/// Each 1 of the row drops onto the total: on a 0 it lands, and on a 1 the two cancel.
void drop_ones(trace::Storyboard& board, const std::string& row);

/// The total travels to other places that show it. They change with the next picture.
void send_total(trace::Storyboard& board, trace::Keys places);

/// A copy of the row lifts out to be the target.
void lift_row(trace::Storyboard& board, const std::string& row);

/// Each 1 of the total rises into the target, and flips the bit there.
void raise_ones(trace::Storyboard& board);

/// The row's bits turn over to make this value, and each column follows its bit.
void flip_row(trace::Storyboard& board, const std::string& row, Count value, float stretch = 1);

/// Rings close on the total's 1s, or on the whole of it if it has none.
void point_at_total(trace::Storyboard& board);

/// The stones that each 1 of a pile stands for go to that 1.
void show_as_bits(trace::Storyboard& board, std::size_t pile);

/// A move in Nim: the stones leave, and then any columns follow. The pile must be in view.
void take_stones(trace::Storyboard& board, std::size_t pile, Count leaves, float stretch = 1);

/// A number is struck off the chalkboard, and its 1s go into the total again, to take it out.
void strike_out(trace::Storyboard& board, std::size_t place);

}  // namespace nimstep::lessons
