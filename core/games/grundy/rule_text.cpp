#include "core/games/grundy/rule_text.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "core/base/error.hpp"
#include "core/base/unicode.hpp"
#include "core/base/wording.hpp"

namespace nimstep::games {
namespace {

using Kind = Rule::Kind;

constexpr std::size_t most_takes = 1000;
constexpr std::size_t most_digits = 32;

struct Named {
    std::string_view name;
    std::string_view title;
    Kind kind;
    std::string_view code;
    std::string_view words;
};

constexpr std::array<Named, 6> named_rules{{
    {"nim", "Nim", Kind::nim, "", "take any number of stones"},
    {"kayles", "Kayles", Kind::octal, "0.77",
     "take 1 or 2 stones, and split the rest in two if you like"},
    {"dawson", "Dawson's chess", Kind::octal, "0.137",
     "take a lone stone, or take 2, or take 3 and split the rest if you like"},
    {"grundy", "Grundy's game", Kind::grundy, "", "split a pile into two unequal piles"},
    {"squares", "take a square", Kind::squares, "",
     "take a square number of stones: 1, 4, 9 and so on"},
    {"lasker", "Lasker's Nim", Kind::lasker, "",
     "take any number of stones, or split a pile in two"},
}};

const Named* find_named(std::string_view name) {
    const auto* const found = std::ranges::find(named_rules, name, &Named::name);
    return found == named_rules.end() ? nullptr : found;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

Rule subtraction(std::string_view list) {
    Rule rule{.kind = Kind::subtraction};
    for (std::string_view word : split(list, ',')) {
        word = trimmed(word);
        Count take = 0;
        const char* const end = word.data() + word.size();
        if (std::from_chars(word.data(), end, take).ptr != end || take == 0) {
            throw BadInput(
                "a move cannot take {} stones; list whole numbers from 1 up, as in subtract:1,3,4",
                in_quotes(word));
        }
        rule.takes.push_back(take);
    }
    if (rule.takes.size() > most_takes) throw BadInput("a rule lists up to {} amounts", most_takes);
    std::ranges::sort(rule.takes);
    rule.takes.erase(std::unique(rule.takes.begin(), rule.takes.end()), rule.takes.end());
    rule.name = fmt::format("subtract:{}", fmt::join(rule.takes, ","));
    return rule;
}

Rule octal(std::string_view typed) {
    // The 0 on either side of the point may be left out, as in .77 and 4.
    const std::string code =
        fmt::format("{}{}{}", typed.starts_with('.') ? "0" : "", typed, typed == "4." ? "0" : "");
    if (!(code.starts_with("0.") || code.starts_with("4.")) || code.size() < 3 ||
        code.size() > most_digits + 2 ||
        code.find_first_not_of("01234567", 2) != std::string::npos) {
        throw BadInput(
            "{} is no octal code; write 0. or 4. and then from 1 to {} digits from 0 to 7, as in "
            "octal:0.77",
            in_quotes(typed), most_digits);
    }
    Rule rule{.kind = Kind::octal, .name = "octal:" + code};
    for (const char c : code) {
        if (c != '.') rule.digits.push_back(static_cast<std::uint8_t>(c - '0'));
    }
    while (rule.digits.size() > 1 && rule.digits.back() == 0) rule.digits.pop_back();
    return rule;
}

std::string amounts(const Rule& rule) {
    std::vector<std::string> numbers;
    for (const Count take : rule.takes) numbers.push_back(std::to_string(take));
    return listed(numbers, "or");
}

std::string octal_in_words(const Rule& rule) {
    constexpr std::array<std::string_view, 8> leaving{
        "",
        "if that is the whole pile",
        "if some stay",
        "",
        "and split the rest in two",
        "if that is the whole pile or you split the rest",
        "if some stay, in one pile or two",
        "and split the rest if you like"};
    std::vector<std::string> moves;
    if (rule.digits[0] != 0) moves.emplace_back("split a pile in two");
    for (std::size_t taken = 1; taken < rule.digits.size(); ++taken) {
        if (rule.digits[taken] == 0) continue;
        moves.emplace_back(
            trimmed(fmt::format("take {} {}", taken, leaving.at(rule.digits[taken]))));
    }
    return moves.empty() ? "make no move at all" : fmt::format("{}", fmt::join(moves, "; or "));
}

}  // namespace

Rule read_rule(std::string_view text) {
    const std::string lower = lower_case(trimmed(text));
    const std::string_view after_colon =
        trimmed(std::string_view(lower).substr(lower.find(':') + 1));
    if (lower.starts_with("subtract:")) return subtraction(after_colon);
    if (lower.starts_with("octal:")) return octal(after_colon);
    if (const Named* const named = find_named(lower)) {
        Rule rule = named->code.empty() ? Rule{named->kind} : octal(named->code);
        rule.name = lower;
        return rule;
    }
    std::vector<std::string> names{"subtract:1,3,4", "octal:0.77"};
    for (const Named& named : named_rules) names.emplace_back(named.name);
    throw BadInput("{}", unknown_name("rule", text, names));
}

std::vector<Rule> read_rules(std::span<const std::string> texts) {
    std::vector<Rule> rules;
    for (const std::string& text : texts) rules.push_back(read_rule(text));
    return rules;
}

std::string in_words(const Rule& rule) {
    if (const Named* const named = find_named(rule.name)) return std::string(named->words);
    if (rule.kind == Kind::octal) return octal_in_words(rule);
    return fmt::format("take {} stone{}", amounts(rule), rule.takes.back() == 1 ? "" : "s");
}

std::string short_name(const Rule& rule) {
    constexpr std::size_t longest = 20;
    if (const Named* const named = find_named(rule.name)) return std::string(named->title);
    const bool is_octal = rule.kind == Kind::octal;
    std::string name =
        is_octal ? "octal " + rule.name.substr(rule.name.find(':') + 1) : "take " + amounts(rule);
    if (name.size() <= longest) return name;
    return is_octal ? "an octal game" : "a subtraction game";
}

}  // namespace nimstep::games
