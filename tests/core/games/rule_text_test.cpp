#include "core/games/grundy/rule_text.hpp"

#include <doctest/doctest.h>

#include "core/base/error.hpp"

namespace nimstep::test {
using namespace games;

TEST_CASE("a bad rule says what is allowed") {
    const auto message = [](std::string_view text) -> std::string {
        try {
            return read_rule(text).name;
        } catch (const BadInput& error) {
            return error.what();
        }
    };
    CHECK(message("subtract:0").find("from 1 up") != std::string::npos);
    CHECK(message("subtract:1,,2").find("from 1 up") != std::string::npos);
    CHECK(message("subtract:18446744073709551616").find("from 1 up") != std::string::npos);
    CHECK(message("octal:0.8").find("from 0 to 7") != std::string::npos);
    CHECK(message("kales").find("\"kayles\"") != std::string::npos);
    CHECK(message(" Subtract: 4, 1,3,1") == "subtract:1,3,4");
}

}  // namespace nimstep::test

TEST_CASE("the octal code 4. is the game of splitting a pile in two") {
    const Rule rule = read_rule("octal:4.");
    CHECK(rule.options(4, 10) == std::vector<Option>{{3, {1}}, {2, {2}}});
    CHECK(read_rule(rule.name) == rule);
}
