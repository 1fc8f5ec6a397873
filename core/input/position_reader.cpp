#include "core/input/position_reader.hpp"

#include <sstream>

#include "core/base/wording.hpp"
#include "core/input/heads.hpp"
#include "core/input/layouts.hpp"
#include "core/input/text_file.hpp"

namespace nimstep::input {

namespace {

const Reading as_counted_cases{.cases = CaseForm::counted};
constexpr std::string_view like_cases = "the numbers have the form of a judge's test cases";

bool starts_with_count(const Position& numbers) {
    return numbers.size() > 1 && numbers.front() == numbers.size() - 1;
}

/// Says which readings fit these numbers, and no others.
UnclearTable unclear_rows(const Lexer& lexer, const Position& numbers, const RowsShape& shape) {
    const Token& where = shape.table_from.value();
    if (are_counted_cases(numbers))
        return lexer.unclear(where, like_cases, "read them with --cases counted",
                             {as_counted_cases});
    if (starts_with_count(numbers)) {
        return lexer.unclear(
            where, "the first number counts the rest",
            "use --take after-count if they are one position, or --cases sizes if each is a case",
            {{"after-count"}, {.cases = CaseForm::sizes}});
    }
    return lexer.unclear(where, "the numbers form a table of several rows and columns",
                         "use --take COLUMN (a header, or a number from 1) if one column has the "
                         "piles, --cases lines if "
                         "each line is a position, or [ ] round them if they are all one position",
                         {{"all"}, {.cases = CaseForm::lines}});
}

void remove_count(Position& numbers, const std::string& name) {
    if (numbers.empty())
        throw UnclearTable(fmt::format("{} has no count", name), "--take after-count needs one");
    if (numbers.front() == numbers.size() - 1) {
        numbers.erase(numbers.begin());
        return;
    }
    const std::string problem =
        fmt::format("{} starts with a count of {}, but has {} after it", name, numbers.front(),
                    counted(numbers.size() - 1, "number"));
    if (are_counted_cases(numbers))
        throw UnclearTable(problem, "read it with --cases counted", {as_counted_cases});
    throw UnclearTable(problem, "mend the count, or leave out --take", {{"all"}});
}

/// A count that has become a pile changes the verdict, and nothing else would show it.
std::optional<UnclearTable> doubt_about_count(const Position& numbers, const std::string& name,
                                              const RowsShape& shape) {
    if (starts_with_count(numbers)) {
        const std::string problem =
            fmt::format("{}: read the first number, {}, as a pile, though it counts the rest", name,
                        numbers.front());
        if (shape.rows < 2 || shape.widest > 1)
            return UnclearTable(problem, "if it is a count, use --take after-count",
                                {{"after-count"}});
        return UnclearTable(problem, "if it is a count, use --take after-count, or --cases sizes",
                            {{"after-count"}, {.cases = CaseForm::sizes}});
    }
    if (shape.rows < 2 || !are_counted_cases(numbers)) return std::nullopt;
    return UnclearTable(fmt::format("{}: read as one position, but {}", name, like_cases),
                        "for those, use --cases counted", {as_counted_cases});
}

/// Whether the input is one quoted piece, as `echo "3 4 5"` writes it on Windows.
bool is_all_in_quotes(Lexer& lexer) {
    const bool alone = lexer.peek(1).ends_line() && lexer.peek(2).kind == Kind::end;
    return alone && lexer.peek().quoted &&
           lexer.peek().text.find_first_of("\"'") == std::string::npos;
}

/// A row, a column, a list, or labelled numbers. There is no shape for a list.
std::optional<RowsShape> read_numbers(Lexer& lexer, Collector& piles) {
    const Heading heading = read_heading(lexer, piles);
    if (heading.was_everything) return RowsShape{};
    if (lexer.peek().kind != Kind::open) return read_rows(lexer, piles, heading.header);
    bool is_list = true;
    if (opens_object(lexer)) {
        is_list = read_object(lexer, piles);
    } else {
        read_list(lexer, piles);
    }
    expect_end(lexer);
    return is_list ? std::nullopt : std::optional(RowsShape{});
}

ReadResult read_one_position(Lexer& lexer, const ReadOptions& options) {
    const std::string& take = options.reading.take;
    Collector piles(lexer);
    const std::optional<RowsShape> shape = read_numbers(lexer, piles);
    if (take.empty() && shape && shape->table_from)
        throw unclear_rows(lexer, piles.numbers(), *shape);
    ReadResult result = std::move(piles).finish();
    if (take == "after-count") {
        remove_count(result.position, lexer.name());
    } else if (shape && (shape->rows != 1 || !options.source.empty())) {
        // One typed row is left in peace: whoever types 2 4 7 means three piles.
        result.doubt = doubt_about_count(result.position, lexer.name(), *shape);
    }
    return result;
}

ReadResult read_many_positions(Lexer& lexer, CaseForm form) {
    Collector piles(lexer);
    if (read_heading(lexer, piles).was_everything)
        throw BadInput("{} has a label for each number, so it is one position; leave out --cases",
                       lexer.name());
    std::vector<Cases::Extent> extents = read_cases(lexer, piles, form);
    ReadResult result = std::move(piles).finish();
    result.cases = std::make_shared<const Cases>(
        Cases{std::exchange(result.position, {}), std::move(extents)});
    return result;
}

}  // namespace

ReadResult read_position(std::istream& input, const ReadOptions& options) {
    if (options.takes_heads && options.reading == Reading{}) {
        const std::string text = read_text(input, options.source);
        if (std::optional<Position> heads = read_heads(text)) return {std::move(*heads)};
        return read_position(text, {options.source});
    }
    const auto& [take, cases] = options.reading;
    Lexer lexer(input, options.source);
    if (!take.empty() && take != "all" && take != "after-count") {
        Collector piles(lexer);
        read_column(lexer, piles, take);
        return std::move(piles).finish();
    }
    if (is_all_in_quotes(lexer)) return read_position(lexer.peek().text, options);
    return cases ? read_many_positions(lexer, *cases) : read_one_position(lexer, options);
}

ReadResult read_position(std::string_view text, const ReadOptions& options) {
    std::istringstream input{std::string(text)};
    return read_position(input, options);
}

}  // namespace nimstep::input
