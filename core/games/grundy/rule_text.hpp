#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/games/graph/graph.hpp"
#include "core/games/grundy/rule.hpp"

namespace nimstep::games {

/// Gives the text of a file. Throws BadInput if it cannot.
using ReadText = std::function<std::string(const std::string& name)>;

/// `nim`, `subtract:1,3..5`, `octal:0.77`, `kayles`, `dawson`, `grundy`, `squares`, `lasker`,
/// `lua:SOURCE`, `graph:0-1,1-2`, with `files` also `file:NAME.lua`, and any of them after
/// `misere:`. Anything else is BadInput, which says what is allowed.
Rule read_rule(std::string_view text, const ReadText& files = {});
std::vector<Rule> read_rules(std::span<const std::string> texts);

/// `name` is what messages call it. Throws RuleError.
Rule script_rule(std::string source, std::string name = "your rule");
Rule graph_rule(Graph graph);

/// As `read_rule` takes it, with no file to find. It can be very long.
std::string rule_text(const Rule& rule);
std::vector<std::string> rule_texts(std::span<const Rule> rules);

/// All that the rule allows: "take 1, 3 or 4 stones". It can be long.
std::string in_words(const Rule& rule);

/// At most 20 letters, for a label: "take 1, 3 or 4", "Kayles".
std::string short_name(const Rule& rule);

}  // namespace nimstep::games
