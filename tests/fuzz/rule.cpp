#include "core/games/grundy/rule_text.hpp"
#include "tests/fuzz/target.hpp"

using namespace nimstep::games;

void nimstep::test::fuzz(std::string_view text) {
    const Rule rule = read_rule(text);
    require(read_rule(rule_text(rule)) == rule);
    require(!in_words(rule).empty());
    if (rule.script || rule.graph) return;
    for (const Option& option : rule.options(9, 50)) require(rule.allows(9, option));
}
