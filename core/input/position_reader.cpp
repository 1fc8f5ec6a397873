#include "core/input/position_reader.hpp"

#include <sstream>

#include "core/base/wording.hpp"
#include "core/input/layouts.hpp"
#include "core/input/number.hpp"

namespace nimstep::input {

Count Collector::parse(const Token& word) const {
    try {
        return parse_count(word.text);
    } catch (const BadInput& wrong) {
        // A line and a column are little help in one long row.
        if (word.column == 1) throw lexer_.error(word, "{}", wrong.what());
        throw lexer_.error(word, "{} (at number {})", wrong.what(), result_.position.size() + 1);
    }
}

void Collector::add(const Token& word) {
    if (result_.position.size() == most_numbers) {
        throw lexer_.error(word, "this passes the limit of {} million numbers",
                           most_numbers / 1'000'000);
    }
    const Count value = parse(word);
    // One last move to full size: doubling would hold two large copies at once near the limit.
    if (result_.position.size() == most_numbers / 10) result_.position.reserve(most_numbers);
    result_.position.push_back(value);
    if (doubt_noted_) return;
    if (const auto doubt = doubt_about(word.text)) {
        note(word, fmt::format("read {} as {}; {}", in_quotes(word.text), value, *doubt));
        doubt_noted_ = true;
    }
}

void Collector::note(const Token& token, std::string_view text) {
    result_.notes.push_back(fmt::format("{}: {}", lexer_.place(token), text));
}

namespace {

using input::Kind;

void remove_count(Position& numbers, const std::string& name) {
    if (numbers.empty())
        throw UnclearTable(fmt::format("{} has no count", name), "--take after-count needs one");
    if (numbers.front() != numbers.size() - 1) {
        throw UnclearTable(fmt::format("{} starts with a count of {}, but has {} after it", name,
                                       numbers.front(), counted(numbers.size() - 1, "number")),
                           "mend the count, or use --take all");
    }
    numbers.erase(numbers.begin());
}

/// Whether the input is one quoted piece, as `echo "3 4 5"` writes it on Windows.
bool is_all_in_quotes(input::Lexer& lexer) {
    const bool alone = lexer.peek(1).ends_line() && lexer.peek(2).kind == Kind::end;
    return alone && lexer.peek().quoted &&
           lexer.peek().text.find_first_of("\"'") == std::string::npos;
}

}  // namespace

ReadResult read_position(std::istream& input, const ReadOptions& options) {
    input::Lexer lexer(input, options.source);
    if (is_all_in_quotes(lexer)) return read_position(lexer.peek().text, options);

    input::Collector piles(lexer);
    const bool after_count = options.take == "after-count";
    const bool any_shape = after_count || options.take == "all";
    if (!any_shape && !options.take.empty()) {
        read_column(lexer, piles, options.take);
    } else {
        skip_heading(lexer, piles);
        if (lexer.peek().kind == Kind::open) {
            read_list(lexer, piles);
        } else {
            read_rows(lexer, piles, any_shape);
        }
    }
    ReadResult result = std::move(piles).finish();
    if (after_count) remove_count(result.position, lexer.name());
    return result;
}

ReadResult read_position(std::string_view text, const ReadOptions& options) {
    std::istringstream input{std::string(text)};
    return read_position(input, options);
}

}  // namespace nimstep::input
