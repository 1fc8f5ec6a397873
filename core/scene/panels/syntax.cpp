#include "core/scene/panels/syntax.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace nimstep::scene {
namespace {

// The listings use no keyword of one language as a name in another, so one list serves all three.
constexpr auto keywords = std::to_array<std::string_view>(
    {"None",  "True", "False",    "and",    "auto", "bool",     "const", "def", "else",
     "false", "for",  "function", "if",     "in",   "let",      "new",   "not", "null",
     "of",    "or",   "return",   "size_t", "true", "uint64_t", "while"});

bool in_word(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

CodeToken token_at(std::string_view line, std::size_t column) {
    const std::string_view rest = line.substr(column);
    if (rest.starts_with('#') || rest.starts_with("//")) return {column, rest, Syntax::comment};
    if (!in_word(rest.front())) return {column, rest.substr(0, 1), Syntax::plain};
    const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, in_word));
    if (std::isdigit(static_cast<unsigned char>(word.front())))
        return {column, word, Syntax::number};
    const bool is_keyword = std::ranges::find(keywords, word) != keywords.end();
    return {column, word, is_keyword ? Syntax::keyword : Syntax::plain};
}

}  // namespace

std::vector<CodeToken> colour_runs(std::string_view line) {
    std::vector<CodeToken> runs;
    for (std::size_t column = line.find_first_not_of(' '); column < line.size();) {
        const CodeToken token = token_at(line, column);
        column += token.text.size();
        if (!runs.empty() && runs.back().syntax == token.syntax) {
            runs.back().text = line.substr(runs.back().column, column - runs.back().column);
        } else {
            runs.push_back(token);
        }
    }
    return runs;
}

}  // namespace nimstep::scene
