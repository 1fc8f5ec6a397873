#include "core/input/csv_rows.hpp"

#include <csv.h>

#include <algorithm>

#include "core/base/wording.hpp"

namespace nimstep::input {

namespace {

/// libcsv, for one row.
class CsvParser {
public:
    CsvParser(std::string_view first_line, char delimiter, int options = 0) {
        csv_init(&parser_, static_cast<unsigned char>(options));
        csv_set_delim(&parser_, delimiter);
        // As Python writes a row. A lone one is an apostrophe.
        if (first_line.find('"') == std::string_view::npos &&
            std::ranges::count(first_line, '\'') % 2 == 0)
            csv_set_quote(&parser_, '\'');
        add_line(first_line);
    }
    ~CsvParser() { csv_free(&parser_); }
    CsvParser(const CsvParser&) = delete;
    CsvParser& operator=(const CsvParser&) = delete;

    void add_line(std::string_view line) {
        for (const std::string_view text : {line, std::string_view("\n")})
            csv_parse(&parser_, text.data(), text.size(), keep_cell, end_row, this);
    }

    std::vector<std::string> cells;
    bool is_whole = false;

private:
    static void keep_cell(void* bytes, std::size_t size, void* self) {
        std::string_view cell(static_cast<const char*>(bytes), size);
        cell.remove_prefix(std::min(cell.find_first_not_of(" \t\n"), size));
        static_cast<CsvParser*>(self)->cells.emplace_back(
            cell.substr(0, cell.find_last_not_of(" \t\n") + 1));
    }

    static void end_row(int /*line_end*/, void* self) {
        static_cast<CsvParser*>(self)->is_whole = true;
    }

    csv_parser parser_{};
};

/// A comma beside tabs or semicolons is part of its cell, and so is any of them within quotes.
char delimiter_of(std::string_view line) {
    if (line.starts_with('|')) return '|';
    for (const int strictness : {CSV_STRICT, 0}) {
        for (const char delimiter : {'\t', ';', ',', '|'}) {
            const CsvParser parser(line, delimiter, strictness);
            if (parser.cells.size() > (parser.is_whole ? 1 : 0) &&
                (parser.is_whole || strictness == 0))
                return delimiter;
        }
    }
    return ' ';
}

/// Markdown's, under the header: `|---|:-:|`.
bool is_ruling(const CsvRow& row) {
    return row.delimiter == '|' && row.whole.text.find("--") != std::string::npos &&
           row.whole.text.find_first_not_of("|-: ") == std::string::npos;
}

bool is_empty(const CsvRow& row) {
    return std::ranges::all_of(row.cells, &std::string::empty) || is_ruling(row);
}

}  // namespace

CsvRow CsvRow::cut_at(char other) const {
    CsvRow row{whole, other, std::move(CsvParser(whole.text, other).cells)};
    if (other == ' ') std::erase(row.cells, "");
    if (other == '|' && whole.text.starts_with('|') && !row.cells.empty())
        row.cells.erase(row.cells.begin());
    return row;
}

/// A quoted cell may run on over several lines.
CsvRow CsvRows::read_from(Token line) {
    constexpr std::size_t longest_cell = std::size_t{64} << 10U;
    const char delimiter = delimiter_ ? *delimiter_ : delimiter_of(line.text);
    if (line.text.find('"') != std::string::npos && !starts_comment(line.text)) {
        const std::size_t first_size = line.text.size();
        for (CsvParser parser(line.text, delimiter); !parser.is_whole;) {
            const auto more = lexer_.next_line();
            if (!more || line.text.size() - first_size > longest_cell) {
                throw lexer_.error(line, "a quote in {} is not closed within {} KiB",
                                   in_quotes(line.text), longest_cell >> 10U);
            }
            parser.add_line(more->text);
            line.text.append("\n").append(more->text);
        }
    }
    return CsvRow{std::move(line)}.cut_at(delimiter);
}

const CsvRow* CsvRows::peek(std::size_t ahead) {
    while (waiting_.size() <= ahead) {
        std::optional<Token> line = lexer_.next_line();
        if (!line) return nullptr;
        line->text.erase(0, line->text.find_first_not_of(' '));
        if (line->text.find_first_not_of(" \t,;") == std::string::npos) continue;
        if (CsvRow row = read_from(std::move(*line)); !is_empty(row))
            waiting_.push_back(std::move(row));
    }
    return &waiting_[ahead];
}

void CsvRows::use_delimiter(char delimiter) {
    delimiter_ = delimiter;
    for (CsvRow& row : waiting_) row = row.cut_at(delimiter);
}

}  // namespace nimstep::input
