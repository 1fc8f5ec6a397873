#include <algorithm>

#include "core/base/wording.hpp"
#include "core/input/layouts.hpp"

namespace nimstep::input {
namespace {

/// What stands between two numbers of a row.
enum class Joint { none, space, spaces, tight_comma, comma, cell };

/// How many digits come before the point, or 0 for anything but a bare decimal number.
std::size_t whole_digits(const Token& word) {
    const auto stop = std::ranges::find_if(word.text, [](char c) { return c < '0' || c > '9'; });
    if (word.quoted || (stop != word.text.end() && *stop != '.')) return 0;
    return stop - word.text.begin();
}

/// Watches a row for neighbours that could be one number: `1,500`, `1 000`, or `3,5` in `3,5;4`.
class SplitNumbers {
public:
    explicit SplitNumbers(const Lexer& lexer) : lexer_(lexer) {}

    void see(const Token& word, Joint joint) {
        const std::size_t digits = whole_digits(word);
        const bool zero_first = word.text.front() == '0';
        const bool tight = joint == Joint::tight_comma;
        const bool is_group = grouping_ && digits == 3 && (tight || joint == Joint::space);
        if (!tight) end_run();
        if (is_group && zero_first) refuse(joined(word, joint), "grouped thousands");

        // A lone comma is doubtful; 3,400,500 is more likely three piles.
        ++run_length_;
        lone_comma_.reset();
        if (is_group && tight && run_length_ == 2) lone_comma_ = joined(word, joint);

        if (tight && !comma_pair_ && digits > 0) comma_pair_ = joined(word, joint);
        if (is_group && !tight && !space_pair_) space_pair_ = joined(word, joint);
        has_cells_ |= joint == Joint::cell;
        has_commas_ |= tight || joint == Joint::comma;

        const bool can_lead = digits > 0 && digits <= 3 && digits == word.text.size();
        grouping_ = can_lead && (!zero_first || (grouping_ && tight && digits == 2));
        previous_ = word;
    }

    void end_row() {
        end_run();
        if (comma_pair_ && has_cells_) refuse(*comma_pair_, "with a decimal comma or thousands");
        if (space_pair_ && (has_cells_ || has_commas_)) refuse(*space_pair_, "grouped thousands");
    }

private:
    void end_run() {
        if (lone_comma_) refuse(*lone_comma_, "grouped thousands");
        run_length_ = 0;
    }

    Token joined(const Token& word, Joint joint) const {
        Token both = previous_;
        both.text += (joint == Joint::space ? ' ' : ',') + word.text;
        return both;
    }

    [[noreturn]] void refuse(const Token& both, std::string_view reading) const {
        throw lexer_.error(both,
                           "{} could be one number ({}) or two piles; write one number as digits "
                           "alone, or put the piles in [ ]",
                           in_quotes(both.text), reading);
    }

    const Lexer& lexer_;
    Token previous_;
    std::size_t run_length_ = 0;  ///< Numbers joined by commas with no space.
    bool grouping_ = false;       ///< Whether a group of thousands could come next.
    bool has_cells_ = false;
    bool has_commas_ = false;
    std::optional<Token> lone_comma_;
    std::optional<Token> comma_pair_;
    std::optional<Token> space_pair_;
};

/// The separators since the last number.
struct Gap {
    std::size_t marks = 0;  ///< Commas and semicolons.
    std::size_t tabs = 0;
    bool semicolon = false;
    bool spaced = false;

    void add(const Token& separator) {
        ++(separator.text == "\t" ? tabs : marks);
        semicolon |= separator.text == ";";
        spaced |= separator.spaces_before > 0;
    }

    /// A tab beside a comma is only spacing.
    std::size_t cells() const { return marks > 0 ? marks : tabs; }

    Joint before(const Token& word) const {
        if (cells() == 0) return word.spaces_before == 1 ? Joint::space : Joint::spaces;
        if (semicolon || marks == 0) return Joint::cell;
        return spaced || tabs > 0 || word.spaces_before > 0 ? Joint::comma : Joint::tight_comma;
    }
};

/// A word among the numbers of several lines is most likely in a table's other column.
void refuse_if_table(Lexer& lexer, const Token& word, const RowShape& row) {
    if (word.kind != Kind::word || is_number(word) ||
        (row.numbers == 0 && lexer.peek().ends_line()))
        return;
    if (!word.text.starts_with('|') && !is_name(word)) return;
    skip_line(lexer);
    if (word.line == 1 && !skip_empty_lines(lexer)) return;
    throw lexer.unclear(word, fmt::format("{} is not a number", in_quotes(word.text)),
                        "if this is a table, pick its column of piles with --take COLUMN");
}

}  // namespace

RowShape read_row(Lexer& lexer, Collector& piles, std::span<const Token> header) {
    RowShape row;
    Gap gap;
    SplitNumbers splits(lexer);
    Token token = lexer.next();
    for (row.line = token.line; !token.ends_line(); token = lexer.next()) {
        if (token.kind == Kind::separator) {
            gap.add(token);
            continue;
        }
        if (row.numbers == 0) {
            row.indent = gap.marks;
        } else if (gap.cells() > 1) {
            throw lexer.error(token, "a value is missing before {}; write 0 for an empty pile",
                              in_quotes(token.text));
        }
        if (!header.empty())
            piles.label(row.numbers < header.size() ? header[row.numbers] : Token{});
        try {
            piles.add(token);
        } catch (const BadInput&) {
            refuse_if_table(lexer, token, row);
            throw;
        }
        splits.see(token, row.numbers == 0 ? Joint::none : gap.before(token));
        ++row.numbers;
        gap = {};
    }
    splits.end_row();
    row.is_last = token.kind == Kind::end;
    return row;
}

RowsShape read_rows(Lexer& lexer, Collector& piles, std::span<const Token> header) {
    RowsShape shape;
    RowShape first;
    for (RowShape row; !row.is_last;) {
        row = read_row(lexer, piles, shape.rows == 0 ? header : std::span<const Token>());
        if (row.numbers == 0) continue;
        if (++shape.rows == 1) {
            first = row;
            if (row.indent > 0 && row.numbers > 1)
                piles.note({.line = row.line},
                           "the row starts with an empty cell; write 0 for an empty pile");
        } else if (!shape.table_from &&
                   (row.numbers > 1 || first.numbers > 1 || row.indent != first.indent)) {
            shape.table_from = {.line = row.line};
        }
        shape.widest = std::max(shape.widest, row.numbers);
    }
    if (shape.rows > 1) piles.forget_labels();
    return shape;
}

}  // namespace nimstep::input
