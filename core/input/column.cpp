#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/base/wording.hpp"
#include "core/input/layouts.hpp"
#include "core/input/number.hpp"

namespace nimstep::input {
namespace {

/// Where the piles are, learnt from the header or the first row.
struct Column {
    std::size_t index = 0;
    char delimiter = ' ';
    std::size_t width = 0;  ///< How many cells that row has.
};

/// A comma beside tabs or semicolons is part of its cell.
char delimiter_of(const Line& line) {
    for (const char delimiter : {'\t', ';', ','}) {
        const auto matches = [&](const Token& token) {
            return token.kind == Kind::separator && token.text.front() == delimiter;
        };
        if (std::ranges::any_of(line, matches)) return delimiter;
    }
    return ' ';
}

/// A word for each cell, with no text where the cell is empty.
Line cells_of(const Line& line, char delimiter) {
    Line cells;
    auto start = line.begin();
    const auto cut = [&](Line::const_iterator stop) {
        const Token& first = start == line.end() ? line.back() : *start;
        cells.push_back({Kind::word, text_of({start, stop}), first.line, first.column});
        start = stop;
    };
    for (auto at = line.begin(); at != line.end(); ++at) {
        if (at->kind == Kind::separator && at->text.front() == delimiter) {
            cut(at);
            ++start;
        } else if (delimiter == ' ' && at != start && at->spaces_before > 0) {
            cut(at);
        }
    }
    cut(line.end());
    return cells;
}

Line peek_row(Lexer& lexer) {
    Line line = peek_line(lexer);
    if (line.size() == longest_look)
        throw lexer.unclear(line.front(), "this row is too wide for a table", "try --take all");
    return line;
}

Column find_by_header(Lexer& lexer, Collector& piles, std::string_view name) {
    std::vector<std::string> headers;
    for (std::size_t titles = 0; titles <= most_titles && skip_empty_lines(lexer); ++titles) {
        const Line line = peek_row(lexer);
        const char delimiter = delimiter_of(line);
        const Line cells = cells_of(line, delimiter);
        const auto named = [&](const Token& cell) {
            return lower_case(cell.text) == lower_case(name);
        };
        if (std::ranges::count_if(cells, named) > 1) {
            throw lexer.unclear(line.front(),
                                fmt::format("several columns are called {}", in_quotes(name)),
                                "give --take a number");
        }
        if (const auto found = std::ranges::find_if(cells, named); found != cells.end()) {
            skip_line(lexer);
            return {static_cast<std::size_t>(found - cells.begin()), delimiter, cells.size()};
        }
        if (count_numbers(cells) == 0 && cells.size() >= headers.size()) {
            headers.clear();
            for (const Token& cell : cells) headers.push_back(cell.text);
        }
        if (is_number(first_item(line))) break;
        skip_title(lexer, line, piles);
    }
    std::erase(headers, "");
    throw UnclearTable(fmt::format("{}: {}", lexer.name(), unknown_name("column", name, headers)),
                       "--take needs all, after-count, a header, or a column's number from 1");
}

/// Whether a line that starts with a word is a row, as `red,3` is, rather than a title, as
/// `Homework 2` is: it has a number in the column, and the next line is of the same make.
bool is_labelled_row(Lexer& lexer, const Line& line, std::size_t index) {
    const auto fits = [&](const Line& row) {
        const Line cells = cells_of(row, delimiter_of(line));
        return index < cells.size() && is_number(cells[index]);
    };
    if (!fits(line)) return false;
    if (delimiter_of(line) != ' ' || count_numbers(line) > 1) return true;
    std::size_t ahead = line.size();
    while (ahead < 2 * longest_look && lexer.peek(ahead).kind == Kind::line_end) ++ahead;
    const Line below = peek_line(lexer, ahead);
    return below.empty() || (is_name(below.front()) && fits(below));
}

Column find_by_number(Lexer& lexer, Collector& piles, Count number) {
    if (number == 0) throw UnclearTable("there is no column 0", "--take counts columns from 1");
    std::optional<Column> header;
    for (std::size_t titles = 0; titles <= most_titles && skip_empty_lines(lexer); ++titles) {
        const Line line = peek_row(lexer);
        // What fits under a header is a row, even if its value is missing or wrong.
        if (header && cells_of(line, header->delimiter).size() == header->width) return *header;
        const char delimiter = delimiter_of(line);
        const Line cells = cells_of(line, delimiter);
        // No row is as wide as the largest size_t, on any machine.
        const auto index = static_cast<std::size_t>(std::min<Count>(number - 1, SIZE_MAX));
        const Column column{index, delimiter, cells.size()};
        if (!is_name(first_item(line)) || is_labelled_row(lexer, line, column.index)) return column;
        const auto filled = [](const Token& cell) { return !cell.text.empty(); };
        if (delimiter != ' ' && std::ranges::count_if(cells, filled) > 1) header = column;
        skip_title(lexer, line, piles);
    }
    throw BadInput("{} holds no numbers in column {}", lexer.name(), number);
}

void read_cell(const Lexer& lexer, Collector& piles, const Line& line, const Column& column) {
    Line cells = cells_of(line, column.delimiter);
    while (cells.size() > column.width && cells.back().text.empty()) cells.pop_back();
    if (column.index >= cells.size() || cells[column.index].text.empty()) {
        throw lexer.error(line.front(), "{} has no value in column {}; write 0 for an empty pile",
                          in_quotes(text_of(line)), column.index + 1);
    }
    // A cell too many, or a gap between spaces, may have shifted the column.
    if (cells.size() > column.width || (column.delimiter == ' ' && cells.size() < column.width)) {
        throw lexer.error(line.front(),
                          "{} has {} where the table has {}; quote a cell that holds a separator",
                          in_quotes(text_of(line)), counted(cells.size(), "cell"), column.width);
    }
    piles.add(cells[column.index]);
    if (const std::string label = lower_case(cells.front().text);
        label.starts_with("total") || label == "sum") {
        piles.note(line.front(), fmt::format("read {} as a pile; remove the row if it is a total",
                                             in_quotes(text_of(line))));
    }
}

}  // namespace

void read_column(Lexer& lexer, Collector& piles, std::string_view column) {
    const bool numbered = column.find_first_not_of("0123456789") == std::string_view::npos;
    const Column found = numbered ? find_by_number(lexer, piles, parse_count(column))
                                  : find_by_header(lexer, piles, column);
    if (!skip_empty_lines(lexer))
        throw BadInput("{} holds no numbers under {}", lexer.name(), in_quotes(column));
    for (; skip_empty_lines(lexer); skip_line(lexer))
        read_cell(lexer, piles, peek_row(lexer), found);
}

}  // namespace nimstep::input
