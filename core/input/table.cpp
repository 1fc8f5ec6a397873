#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/base/wording.hpp"
#include "core/input/csv_rows.hpp"
#include "core/input/layouts.hpp"
#include "core/input/number.hpp"

namespace nimstep::input {

namespace {

/// Where the piles are, learnt from the header or the first row.
struct Column {
    std::size_t index = 0;
    char delimiter = ' ';
    std::size_t width = 0;  ///< How many cells that row has.

    bool has_number_in(const CsvRow& row) const {
        return index < row.cells.size() && is_numeral(row.cells[index]);
    }

    /// A cell too many, or a gap between spaces, may have shifted the column.
    bool has_width_of(const CsvRow& row) const {
        const auto beyond = std::span(row.cells).subspan(std::min(width, row.cells.size()));
        return std::ranges::all_of(beyond, &std::string::empty) &&
               (delimiter != ' ' || row.cells.size() >= width);
    }

    bool fits(const CsvRow& row) const { return has_number_in(row) && has_width_of(row); }
};

bool is_word(const std::string& cell) {
    return cell.starts_with('#') || is_name({Kind::word, cell});
}

const std::string& first_cell(const CsvRow& row) {
    return *std::ranges::find_if_not(row.cells, &std::string::empty);
}

/// `# so` is one for sure, whereas `#2` may begin a row, and so may `#red` before a delimiter.
bool is_plainly_comment(const CsvRow& row) {
    const std::string& text = row.whole.text;
    return starts_comment(text) &&
           (text[0] != '#' || text == "#" || text[1] == ' ' || text[1] == '#' ||
            (row.delimiter == ' ' && !is_numeral(text.substr(1, 1))));
}

void skip_title(CsvRows& rows, Collector& piles) {
    const CsvRow& row = *rows.peek();
    const auto has_number = [](const std::string& cell) {
        return std::ranges::any_of(split(cell, ' '), is_numeral);
    };
    if (!is_plainly_comment(row) && std::ranges::any_of(row.cells, has_number))
        note_title(piles, row.whole);
    rows.pop();
}

Column find_by_header(CsvRows& rows, Collector& piles, const Lexer& lexer, std::string_view name) {
    const auto named = [&](const std::string& cell) {
        return lower_case(cell) == lower_case(name);
    };
    std::vector<std::string> headers;
    for (std::size_t titles = 0; titles <= most_titles && rows.peek(); skip_title(rows, piles)) {
        if (is_plainly_comment(*rows.peek())) continue;
        ++titles;
        // A table of one column may have spaces in its header.
        CsvRow row = named(rows.peek()->whole.text) ? rows.peek()->cut_at('\t') : *rows.peek();
        const CsvRow bare = row.before_comment();
        const bool has_comment = row.delimiter != bare.delimiter || row.delimiter == ' ' ||
                                 std::ranges::none_of(row.cells, named);
        if (has_comment && std::ranges::any_of(bare.cells, named)) row = bare;
        if (std::ranges::count_if(row.cells, named) > 1) {
            throw lexer.unclear(row.whole,
                                fmt::format("several columns are called {}", in_quotes(name)),
                                "give --take a number");
        }
        if (const auto found = std::ranges::find_if(row.cells, named); found != row.cells.end()) {
            rows.pop();
            return {static_cast<std::size_t>(found - row.cells.begin()), row.delimiter,
                    row.cells.size()};
        }
        if (std::ranges::none_of(row.cells, is_numeral) && row.cells.size() >= headers.size())
            headers = row.cells;
        if (is_numeral(first_cell(*rows.peek()))) break;
    }
    std::erase(headers, "");
    throw UnclearTable(fmt::format("{}: {}", lexer.name(), unknown_name("column", name, headers)),
                       "--take needs a header, or a column's number from 1");
}

/// Whether a line that starts with a word is a row, as `red,3` is, rather than a title, as
/// `Homework 2` is: it has a number in the column, and the next line is of the same make.
bool is_labelled_row(const CsvRow& row, CsvRows& rows, const Column& column) {
    if (!column.has_number_in(row)) return false;
    if (row.delimiter != ' ' || std::ranges::count_if(row.cells, is_numeral) > 1) return true;
    const CsvRow* const below = rows.peek(1);
    return !below || (is_word(first_cell(*below)) && column.has_number_in(below->cut_at(' ')));
}

Column find_by_number(CsvRows& rows, Collector& piles, const Lexer& lexer, Count number) {
    if (number == 0) throw UnclearTable("there is no column 0", "--take counts columns from 1");
    // No row is as wide as the largest size_t, on any machine.
    const auto index = static_cast<std::size_t>(std::min<Count>(number - 1, SIZE_MAX));
    std::optional<Column> header;
    for (std::size_t titles = 0; titles <= most_titles && rows.peek(); skip_title(rows, piles)) {
        CsvRow row = *rows.peek();
        if (is_plainly_comment(row)) continue;
        ++titles;
        // What fits under a header is a row, even if its value is missing or wrong.
        if (header && row.cut_at(header->delimiter).cells.size() == header->width) return *header;
        const bool starts_with_word = is_word(first_cell(row));
        if (const CsvRow bare = row.before_comment(); Column{index}.has_number_in(bare)) row = bare;
        const Column column{index, row.delimiter, row.cells.size()};
        if (!starts_with_word) return column;
        if (is_labelled_row(row, rows, column)) {
            piles.note(row.whole,
                       fmt::format("read the first row, {}, as a pile; remove it if it is a header",
                                   in_quotes(row.whole.text)));
            return column;
        }
        if (row.delimiter != ' ' && std::ranges::count(row.cells, "") + 1 < std::ssize(row.cells))
            header = column;
    }
    throw BadInput("{} holds no numbers in column {}", lexer.name(), number);
}

/// A line that starts with `#` may be either. Where it is in doubt, its fate is told.
bool is_comment(const CsvRow& row, const Column& column, Collector& piles) {
    const std::string& text = row.whole.text;
    if (!starts_comment(row.cells.front()) || !starts_comment(text)) return false;
    const auto tell = [&](std::string_view verb, std::string_view rest) {
        piles.note(row.whole, fmt::format("{} {} as {}", verb, in_quotes(text), rest));
    };
    if (is_plainly_comment(row) || !column.fits(row)) {
        if (column.fits(row) || !is_plainly_comment(row))
            tell("skipped", "a comment; quote its first cell if it is a row");
        return true;
    }
    if (row.delimiter == ' ' || !is_numeral(text.substr(1, 1)))
        tell("read", "a row; put a space after the # if it is a comment");
    return false;
}

/// The row's words, or else the first of its other cells.
std::string label_of(const CsvRow& row, const Column& column) {
    std::string words;
    for (const std::string& cell : row.cells) {
        if (is_word(cell)) words.append(words.empty() ? "" : " ").append(cell);
    }
    const std::size_t other = column.index == 0 ? 1 : 0;
    return words.empty() && other < row.cells.size() ? row.cells[other] : words;
}

void read_row_of_table(const CsvRow& row, const Column& column, Collector& piles,
                       const Lexer& lexer) {
    const auto& [whole, delimiter, cells] = row;
    if (!cells.empty() && is_comment(row, column, piles)) return;
    if (column.index >= cells.size() || cells[column.index].empty()) {
        throw lexer.error(whole, "{} has no value in column {}; write 0 for an empty pile",
                          in_quotes(whole.text), column.index + 1);
    }
    if (!column.has_width_of(row)) {
        throw lexer.error(whole,
                          "{} has {} where the table has {}; quote a cell that holds a separator",
                          in_quotes(whole.text), counted(cells.size(), "cell"), column.width);
    }
    piles.label({Kind::word, label_of(row, column), whole.line});
    piles.add({Kind::word, cells[column.index], whole.line});
}

}  // namespace

void read_column(Lexer& lexer, Collector& piles, std::string_view column) {
    CsvRows rows(lexer);
    const bool numbered = column.find_first_not_of("0123456789") == std::string_view::npos;
    const Column found = numbered ? find_by_number(rows, piles, lexer, parse_count(column))
                                  : find_by_header(rows, piles, lexer, column);
    rows.use_delimiter(found.delimiter);
    for (; const CsvRow* const row = rows.peek(); rows.pop()) {
        const auto bare =
            found.fits(*row) ? std::nullopt : std::optional(row->before_comment(found.delimiter));
        read_row_of_table(bare && found.fits(*bare) ? *bare : *row, found, piles, lexer);
    }
    if (piles.size() == 0)
        throw BadInput("{} holds no numbers under {}", lexer.name(), in_quotes(column));
}

}  // namespace nimstep::input
