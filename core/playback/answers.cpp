#include "core/playback/answers.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/unicode.hpp"
#include "core/base/wording.hpp"
#include "core/input/number.hpp"

namespace nimstep::playback {
using namespace trace;

namespace {

using Words = std::vector<std::string_view>;

Words words_of(std::string_view text) {
    Words words = split(text, ' ');
    std::erase(words, "");
    return words;
}

std::optional<Count> as_binary(std::string_view digits) {
    Count value = 0;
    const char* const end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, value, 2);
    return stop == end && error == std::errc{} ? std::optional(value) : std::nullopt;
}

Count one_number(const Words& words, std::string_view text, std::string_view example) {
    if (words.size() != 1 || !input::is_numeral(words.front()))
        throw BadInput("{} is not an answer here; give {}", in_quotes(text), example);
    return input::parse_count(words.front());
}

/// What a column is worth, from its heading: "4s".
std::optional<Count> as_heading(std::string_view word) {
    for (int bit = 0; bit < 64; ++bit) {
        if (word == column_name(bit)) return weight(bit);
    }
    return std::nullopt;
}

Count read_bits(const Words& words, const Question& question) {
    std::string digits = fmt::format("{}", fmt::join(words, ""));
    if (digits.starts_with("0b")) digits.erase(0, 2);
    if (const auto value = as_binary(digits)) {
        if (question.objection(*value) && digits == std::to_string(question.accepted.front()))
            throw BadInput("This asks for bits, and as bits {} means {}.", digits, *value);
        return *value;
    }
    Count named = 0;
    for (const std::string_view word : words) {
        if (!as_heading(word)) {
            throw BadInput(
                "This asks for bits: a 1 or a 0 for each column, from the {} down to the 1s.",
                column_name(question.width - 1));
        }
        named |= *as_heading(word);
    }
    return named;
}

Count read_number(const Words& words, std::string_view text, const Question& question) {
    const std::string digits = fmt::format("{}", fmt::join(words, ""));
    const bool right_as_typed = std::ranges::any_of(question.accepted, [&](Count answer) {
        return fmt::format("{:0{}}", answer, digits.size()) == digits;
    });
    if (const auto value = as_binary(digits);
        value && !right_as_typed && !question.objection(*value))
        throw BadInput(
            "{} is it in binary. Now give it as an ordinary number: add up what its 1s are worth.",
            digits);
    return one_number(words, text, "a whole number");
}

Count read_place(Words words, std::string_view text, const Question& question) {
    if (words.front() == "pile" || words.front() == "#") words.erase(words.begin());
    for (const std::string_view label : {"pile", "#"}) {
        if (!words.empty() && words.front().starts_with(label))
            words.front().remove_prefix(label.size());
    }
    const Count place = one_number(words, text, "its place, such as 1, pile 1 or #1");
    if (const std::size_t count = question.places(); count > 0 && place >= count) {
        throw BadInput("This asks where it is, not its size: from {} to {}.",
                       answer_text(0, question), answer_text(count - 1, question));
    }
    return place;
}

Count read_column(Words words, std::string_view text) {
    std::erase_if(words, [](std::string_view word) { return word == "the" || word == "column"; });
    const auto worth = words.size() == 1 ? as_heading(words.front()) : std::nullopt;
    return worth ? *worth : one_number(words, text, "what the column is worth, such as 4 or 4s");
}

/// By its number, or by words that just one choice has.
Count read_choice(const Words& words, const Question& question) {
    const std::string text = fmt::format("{}", fmt::join(words, " "));
    const std::size_t count = question.choices.size();
    if (input::is_numeral(text)) {
        if (const Count number = input::parse_count(text); number >= 1 && number <= count)
            return number - 1;
    } else {
        std::vector<Count> fitting;
        for (std::size_t i = 0; i < count; ++i) {
            if (find_word(lower_case(question.choices[i]), text)) fitting.push_back(i);
        }
        if (fitting.size() == 1) return fitting.front();
    }
    throw BadInput("Choose by number, from 1 to {}", count);
}

}  // namespace

Count read_answer(std::string_view text, const Question& question) {
    const std::string lower = lower_case(text);
    const Words words = words_of(lower);
    if (words.empty()) throw BadInput("Type an answer first");
    switch (question.form) {
        case AnswerForm::bits: return read_bits(words, question);
        case AnswerForm::choice: return read_choice(words, question);
        case AnswerForm::pile: return read_place(words, text, question);
        case AnswerForm::column: return read_column(words, text);
        case AnswerForm::number: break;
    }
    return read_number(words, text, question);
}

std::optional<Count> answer_at(const Part& part, const Question& question) {
    if (question.form == AnswerForm::pile) return part.pile;
    if (question.form == AnswerForm::column && part.bit) return weight(*part.bit);
    for (const AnswerByClick& click : question.clicks) {
        if (part.pile == click.pile && (!click.stone || part.stone == click.stone))
            return click.answer;
    }
    return std::nullopt;
}

std::string answer_text(Count answer, const Question& question) {
    switch (question.form) {
        case AnswerForm::bits: return fmt::format("{:0{}b}", answer, question.width);
        case AnswerForm::pile:
            return fmt::format("{}{}", question.is_over_a_board() ? "#" : "pile ", answer);
        case AnswerForm::column: return fmt::format("the {}s", answer);
        case AnswerForm::choice:
            if (answer < question.choices.size())
                return fmt::format("“{}”", question.choices[as_index(answer)]);
            break;
        case AnswerForm::number: break;
    }
    return std::to_string(answer);
}

}  // namespace nimstep::playback
