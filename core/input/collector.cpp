#include "core/input/collector.hpp"

#include <algorithm>
#include <span>

#include "core/base/unicode.hpp"
#include "core/base/wording.hpp"
#include "core/input/number.hpp"

namespace nimstep::input {

namespace {

bool names_a_total(std::string_view label) {
    const std::string lower = lower_case(label);
    return std::ranges::any_of(split(lower, ' '), [](std::string_view word) {
        return word.starts_with("total") || word == "subtotal" || word == "sum";
    });
}

/// As "b" follows "a", and "Pile 10" follows "Pile 9".
bool are_of_a_series(std::string_view a, std::string_view b) {
    const auto stem = [](std::string_view label) {
        return label.substr(0, label.find_first_of(" 0123456789"));
    };
    return (a.size() == b.size() && a.size() <= 1) || (!b.empty() && stem(a) == stem(b));
}

bool ends_with_its_sum(const Position& numbers) {
    Count rest = numbers.back();
    for (const Count number : std::span(numbers).first(numbers.size() - 1)) {
        if (number > rest) return false;
        rest -= number;
    }
    return rest == 0;
}

}  // namespace

Count Collector::parse(const Token& word) const {
    try {
        return parse_count(word.text);
    } catch (const BadInput& wrong) {
        // A line and a column are little help in one long row.
        if (word.column == 1) throw lexer_.error(word, "{}", wrong.what());
        throw lexer_.error(word, "{} (at number {})", wrong.what(), size() + 1);
    }
}

Count Collector::add(const Token& word) {
    if (size() == most_numbers) {
        throw lexer_.error(word, "this passes the limit of {} million numbers",
                           most_numbers / 1'000'000);
    }
    const Count value = parse(word);
    // One last move to full size: doubling would hold two large copies at once near the limit.
    if (size() == most_numbers / 10) result_.position.reserve(most_numbers);
    result_.position.push_back(value);
    if (doubt_noted_) return value;
    if (const auto doubt = doubt_about(word.text)) {
        note(word, fmt::format("read {} as {}; {}", in_quotes(word.text), value, *doubt));
        doubt_noted_ = true;
    }
    return value;
}

void Collector::note(const Token& token, std::string_view text) {
    constexpr std::size_t most_notes = 10;
    if (result_.notes.size() > most_notes) return;
    result_.notes.push_back(fmt::format(
        "{}: {}", lexer_.place(token),
        result_.notes.size() < most_notes ? text : "there is more to note from here on"));
}

void Collector::label(Token words) {
    if (names_a_total(label_.text))
        note(label_,
             fmt::format("read {} as a pile; remove it if it is a total", in_quotes(label_.text)));
    labels_.last_breaks = labels_.count++ > 0 && !are_of_a_series(label_.text, words.text);
    labels_.breaks += labels_.last_breaks ? 1 : 0;
    label_ = std::move(words);
}

void Collector::note_mixed_labels() {
    if (labels_.breaks == 0 || (labels_.breaks == 1 && names_a_total(label_.text))) return;
    note(label_,
         fmt::format("read all {} as piles, whatever their labels; remove any that is not one",
                     counted(size(), "number")));
    labels_ = {};
}

/// The last number is left out only where both its label and its value say that it is a total.
void Collector::check_for_total() {
    const bool is_sum = size() > 1 && ends_with_its_sum(numbers());
    const bool is_one_word = label_.text.find(' ') == std::string::npos;
    if (is_sum && names_a_total(label_.text) && (size() > 2 || is_one_word)) {
        note(
            label_,
            fmt::format("left out {}, since {} is the sum of the others; rename it if it is a pile",
                        in_quotes(label_.text), numbers().back()));
        result_.position.pop_back();
    } else if (is_sum && size() > 2 && labels_.last_breaks) {
        note(
            label_,
            fmt::format(
                "read {} as a pile, though it is the sum of the others; remove it if it is a total",
                numbers().back()));
    } else if (size() > 2 && labels_.last_breaks && labels_.breaks == 1 &&
               !names_a_total(label_.text)) {
        note(
            label_,
            fmt::format(
                "read {} as a pile, though its label is unlike the others; remove it if it is none",
                numbers().back()));
    } else {
        label({});
    }
}

ReadResult Collector::finish() && {
    check_for_total();
    if (const auto& comment = lexer_.numbered_comment())
        note(*comment, fmt::format("skipped {} and the rest of its line as a comment",
                                   in_quotes(comment->text)));
    return std::move(result_);
}

}  // namespace nimstep::input
