#include "core/games/grundy/rule_text.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "core/base/error.hpp"
#include "core/base/unicode.hpp"
#include "core/base/wording.hpp"
#include "core/games/graph/graph_text.hpp"
#include "core/games/script/script.hpp"

namespace nimstep::games {
namespace {

using Kind = Rule::Kind;

constexpr std::size_t most_takes = 1000;
constexpr Count largest_end = 1'000'000'000'000'000'000;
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
    const auto found = std::ranges::find(named_rules, name, &Named::name);
    return found == named_rules.end() ? nullptr : &*found;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

Count read_amount(std::string_view word, std::string_view entry) {
    word = trimmed(word);
    Count take = 0;
    const char* const end = word.data() + word.size();
    if (std::from_chars(word.data(), end, take).ptr == end && take > 0) return take;
    throw BadInput(
        "a move cannot take {} stones; list whole numbers from 1 up, as in subtract:1,3,4, or a "
        "range, as in subtract:3..14",
        in_quotes(trimmed(entry)));
}

Amounts read_amounts(std::string_view entry) {
    const std::size_t dots = entry.find("..");
    const Count least = read_amount(entry.substr(0, dots), entry);
    if (dots == std::string_view::npos) return {least, least};
    const Count most = read_amount(entry.substr(dots + 2), entry);
    if (least > most)
        throw BadInput("{} runs backwards; put the smaller end first", in_quotes(entry));
    if (most > largest_end)
        throw BadInput("{} ends past the limit for a range, which is 10^18", in_quotes(entry));
    return {least, most};
}

/// "3..14", or "3 to 14".
std::vector<std::string> spelled_amounts(const Rule& rule, std::string_view through) {
    std::vector<std::string> words;
    for (const auto& [least, most] : rule.takes)
        words.push_back(least == most ? std::to_string(least)
                                      : fmt::format("{}{}{}", least, through, most));
    return words;
}

Rule subtraction(std::string_view list) {
    std::vector<Amounts> given;
    for (const std::string_view entry : split(list, ',')) given.push_back(read_amounts(entry));
    if (given.size() > most_takes) throw BadInput("a rule lists up to {} amounts", most_takes);
    std::ranges::sort(given);

    // Single amounts stay apart, so that subtract:1,2,3 keeps the name that it was given.
    Rule rule{.kind = Kind::subtraction, .takes = {given.front()}};
    for (const Amounts next : given) {
        Amounts& last = rule.takes.back();
        const bool is_range = last.least < last.most || next.least < next.most;
        const bool adjoins = is_range && next.least - 1 == last.most && next.most <= largest_end;
        if (next.least <= last.most || adjoins) {
            last.most = std::max(last.most, next.most);
        } else {
            rule.takes.push_back(next);
        }
    }
    rule.name = fmt::format("subtract:{}", fmt::join(spelled_amounts(rule, ".."), ","));
    return rule;
}

Rule rule_in_file(const std::string& name, const ReadText& files) {
    if (!lower_case(name).ends_with(".lua"))
        throw BadInput("{} is not a rule's file, whose name ends in .lua", in_quotes(name));
    if (!files) throw BadInput("no file can be read here; give the rule's text, after lua:");
    Rule rule = script_rule(files(name), printable(name));
    rule.name = "file:" + printable(name);
    return rule;
}

/// On one line, commas part the arrows.
Rule rule_of_arrows(std::string arrows) {
    if (arrows.find('\n') == std::string::npos) std::ranges::replace(arrows, ',', '\n');
    return graph_rule(read_graph(arrows, "the graph"));
}

/// What follows the word and its colon, which may be in any case.
std::optional<std::string_view> after(std::string_view word, std::string_view text) {
    if (lower_case(text.substr(0, word.size())) != word) return std::nullopt;
    return text.substr(word.size());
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

std::string amounts(const Rule& rule) { return listed(spelled_amounts(rule, " to "), "or"); }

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

Rule script_rule(std::string source, std::string name) {
    return {.kind = Kind::script,
            .name = "your rule",
            .script = std::make_shared<const Script>(std::move(source), std::move(name))};
}

Rule graph_rule(Graph graph) {
    return {.kind = Kind::graph,
            .name = "your graph",
            .graph = std::make_shared<const Graph>(std::move(graph))};
}

Rule read_rule(std::string_view text, const ReadText& files) {
    const std::string_view given = text.substr(std::min(text.find_first_not_of(' '), text.size()));
    if (const auto rest = after("misere:", given); rest && !after("misere:", trimmed(*rest))) {
        Rule rule = read_rule(*rest, files);
        rule.misere = true;
        return rule;
    }
    if (const auto name = after("file:", given))
        return rule_in_file(std::string(trimmed(*name)), files);
    if (const auto arrows = after("graph:", given)) return rule_of_arrows(std::string(*arrows));
    if (const auto source = after("lua:", given))
        return script_rule(std::string(source->substr(source->starts_with('\n') ? 1 : 0)));

    const std::string lower = lower_case(trimmed(text));
    if (const auto list = after("subtract:", lower)) return subtraction(trimmed(*list));
    if (const auto code = after("octal:", lower)) return octal(trimmed(*code));
    if (lower.ends_with(".lua"))
        throw BadInput("{} is no rule; to read a file, put file: before its name", in_quotes(text));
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

std::string rule_text(const Rule& rule) {
    const std::string ending = rule.misere ? "misere:" : "";
    if (rule.kind == Kind::script) return ending + "lua:\n" + rule.script->source();
    if (rule.kind == Kind::graph) return ending + "graph:" + graph_text(*rule.graph, "-", ",");
    return ending + rule.name;
}

std::vector<std::string> rule_texts(std::span<const Rule> rules) {
    std::vector<std::string> texts;
    std::ranges::transform(rules, std::back_inserter(texts), rule_text);
    return texts;
}

std::string in_words(const Rule& rule) {
    if (rule.kind == Kind::graph) return "move a token along an arrow";
    if (rule.kind == Kind::script) {
        const std::string words = rule.script->description();
        return words.empty() ? "make a move that your rule lists" : words;
    }
    if (const Named* const named = find_named(rule.name)) return std::string(named->words);
    if (rule.kind == Kind::octal) return octal_in_words(rule);
    return fmt::format("take {} stone{}", amounts(rule), rule.takes.back().most == 1 ? "" : "s");
}

std::string short_name(const Rule& rule) {
    constexpr std::size_t longest = 20;
    if (const Named* const named = find_named(rule.name)) return std::string(named->title);
    if (rule.kind == Kind::script || rule.kind == Kind::graph)
        return rule.kind == Kind::script ? "your own rule" : "a graph";
    const bool is_octal = rule.kind == Kind::octal;
    std::string name =
        is_octal ? "octal " + rule.name.substr(rule.name.find(':') + 1) : "take " + amounts(rule);
    if (name.size() <= longest) return name;
    return is_octal ? "an octal game" : "a subtraction game";
}

}  // namespace nimstep::games
