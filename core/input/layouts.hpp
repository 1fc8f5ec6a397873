#pragma once

#include <cstddef>
#include <string_view>
#include <utility>

#include "core/input/lexer.hpp"
#include "core/input/line.hpp"
#include "core/input/position_reader.hpp"

// The ways that numbers are laid out. Each function reads to the end of the input.
namespace nimstep::input {

inline constexpr std::size_t most_numbers = 10'000'000;

/// Gathers the piles and the notes, whatever the layout, and keeps to the limit.
class Collector {
public:
    explicit Collector(const Lexer& lexer) : lexer_(lexer) {}

    void add(const Token& word);
    void note(const Token& token, std::string_view text);

    ReadResult finish() && { return std::move(result_); }

private:
    Count parse(const Token& word) const;

    const Lexer& lexer_;
    ReadResult result_;
    bool doubt_noted_ = false;
};

// What may stand before the numbers: titles, a header, and `name =`.

inline constexpr std::size_t most_titles = 100;

/// Takes the line, which is the next to come, with a note if a number goes with it.
void skip_title(Lexer& lexer, const Line& line, Collector& piles);

/// Takes everything before the first number or the bracket that opens the list.
void skip_heading(Lexer& lexer, Collector& piles);

/// `[3, 4, 5]`, from its opening bracket.
void read_list(Lexer& lexer, Collector& piles);

/// Numbers outside brackets: one row or one column, unless `any_shape`.
void read_rows(Lexer& lexer, Collector& piles, bool any_shape);

/// One column of a table, by its header or its number from 1. The others may hold anything.
void read_column(Lexer& lexer, Collector& piles, std::string_view column);

}  // namespace nimstep::input
