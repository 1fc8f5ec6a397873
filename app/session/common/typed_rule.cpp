#include "app/session/common/typed_rule.hpp"

#include <fmt/ranges.h>

#include "core/base/wording.hpp"
#include "core/games/graph/graph_text.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/games/rule_error.hpp"
#include "core/games/script/script.hpp"

namespace nimstep::common::embedded {
extern const std::string_view divisors_lua, fraction_lua, chomp_lua, fibonacci_lua, moore_lua;
}

namespace nimstep::session {
using games::Rule;

namespace {

constexpr std::string_view first_options = R"(-- Take one stone, or half of an even pile.
function options(n)
  local found = {}
  if n >= 1 then table.insert(found, n - 1) end
  if n >= 2 and n % 2 == 0 then
    table.insert(found, n // 2)
  end
  return found  -- {2, 3} in it would be a split.
end
)";

constexpr std::string_view first_moves = R"(-- Take one stone from either pile, or both.
function moves(position)
  local a, b = position[1], position[2]
  local found = {}
  if a > 0 then table.insert(found, {a - 1, b}) end
  if b > 0 then table.insert(found, {a, b - 1}) end
  if a > 0 and b > 0 then
    table.insert(found, {a - 1, b - 1})
  end
  return found
end
)";

RulePreset script_preset(std::string label, std::string_view source, std::string start = {}) {
    return {std::move(label), {std::string(source), true, std::move(start)}};
}

TypedRule typed_graph(const Rule& rule, const Position& start) {
    constexpr std::size_t most_typed = 2000;
    if (rule.script) return {rule.script->source(), true, spelled(start), rule.misere};
    if (rule.graph->size() + rule.graph->arrow_count() > most_typed)
        return {"# These arrows are too many to show.\n# What is typed here takes their place.\n",
                false, spelled(start), rule.misere, rule};
    return {graph_text(*rule.graph, " -> ", "\n") + "\n", false, spelled(start), rule.misere};
}

std::vector<Rule> rules_on_lines(std::string_view text) {
    std::vector<Rule> rules;
    for (const std::string_view line : split(text, '\n')) {
        if (line.find_first_not_of(" \t\r") != std::string_view::npos)
            rules.push_back(games::read_rule(line));
    }
    if (rules.empty()) throw BadInput("there is no rule yet; type one, such as subtract:1,3,4");
    return rules;
}

}  // namespace

std::vector<RulePreset> pile_presets(const std::string& draft) {
    // A window asks for these several times a frame, so their rules are read just once.
    static const std::vector<RulePreset> named = [] {
        std::vector<RulePreset> all;
        for (const char* const name : {"nim", "subtract:1..3", "subtract:1,3,4", "squares",
                                       "kayles", "dawson", "octal:0.6", "grundy", "lasker"})
            all.push_back({short_name(games::read_rule(name)), {name}});
        return all;
    }();
    std::vector<RulePreset> all = named;
    all.push_back(script_preset("Write your own", draft.empty() ? first_options : draft));
    all.push_back(script_preset("Divisors", common::embedded::divisors_lua));
    all.push_back(script_preset("At most half", common::embedded::fraction_lua));
    return all;
}

std::vector<RulePreset> graph_presets(const lessons::Lesson& lesson, const std::string& draft) {
    return {{"Arrows", typed_graph(lesson.default_rules(1).front(), lesson.example)},
            script_preset("Write your own", draft.empty() ? first_moves : draft, "3 4"),
            script_preset("Chomp", common::embedded::chomp_lua, "3 3 3"),
            script_preset("Fibonacci Nim", common::embedded::fibonacci_lua, "12"),
            script_preset("Moore's Nim", common::embedded::moore_lua, "1 2 3")};
}

TypedRule as_typed(const deck::OpenLesson& opened) {
    std::vector<Rule> rules = opened.game()->rules();
    const Rule first = rules.at(0);
    if (opened.lesson().takes == lessons::Takes::nodes)
        return typed_graph(first, opened.piles().position());
    if (first.script && std::ranges::count(rules, first) == std::ssize(rules))
        return {.text = first.script->source(), .is_script = true, .misere = first.misere};
    for (Rule& rule : rules) rule.misere = false;
    return {.text = fmt::format("{}", fmt::join(games::rule_texts(rules), "\n")),
            .misere = first.misere};
}

PositionRequest graph_request(const lessons::Lesson& lesson, const TypedRule& typed) {
    Rule rule = typed.untyped     ? *typed.untyped
                : typed.is_script ? games::script_rule(typed.text)
                                  : games::graph_rule(games::read_graph(typed.text, "the graph"));
    rule.misere = typed.misere;
    const bool has_start = typed.start.find_first_not_of(' ') != std::string::npos;
    const Piles start(has_start ? input::read_position(typed.start).position
                                : lesson.example_under(std::array{rule}));
    return {&lesson, start, {rule}};
}

PositionRequest change_rule(const deck::OpenLesson& opened, const TypedRule& typed) {
    if (opened.lesson().takes == lessons::Takes::nodes)
        return graph_request(opened.lesson(), typed);
    std::vector<Rule> rules =
        typed.is_script ? std::vector{games::script_rule(typed.text)} : rules_on_lines(typed.text);
    for (Rule& rule : rules) rule.misere |= typed.misere;
    return {&opened.lesson(), opened.piles(), rules};
}

std::optional<Rule> own_rule(const deck::OpenLesson& opened) {
    for (const Rule& rule : opened.game()->rules()) {
        if (rule.script || rule.graph) return rule;
    }
    return std::nullopt;
}

bool has_made_its_rule(const deck::OpenLesson& opened) {
    const std::optional<Rule> rule = own_rule(opened);
    return rule && *rule != opened.lesson().default_rules(1).front();
}

deck::OpenLesson lesson_for(const std::string& script, const deck::OpenLesson& opened) {
    const bool is_on_a_graph = opened.lesson().takes == lessons::Takes::nodes;
    bool wants_a_graph = is_on_a_graph;
    try {
        const games::Script compiled(script, "");
        wants_a_graph = is_on_a_graph ? compiled.defines_moves() : !compiled.defines_options();
    } catch (const games::RuleError&) {
        wants_a_graph = is_on_a_graph;
    }
    if (opened.lesson().takes_rules() && wants_a_graph == is_on_a_graph) return opened;
    return deck::OpenLesson(lessons::lesson_named(wants_a_graph ? "graph" : "grundy"));
}

}  // namespace nimstep::session
