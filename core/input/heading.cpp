#include "core/base/wording.hpp"
#include "core/input/layouts.hpp"

namespace nimstep::input {
namespace {

bool is_at(const Line& line, std::size_t index, Kind kind) {
    return index < line.size() && line[index].kind == kind;
}

/// The index after `int a[3] =` or `Piles:`, if no number stands loose before it.
std::optional<std::size_t> after_name(const Line& line) {
    std::optional<std::size_t> after;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (line[i].kind == Kind::equals) return i + 1;
        if (line[i].text.ends_with(':')) after = i + 1;
        const bool is_length = i > 0 && line[i - 1].text == "[" && is_at(line, i + 1, Kind::close);
        if (is_number(line[i]) && !is_length) break;
    }
    return after;
}

/// The bracket that opens a list at `index`, or after words such as `np.array` or `new int[]`.
std::optional<std::size_t> list_at(const Line& line, std::size_t index) {
    while (index < line.size() && is_name(line[index])) ++index;
    if (!is_at(line, index, Kind::open)) return std::nullopt;
    if (is_at(line, index + 1, Kind::close) && is_at(line, index + 2, Kind::open)) index += 2;
    if (index + 1 < line.size() && is_name(line[index + 1])) return std::nullopt;
    return index;
}

bool more_follows(Lexer& lexer, const Line& line) {
    std::size_t ahead = line.size();
    while (ahead < 2 * longest_look && lexer.peek(ahead).kind == Kind::line_end) ++ahead;
    return lexer.peek(ahead).kind != Kind::end;
}

/// Where the data starts in a line that starts with a word, if it holds any.
std::optional<std::size_t> start_of_data(Lexer& lexer, const Line& line) {
    const bool several = count_numbers(line) > 1;
    const auto value = after_name(line);
    if (!value) return several ? list_at(line, 0) : std::nullopt;
    if (const auto list = list_at(line, *value)) return list;
    // With more below it, `n = 3` is a title.
    const bool is_data = is_at(line, *value, Kind::word) && !is_name(line[*value]) &&
                         (several || !more_follows(lexer, line));
    return is_data ? value : std::nullopt;
}

UnclearTable not_a_title(const Lexer& lexer, const Line& line) {
    const Token& word = first_item(line);
    return lexer.unclear(
        word,
        fmt::format("{} is not a number, and a line with several numbers is not a title",
                    in_quotes(word.text)),
        "remove the word, start the line with #, or pick a column with --take");
}

[[noreturn]] void refuse_words(const Lexer& lexer, const Token& word,
                               std::size_t lines_with_a_number) {
    const std::string problem = fmt::format("{} is not a number", in_quotes(word.text));
    if (lines_with_a_number > 1) {
        throw lexer.unclear(word, problem,
                            "if this is a table, pick its column of piles with --take COLUMN");
    }
    throw lexer.error(word, "{}; write piles as whole numbers, such as 3 4 5", problem);
}

}  // namespace

void skip_title(Lexer& lexer, const Line& line, Collector& piles) {
    if (count_numbers(line) > 0)
        piles.note(line.front(), fmt::format("skipped {} as a title", in_quotes(text_of(line))));
    skip_line(lexer);
}

void skip_heading(Lexer& lexer, Collector& piles) {
    std::optional<Token> first_word;
    std::size_t lines_with_a_number = 0;
    for (std::size_t titles = 0; titles <= most_titles && skip_empty_lines(lexer); ++titles) {
        const Line line = peek_line(lexer);
        if (!is_name(first_item(line))) return;
        if (const auto start = start_of_data(lexer, line)) {
            for (std::size_t i = 0; i < *start; ++i) lexer.next();
            return;
        }
        if (count_numbers(line) > 1 || line.size() == longest_look) throw not_a_title(lexer, line);
        if (!first_word) first_word = first_item(line);
        lines_with_a_number += count_numbers(line);
        skip_title(lexer, line, piles);
    }
    if (first_word) refuse_words(lexer, *first_word, lines_with_a_number);
    throw BadInput("{} holds no numbers; give piles such as 3 4 5, or [] for none", lexer.name());
}

}  // namespace nimstep::input
