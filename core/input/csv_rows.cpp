#include "core/input/csv_rows.hpp"

#include <csv.h>

#include <algorithm>

#include "core/base/wording.hpp"
#include "core/input/number.hpp"

namespace nimstep::input {

namespace {

/// libcsv, for one row.
class CsvParser {
public:
    CsvParser(std::string_view first_line, char delimiter, char quote, int options = 0) {
        csv_init(&parser_, static_cast<unsigned char>(options));
        csv_set_delim(&parser_, delimiter);
        csv_set_quote(&parser_, quote);
        add_line(first_line);
    }
    ~CsvParser() { csv_free(&parser_); }
    CsvParser(const CsvParser&) = delete;
    CsvParser& operator=(const CsvParser&) = delete;

    void add_line(std::string_view line) {
        for (const std::string_view text : {line, std::string_view("\n")}) {
            if (csv_parse(&parser_, text.data(), text.size(), keep_cell, end_row, this) <
                text.size())
                return;
        }
    }

    /// With the last, even if its quote is still open.
    std::vector<std::string> finish() && {
        csv_fini(&parser_, keep_cell, end_row, this);
        return std::move(cells);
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

bool is_well_quoted(std::string_view line, char delimiter, char quote) {
    return line.find(quote) == std::string_view::npos ||
           CsvParser(line, delimiter, quote, CSV_STRICT).is_whole;
}

/// Python writes a row with single quotes. Any that do not enclose whole cells are apostrophes.
char quote_of(std::string_view line, char delimiter) {
    const bool has_single = line.find('\'') != std::string_view::npos;
    return has_single && is_well_quoted(line, delimiter, '\'') ? '\'' : '"';
}

/// A comma beside tabs or semicolons is part of its cell, and so is any of them within quotes.
char delimiter_of(std::string_view line) {
    if (line.starts_with('|')) return '|';
    for (const bool strictly : {true, false}) {
        for (const char delimiter : {'\t', ';', ',', '|'}) {
            const char quote = quote_of(line, delimiter);
            if (CsvParser(line, delimiter, quote).finish().size() > 1 &&
                (!strictly || is_well_quoted(line, delimiter, quote)))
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

/// A tab is an empty cell, unless a comment follows it.
void unindent(std::string& line) {
    const std::size_t start = std::min(line.find_first_not_of(" \t"), line.size());
    const bool is_comment = line.compare(start, 2, "# ") == 0 || line.compare(start, 2, "//") == 0;
    line.erase(0, is_comment ? start : line.find_first_not_of(' '));
}

bool is_empty(const CsvRow& row) {
    return std::ranges::all_of(row.cells, &std::string::empty) || is_ruling(row);
}

}  // namespace

CsvRow CsvRow::cut_at(char other) const {
    CsvRow row{whole, other, CsvParser(whole.text, other, quote_of(whole.text, other)).finish()};
    if (other == ' ') std::erase(row.cells, "");
    if (other == '|' && whole.text.starts_with('|') && !row.cells.empty())
        row.cells.erase(row.cells.begin());
    return row;
}

CsvRow CsvRow::before_comment(std::optional<char> known) const {
    Token part = whole;
    std::string& text = part.text;
    for (std::size_t at = 1; at < text.size(); ++at) {
        const std::string_view rest = std::string_view(text).substr(at);
        const bool after_gap =
            std::string_view(" \t,;").find(text[at - 1]) != std::string_view::npos;
        if ((after_gap || (rest[0] == '#' && is_numeral(text.substr(at - 1, 1)))) &&
            starts_comment(rest.substr(0, rest.substr(0, 8).find_first_of(" \t,;"))))
            text.resize(at);
    }
    return CsvRow{part}.cut_at(known.value_or(delimiter_of(text)));
}

/// A quoted cell may run on over several lines.
CsvRow CsvRows::read_from(Token line) {
    constexpr std::size_t longest_cell = std::size_t{64} << 10U;
    const char delimiter = delimiter_ ? *delimiter_ : delimiter_of(line.text);
    if (line.text.find('"') != std::string::npos && !starts_comment(line.text)) {
        const std::size_t first_size = line.text.size();
        for (CsvParser parser(line.text, delimiter, quote_of(line.text, delimiter));
             !parser.is_whole;) {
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
        unindent(line->text);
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
