#include "core/input/cases.hpp"

#include "core/base/wording.hpp"
#include "core/input/layouts.hpp"

namespace nimstep::input {

std::size_t Cases::index_of(Count number) const {
    if (number < 1 || number > size())
        throw BadInput("there is no case {}; the cases run from 1 to {}", number, size());
    return static_cast<std::size_t>(number - 1);
}

namespace {

using Extents = std::vector<Cases::Extent>;

/// Takes numbers one after another, whatever stands between them, as a judge's program does.
class NumberStream {
public:
    NumberStream(Lexer& lexer, Collector& piles) : lexer_(lexer), piles_(piles) {}

    /// None at the end of the input.
    std::optional<Count> next() {
        do {
            last_ = lexer_.next();
        } while (last_.kind == Kind::separator || last_.kind == Kind::line_end);
        return last_.kind == Kind::end ? std::nullopt : std::optional(piles_.add(last_));
    }

    const Token& last() const { return last_; }

    bool is_in_mid_line() {
        while (lexer_.peek().kind == Kind::separator) lexer_.next();
        return !lexer_.peek().ends_line();
    }

private:
    Lexer& lexer_;
    Collector& piles_;
    Token last_;
};

/// A judge would read on past a short line, or take the rest of a long one for the next case.
void read_counted_case(NumberStream& numbers, Count size, std::string_view name, Lexer& lexer,
                       Collector& piles) {
    const std::size_t count_line = numbers.last().line;
    std::size_t line = 0;
    std::size_t lines = 0;
    for (Count read = 0; read < size; ++read) {
        if (!numbers.next())
            throw BadInput("{} ends in {}, after {} of its {}", lexer.name(), name, read,
                           counted(size, "pile"));
        if (std::exchange(line, numbers.last().line) != numbers.last().line) ++lines;
    }
    if (line > count_line && numbers.is_in_mid_line()) {
        throw lexer.error(lexer.peek(),
                          "{} has {}, which end here, but the line goes on; mend its count", name,
                          counted(size, "pile"));
    }
    if (lines > 1 && lines < size)
        piles.note(numbers.last(),
                   fmt::format("{} takes {} lines to reach its count of {}", name, lines, size));
}

Extents read_announced(Lexer& lexer, Collector& piles, CaseForm form) {
    NumberStream numbers(lexer, piles);
    const Count cases = numbers.next().value_or(0);
    if (cases == 0) throw BadInput("{} starts with a count of 0 cases", lexer.name());
    Extents extents;
    while (extents.size() < cases) {
        const std::size_t number = extents.size() + 1;
        const std::optional<Count> size = numbers.next();
        if (!size) throw BadInput("{} ends before case {} of {}", lexer.name(), number, cases);
        const std::size_t first = piles.size() - (form == CaseForm::sizes ? 1 : 0);
        if (form == CaseForm::counted)
            read_counted_case(numbers, *size, fmt::format("case {}", number), lexer, piles);
        extents.push_back({first, piles.size() - first});
    }
    if (numbers.next()) {
        throw lexer.error(numbers.last(),
                          "{} comes after case {}, which is the last by the first number",
                          in_quotes(numbers.last().text), cases);
    }
    return extents;
}

Extents read_lines(Lexer& lexer, Collector& piles) {
    Extents extents;
    while (skip_empty_lines(lexer)) {
        const std::size_t first = piles.size();
        if (lexer.peek().kind == Kind::open) {
            read_list(lexer, piles);
        } else {
            read_row(lexer, piles);
        }
        extents.push_back({first, piles.size() - first});
    }
    return extents;
}

}  // namespace

Extents read_cases(Lexer& lexer, Collector& piles, CaseForm form) {
    return form == CaseForm::lines ? read_lines(lexer, piles) : read_announced(lexer, piles, form);
}

bool are_counted_cases(std::span<const Count> numbers) {
    std::size_t cases = 0;
    std::size_t at = 1;
    for (; at < numbers.size() && numbers[at] < numbers.size() - at; ++cases)
        at += 1 + static_cast<std::size_t>(numbers[at]);
    return cases > 0 && at == numbers.size() && cases == numbers.front();
}

}  // namespace nimstep::input
