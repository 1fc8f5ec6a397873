#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/base/wording.hpp"
#include "core/storage/toml_table.hpp"

namespace nimstep::storage {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::size_t deepest = 16;

/// Two hours of a mouse in constant motion are about 3 million.
constexpr std::size_t most_values = 4'000'000;

constexpr std::string_view backslash_advice =
    "a backslash starts an escape; write \\\\ for one, or / in a file's name";

bool contains(std::string_view text, std::string_view part) { return text.find(part) != npos; }

/// Gives the index of each byte outside comments and strings, and of each string's first quote.
template <typename Visit>
void for_each_bare_byte(std::string_view text, const Visit& visit) {
    for (std::size_t at = 0; at < text.size();) {
        if (text[at] == '#') {
            at = text.find('\n', at);
        } else {
            visit(at);
            at = text[at] == '"' || text[at] == '\'' ? end_of_string(text, at) : at + 1;
        }
    }
}

void check_encoding(std::string_view text, std::string_view file_name) {
    const bool marked = text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
    if (marked || text.substr(0, 2).find('\0') != npos)
        throw BadInput("{} is saved as UTF-16 or UTF-32; save it as UTF-8", file_name);
    if (is_utf8(text)) return;
    std::size_t line = 1;
    for (; is_utf8(text.substr(0, text.find('\n'))); ++line)
        text.remove_prefix(text.find('\n') + 1);
    throw BadInput("{}:{}: {} is in another encoding, such as Windows-1252; save the file as UTF-8",
                   file_name, line, in_quotes(text.substr(0, text.find_first_of("\r\n"))));
}

void check_shape(std::string_view text, std::string_view file_name) {
    std::size_t brackets = 0;
    std::size_t dots = 0;
    std::size_t values = 0;
    for_each_bare_byte(text, [&](std::size_t at) {
        const char c = text[at];
        if (c == '[' || c == '{') ++brackets;
        if ((c == ']' || c == '}') && brackets > 0) --brackets;
        // A number has one point, so any further dot parts a key.
        if (c == '.' && ++dots > 1) ++values;
        if (c == ',' || c == '=' || c == '\n') dots = 0;
        if (c == ',' || c == '=' || c == '[') ++values;
        if (brackets + dots <= deepest && values <= most_values) return;
        const auto line = 1 + std::ranges::count(text.substr(0, at), '\n');
        if (values <= most_values)
            throw BadInput("{}:{}: this nests past the limit of {} levels", file_name, line,
                           deepest);
        throw BadInput(
            "{}:{}: the file passes the limit of {} values; write a long position as text, in "
            "quotes",
            file_name, line, most_values);
    });
}

std::string_view line_of(std::string_view text, std::size_t number) {
    for (; number > 1 && contains(text, "\n"); --number) text.remove_prefix(text.find('\n') + 1);
    text = text.substr(0, text.find('\n'));
    if (text.ends_with('\r')) text.remove_suffix(1);
    return text;
}

std::optional<std::string_view> cause_in_number(std::string bare) {
    std::erase(bare, '_');
    std::ranges::replace_if(
        bare, [](unsigned char c) { return std::isalnum(c) == 0; }, ' ');
    for (const std::string_view word : split(bare, ' ')) {
        const bool numeral = word.starts_with("0x") || word.find_first_not_of("0123456789") == npos;
        if (numeral && word.size() >= 18 && !is_toml(fmt::format("a = {}", word)))
            return "write a number past 64 bits as text, in quotes";
    }
    return std::nullopt;
}

/// For what follows "=", with its strings emptied.
std::optional<std::string_view> cause_in_value(std::string_view value) {
    if (value.find_first_of("\"'") != npos) return std::nullopt;
    const bool has_letter =
        std::ranges::any_of(lower_case(value), [](char c) { return c >= 'a' && c <= 'z'; });
    if (has_letter || contains(value, "..")) return "put text in quotes, as in lesson = \"nim\"";
    if (contains(value, "[") || value.find_first_of("0123456789") == npos) return std::nullopt;
    return "write a number as in 1.5, and several as in [3, 4, 5]";
}

/// For a string that opens on this line.
std::optional<std::string_view> cause_in_strings(std::string_view line) {
    std::optional<std::string_view> cause;
    for_each_bare_byte(line, [&](std::size_t at) {
        if (cause || (line[at] != '"' && line[at] != '\'')) return;
        const std::string_view string = line.substr(at, end_of_string(line, at) - at);
        if (string.front() == '"' && contains(string, "\\") &&
            !is_toml(fmt::format("a = {}", string))) {
            cause = backslash_advice;
        } else if (string.size() == 1 || string.back() != string.front()) {
            cause = "close the quotes on the same line";
        }
    });
    return cause;
}

/// `before` is all the lines before it.
std::optional<std::string_view> likely_cause(std::string_view before, std::string_view line) {
    std::string bare;
    for_each_bare_byte(line, [&](std::size_t at) { bare += line[at]; });

    if (contains(line, "\r")) return "lines end in CR alone; save the file with LF or CRLF";
    if (line.starts_with("```")) return "remove the Markdown fence";
    if (line.starts_with("{\\rtf")) return "the file is rich text; save it as plain text";
    for (const std::string_view quote : {"“", "”", "„", "‘", "’"}) {
        if (contains(bare, quote) || line.ends_with(quote))
            return "it has curly quotes; type straight ones";
    }
    if (contains(bare, "\u00A0")) return "it has a no-break space; type a plain one";
    const bool in_list = is_toml(fmt::format("{}]", before));
    const bool in_long_string = !in_list && !is_toml(before);
    if (in_long_string)
        return contains(line, "\\") ? std::optional(backslash_advice) : std::nullopt;
    if (const auto cause = cause_in_strings(line)) return cause;
    if (const auto cause = cause_in_number(bare); cause || in_list) return cause;
    // What is right alone, and wrong after the rest, says again what they said.
    if (is_toml(line)) {
        if (!bare.starts_with('[')) return "this key is set twice";
        return "this heading is there twice; one that repeats has double brackets, as [[scene]] "
               "does";
    }
    if (const auto equals = bare.find('='); equals != npos)
        return cause_in_value(bare.substr(equals + 1));
    if (contains(bare, ":")) return "write = after a key";
    return std::nullopt;
}

}  // namespace

std::size_t end_of_string(std::string_view text, std::size_t at) {
    const char quote = text[at];
    const std::string triple(3, quote);
    const bool is_long = text.substr(at).starts_with(triple);
    for (at += is_long ? 3 : 1; at < text.size(); ++at) {
        if (text[at] == '\\' && quote == '"') {
            ++at;
        } else if (!is_long && (text[at] == quote || text[at] == '\n')) {
            return text[at] == quote ? at + 1 : at;
        } else if (is_long && text.substr(at).starts_with(triple)) {
            return std::min(text.find_first_not_of(quote, at), text.size());
        }
    }
    return text.size();
}

void check_before_parsing(std::string_view text, std::string_view file_name) {
    check_encoding(text, file_name);
    check_shape(text, file_name);
}

std::string explain_syntax(std::string_view text, std::size_t line, std::string_view description) {
    const std::string_view shown = line_of(text, line);
    return fmt::format(
        "{} is not TOML: {}", in_quotes(shown),
        likely_cause(text.substr(0, static_cast<std::size_t>(shown.data() - text.data())), shown)
            .value_or(description));
}

}  // namespace nimstep::storage
