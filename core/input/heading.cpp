#include <algorithm>
#include <array>
#include <set>

#include "core/base/unicode.hpp"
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
        if (line[i].kind == Kind::equals) after = i + 1;
        const bool is_length = i > 0 && line[i - 1].text == "[" && is_at(line, i + 1, Kind::close);
        const bool ends_label = i != after && is_at(line, i + 1, Kind::equals);
        if (line[i].text == "=" && !(i + 1 < line.size() && is_name(line[i + 1]))) break;
        if (is_number(line[i]) && !is_length && !ends_label) break;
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

/// Where a row or a list starts in a line that starts with a word, if it holds one.
std::optional<std::size_t> start_of_data(const Line& line) {
    const auto value = after_name(line);
    if (!value) return count_numbers(line) > 1 ? list_at(line, 0) : std::nullopt;
    if (const auto list = list_at(line, *value)) return list;
    const bool is_row = is_at(line, *value, Kind::word) && !is_name(line[*value]) &&
                        count_numbers(std::span(line).subspan(*value)) > 1;
    return is_row ? value : std::nullopt;
}

/// The parts of a line between its separators, but for empty ones.
std::vector<std::span<const Token>> cells_of(const Line& line) {
    std::vector<std::span<const Token>> cells;
    for (auto start = line.begin(); start != line.end();) {
        const auto stop = std::ranges::find(start, line.end(), Kind::separator, &Token::kind);
        if (stop != start) cells.emplace_back(start, stop);
        start = stop == line.end() ? stop : stop + 1;
    }
    return cells;
}

struct Labelled {
    Token label;
    Token value;
};

/// `a = 3`, or `Pile 1: 3, Pile 2: 4`. Empty unless the whole line is of that make.
std::vector<Labelled> labelled_values(const Line& line) {
    const auto is_mark_and_value = [](const Token& mark, const Token& value) {
        return mark.kind == Kind::equals && is_number(value);
    };
    std::vector<Labelled> values;
    for (std::span<const Token> cell : cells_of(line)) {
        while (!cell.empty()) {
            const auto mark = std::ranges::adjacent_find(cell, is_mark_and_value);
            const std::span<const Token> label(cell.begin(), mark);
            if (mark == cell.end() || !is_name(cell.front()) || count_numbers(label) > 1) return {};
            values.push_back({as_one(label), mark[1]});
            cell = cell.subspan(label.size() + 2);
        }
    }
    return values;
}

/// Whether each cell is a name, and any numbers only count them off, as in `Pile 1, Pile 2`.
bool is_header(const Line& line) {
    std::set<std::string_view> numbered;
    for (const std::span<const Token> cell : cells_of(line)) {
        if (!is_name(cell.front()) || count_numbers(cell) > 1) return false;
        if (count_numbers(cell) == 1) numbered.insert(cell.front().text);
    }
    return numbered.size() <= 1;
}

/// Reads lines that start with a word. Until it meets a row or a list, it cannot tell whether
/// `n = 3` is a pile or a title, so it holds such lines back.
class HeadingReader {
public:
    HeadingReader(Lexer& lexer, Collector& piles) : lexer_(lexer), piles_(piles) {}

    Heading read() {
        while (titles_.size() <= most_titles && skip_empty_lines(lexer_)) {
            const Line line = peek_line(lexer_);
            if (auto values = labelled_values(line); !values.empty()) {
                take_values(std::move(values));
            } else if (const auto start = is_name(first_item(line)) ? start_of_data(line) : 0) {
                for (std::size_t i = 0; i < *start; ++i) lexer_.next();
                return end_before_data(line);
            } else {
                take_title(line);
            }
        }
        if (held_.empty()) refuse_words();
        end_with_values();
        return {.was_everything = true};
    }

private:
    void take_values(std::vector<Labelled> values) {
        if (held_.empty()) titles_before_values_ = titles_.size();
        for (Labelled& each : values) held_.push_back(std::move(each));
        skip_line(lexer_);
        // So many cannot be titles. The first stays, to say what a label looks like.
        if (held_.size() > most_titles) release_values();
    }

    void release_values() {
        for (; released_ < held_.size(); ++released_) {
            piles_.label(held_[released_].label);
            piles_.add(held_[released_].value);
        }
        held_.resize(released_ = 1);
    }

