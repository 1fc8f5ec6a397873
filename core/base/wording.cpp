#include "core/base/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <locale>
#include <numeric>
#include <sstream>
#include <utility>

#include "core/base/unicode.hpp"

namespace nimstep {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t replace = diagonal + (letter == b[j] ? 0 : 1);
            diagonal = std::exchange(row[j + 1], std::min({replace, row[j] + 1, row[j + 1] + 1}));
        }
    }
    return row.back();
}

}  // namespace

std::string counted(Count count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string listed(std::span<const std::string> items, std::string_view conjunction) {
    if (items.size() < 2) return items.empty() ? "" : items.front();
    return fmt::format("{} {} {}", fmt::join(items.first(items.size() - 1), ", "), conjunction,
                       items.back());
}

std::string spelled(std::span<const Count> position) {
    return position.empty() ? "[]" : fmt::format("{}", fmt::join(position, " "));
}

std::string with_commas(std::span<const Count> position) {
    return fmt::format("{}", fmt::join(position, ", "));
}

std::string sum_of_parts(std::span<const Count> parts) {
    if (parts.size() <= 3) return fmt::format("{}", fmt::join(parts, " + "));
    if (std::ranges::adjacent_find(parts, std::not_equal_to{}) != parts.end())
        return counted(parts.size(), "part");
    return fmt::format("{} × {}", parts.size(), parts.front());
}

std::vector<std::string> in_digits(std::span<const Count> numbers) {
    std::vector<std::string> words;
    for (const Count number : numbers) words.push_back(std::to_string(number));
    return words;
}

std::string spelled(Time length) {
    const auto seconds = std::chrono::round<std::chrono::seconds>(length).count();
    if (seconds < 60) return fmt::format("{} s", seconds);
    if (seconds < 3600) return fmt::format("{} min {:02} s", seconds / 60, seconds % 60);
    return fmt::format("{} h {:02} min", seconds / 3600, seconds / 60 % 60);
}

std::string clock_text(Time time) {
    const auto seconds = time / std::chrono::seconds(1);
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string power(Count base, Count exponent) {
    constexpr std::u32string_view raised = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
    std::string text = std::to_string(base);
    for (const char digit : std::to_string(exponent)) append_utf8(text, raised[digit - '0']);
    return text;
}

std::string column_name(int bit) {
    return bit < 10 ? fmt::format("{}s", weight(bit)) : power(2, bit);
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    const std::u32string points = code_points(text.substr(0, 4 * longest + 4));
    const std::string shown = printable(to_utf8(points.substr(0, longest)));
    return fmt::format("\"{}{}\"", shown, points.size() > longest ? "…" : "");
}

std::string unknown_name(std::string_view kind, std::string_view name,
                         std::span<const std::string> names) {
    std::string message = fmt::format("there is no {} {}", kind, in_quotes(name));
    if (names.empty()) return message;
    const std::string typed = lower_case(name.substr(0, 100));
    const auto nearest = std::ranges::min_element(
        names, {}, [&](const std::string& known) { return edit_distance(typed, known); });
    message += fmt::format("; the nearest is {}", in_quotes(*nearest));
    if (names.size() > 1 && names.size() <= 10)
        message += fmt::format(" (choose from {})", printable(listed(names, "or")));
    return message;
}

std::optional<double> read_real(std::string_view text) {
    // libc++ has no from_chars for these, and a stream alone would take a plus sign or a space.
    if (text.find_first_of("-.0123456789") != 0 ||
        text.find_first_not_of("+-.0123456789eE") != std::string_view::npos)
        return std::nullopt;
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double number = 0;
    return stream >> number && stream.eof() ? std::optional(number) : std::nullopt;
}

std::optional<std::size_t> find_word(std::string_view text, std::string_view word) {
    const auto continues_at = [&](std::size_t at) {
        return at < text.size() &&
               (text[at] == '-' || std::isalpha(static_cast<unsigned char>(text[at])) != 0);
    };
    for (std::size_t at = text.find(word); at != std::string_view::npos;
         at = text.find(word, at + 1)) {
        if ((at == 0 || !continues_at(at - 1)) && !continues_at(at + word.size())) return at;
    }
    return std::nullopt;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos;
         end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

}  // namespace nimstep
