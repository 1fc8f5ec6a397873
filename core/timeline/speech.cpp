#include "core/timeline/speech.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "core/base/unicode.hpp"
#include "core/text/segments.hpp"

namespace nimstep::timeline {
using namespace trace;
namespace {

using Reading = std::pair<std::string_view, std::string_view>;

/// One that begins with another stands before it. Square brackets must go: within two of them, a
/// speech program may look for its own codes.
constexpr auto readings = std::to_array<Reading>({
    {"XORed", "ex-ored"},
    {"XORs", "ex-ors"},
    {"XOR", "ex-or"},
    {"^=", " ex-or equals "},
    {"^", " ex-or "},
    {"⊕", " ex-or "},
    {"C++", "C plus plus"},
    {"O(", "order ("},
    {"misère", "mee-zair"},
    {"Misère", "Mee-zair"},
    {"!=", " is not "},
    {"≠", " is not "},
    {"<=", " is at most "},
    {"≤", " is at most "},
    {">=", " is at least "},
    {"≥", " is at least "},
    {"==", " equals "},
    {"=", " equals "},
    {"->", " to "},
    {"→", " to "},
    {"<", " is less than "},
    {">", " is more than "},
    {"+", " plus "},
    {" - ", " minus "},
    {"−", " minus "},
    {"×", " times "},
    {" * ", " times "},
    {" % ", " mod "},
    {"#", "number "},
    {"_", " "},
    {"–", " "},
    {"…", ", "},
    {"·", ", "},
    {"[", " ("},
    {"]", ") "},
    {"{", " ("},
    {"}", ") "},
    {"\n", " "},
});

constexpr std::array<std::string_view, 10> raised_digits{"⁰", "¹", "²", "³", "⁴",
                                                         "⁵", "⁶", "⁷", "⁸", "⁹"};

bool is_digit(char c) { return c >= '0' && c <= '9'; }

class Reader {
public:
    void read(const Span& span) {
        rest_ = span.text;
        while (!rest_.empty()) {
            if (is_digit(rest_.front())) {
                read_number(span.role == Role::bits);
            } else if (!read_power() && !read_sign()) {
                say(take(1));
            }
        }
    }

    std::string finish() && {
        if (said_.ends_with(' ')) said_.pop_back();
        return std::move(said_);
    }

private:
    std::string_view take(std::size_t count) {
        return std::exchange(rest_, rest_.substr(count)).substr(0, count);
    }

    void say(std::string_view words) {
        for (const char c : words) {
            const bool closes = std::string_view(".,:;?!)").find(c) != std::string_view::npos;
            if (closes && said_.ends_with(' ')) said_.pop_back();
            if (c != ' ' || (!said_.empty() && !said_.ends_with(' '))) said_ += c;
        }
    }

    /// Whether these digits go on from others, as in 1,000 or 0.05.
    bool continues_a_number() const {
        const std::size_t size = said_.size();
        return size >= 2 && (said_.back() == ',' || said_.back() == '.') &&
               is_digit(said_[size - 2]);
    }

    void read_number(bool is_marked) {
        if (rest_.starts_with("0b0") || rest_.starts_with("0b1")) is_marked = !take(2).empty();
        const std::string_view digits =
            take(std::min(rest_.find_first_not_of("0123456789"), rest_.size()));
        const bool has_leading_zero =
            digits.size() > 1 && digits.front() == '0' && !continues_a_number();
        // A position such as 7 11 13 must not run together.
        if (said_.size() >= 2 && said_.back() == ' ' && is_digit(said_[said_.size() - 2]))
            say(", ");
        if (digits.find_first_not_of("01") != std::string_view::npos ||
            !(is_marked || has_leading_zero))
            return say(digits);
        for (const char digit : digits) say(digit == '1' ? " one" : " zero");
    }

    bool read_power() {
        std::string power;
        const auto next = [&] {
            return std::ranges::find_if(raised_digits,
                                        [&](auto digit) { return rest_.starts_with(digit); });
        };
        for (auto digit = next(); digit != raised_digits.end(); digit = next()) {
            power += static_cast<char>('0' + (digit - raised_digits.begin()));
            take(digit->size());
        }
        if (!power.empty()) say(" to the power " + power);
        return !power.empty();
    }

    bool read_sign() {
        const auto found = std::ranges::find_if(
            readings, [&](const Reading& each) { return rest_.starts_with(each.first); });
        if (found == readings.end()) return false;
        take(found->first.size());
        say(found->second);
        return true;
    }

    std::string_view rest_;
    std::string said_;
};

std::vector<Prose> passages_to_speak(const Step& step) {
    const auto* const card = step.panel<CardPanel>();
    if (card && step.place.id.starts_with("point/")) return {card->points_shown().back()};
    std::vector<Prose> passages{step.narration};
    if (card && step.narration.empty()) {
        passages = {card->heading};
        std::ranges::copy(card->points_shown(), std::back_inserter(passages));
    }
    if (!step.poll) return passages;
    if (step.poll->revealed && card)
        passages.push_back(unmarked(step.poll->choices.at(step.poll->right).reason));
    for (std::size_t i = 0; !step.poll->revealed && i < step.poll->choices.size(); ++i)
        passages.push_back(
            {{fmt::format("{}: {}", Poll::letter_of(i), step.poll->choices[i].text)}});
    return passages;
}

}  // namespace

std::string words_to_say(const Step& step, std::string_view between_passages) {
    std::string words;
    for (const Prose& passage : passages_to_speak(step)) {
        if (!words.empty()) words += between_passages;
        words += plain_text(passage);
    }
    return words;
}

std::string as_spoken(const Prose& words) {
    Reader reader;
    for (const Span& span : words) reader.read(span);
    return std::move(reader).finish();
}

std::vector<std::string> sentences_to_speak(const Step& step) {
    std::vector<std::string> sentences;
    for (const Prose& passage : passages_to_speak(step)) {
        const std::u32string whole = code_points(as_spoken(passage));
        std::size_t start = 0;
        for (const std::size_t end : text::ends_of(text::Unit::sentence, whole)) {
            std::string sentence = to_utf8(whole.substr(start, end - start));
            start = end;
            if (sentence.ends_with(' ')) sentence.pop_back();
            // A program would give nothing for mere punctuation.
            if (std::ranges::any_of(code_points(sentence), text::is_letter_or_digit))
                sentences.push_back(std::move(sentence));
        }
    }
    return sentences;
}

}  // namespace nimstep::timeline
