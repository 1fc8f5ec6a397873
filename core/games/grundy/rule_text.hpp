#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/games/grundy/rule.hpp"

namespace nimstep::games {

/// `nim`, `subtract:1,3,4`, `octal:0.77`, `kayles`, `dawson`, `grundy`, `squares` or `lasker`.
/// Anything else is BadInput, which says what is allowed.
Rule read_rule(std::string_view text);

std::vector<Rule> read_rules(std::span<const std::string> texts);

/// All that the rule allows: "take 1, 3 or 4 stones". It can be long.
std::string in_words(const Rule& rule);

/// At most 20 letters, for a label: "take 1, 3 or 4", "Kayles".
std::string short_name(const Rule& rule);

}  // namespace nimstep::games