    void make_titles_of(std::size_t count) {
        for (const auto& [label, value] : std::span(held_).first(count))
            note_title(piles_, as_one(std::array{label, Token{.text = ":"}, value}));
        held_.erase(held_.begin(), held_.begin() + static_cast<std::ptrdiff_t>(count));
    }

    void take_title(const Line& line) {
        if (line.size() == longest_look ||
            (count_numbers(line) > 1 && !is_header(line) && !after_name(line)))
            throw not_a_title(line);
        titles_.push_back(line);
        skip_line(lexer_);
    }

    Heading end_before_data(const Line& data) {
        if (released_ > 0) throw has_no_value(data);
        make_titles_of(held_.size());
        Heading heading;
        for (const Line& title : titles_) {
            const auto cells = cells_of(title);
            const bool heads_data = &title == &titles_.back() && cells.size() > 1 &&
                                    cells.size() == cells_of(data).size();
            if (heads_data) {
                for (const auto cell : cells) heading.header.push_back(as_one(cell));
            } else if (count_numbers(title) > 1 && !after_name(title)) {
                if (&title != &titles_.back()) throw not_a_title(title);
                throw lexer_.error(
                    title.front(),
                    "this header has {}, and the row under it has {}; write 0 for an empty pile",
                    counted(cells.size(), "name"), counted(cells_of(data).size(), "cell"));
            } else if (count_numbers(title) > 0) {
                note_title(piles_, as_one(title));
            }
        }
        return heading;
    }

    /// A line that looks like one of the labelled ones must not be passed over.
    void end_with_values() {
        const std::string_view first_word = split(held_.front().label.text, ' ').front();
        for (std::size_t i = 0; i < titles_.size(); ++i) {
            const Line& title = titles_[i];
            const bool has_value = after_name(title).value_or(title.size()) < title.size();
            if (i >= titles_before_values_ ||
                (after_name(title) && title.front().text == first_word))
                throw has_no_value(title);
            if (has_value || count_numbers(title) > 0) note_title(piles_, as_one(title));
        }
        // In `Homework: 5` over `Piles: 7`, the last label says which is the position.
        const auto names_position = [](const Labelled& each) {
            return lower_case(each.label.text) == "piles" || lower_case(each.label.text) == "pile";
        };
        if (released_ == 0 && std::ranges::find_if(held_, names_position) == held_.end() - 1)
            make_titles_of(held_.size() - 1);
        release_values();
        piles_.note_mixed_labels();
    }

    BadInput has_no_value(const Line& line) const {
        return lexer_.error(
            line.front(),
            "{} is not a label and one number, as the lines beside it are; write it as in a = 3",
            in_quotes(text_of(line)));
    }

    UnclearTable not_a_title(const Line& line) const {
        const Token& word = first_item(line);
        return lexer_.unclear(
            word,
            fmt::format("{} is not a number, and a line with several numbers is not a title",
                        in_quotes(word.text)),
            "remove the word, start the line with #, or pick a column with --take");
    }

    [[noreturn]] void refuse_words() const {
        if (titles_.empty())
            throw BadInput("{} holds no numbers; give piles such as 3 4 5, or [] for none",
                           lexer_.name());
        const Token& word = first_item(titles_.front());
        const std::string problem = fmt::format("{} is not a number", in_quotes(word.text));
        if (std::ranges::count_if(titles_,
                                  [](const Line& line) { return count_numbers(line) > 0; }) > 1) {
            throw lexer_.unclear(word, problem,
                                 "if this is a table, pick its column of piles with --take COLUMN");
        }
        throw lexer_.error(word, "{}; write piles as whole numbers, such as 3 4 5", problem);
    }

    Lexer& lexer_;
    Collector& piles_;
    std::vector<Line> titles_;
    std::size_t titles_before_values_ = 0;
    std::vector<Labelled> held_;
    std::size_t released_ = 0;  ///< How many of those are already among the piles.
};

}  // namespace

void note_title(Collector& piles, const Token& line) {
    piles.note(line, fmt::format("skipped {} as a title", in_quotes(line.text)));
}

Heading read_heading(Lexer& lexer, Collector& piles) { return HeadingReader(lexer, piles).read(); }

}  // namespace nimstep::input
