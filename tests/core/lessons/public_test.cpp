#include <doctest/doctest.h>

#include <stdexcept>

#include "nimstep/nimstep.hpp"

namespace nimstep::test {

using Sizes = std::vector<std::uint64_t>;

TEST_CASE("the installed header gives the walkthrough of 3 4 5") {
    const Walkthrough walk("nim", parse_position("piles = [3, 4, 5]"));
    const Walkthrough::Step step = walk.at(walk.find("search/0/target").value());
    CHECK(step.line == 8);
    CHECK(step.pointer == 0);
    CHECK(step.code.find("p ^ nim_sum") != std::string::npos);
    CHECK(step.variables.back() == std::pair<std::string, std::uint64_t>{"target", 1});
    const Walkthrough::Verdict verdict = walk.verdict().value();
    CHECK(verdict.first_player_wins);
    CHECK(verdict.nim_sum == 2);
    CHECK(verdict.winning_move.value().leaves == Sizes{1});
}

TEST_CASE("in Kayles a row of 3 is won by taking its middle pin") {
    const Walkthrough walk("grundy", Sizes{3}, {"kayles"});
    CHECK(walk.verdict().value().winning_move.value().leaves == Sizes{1, 1});
}

TEST_CASE("the installed header throws only the standard exceptions that it names") {
    CHECK_THROWS_AS(Walkthrough("nimm"), std::runtime_error);
    CHECK_THROWS_AS(parse_position("3 -4"), std::runtime_error);
    for (const std::string& name : lesson_names()) {
        const Walkthrough walk(name);
        CHECK_THROWS_AS(walk.at(walk.size()), std::out_of_range);
        CHECK(walk.verdict().has_value() == (name != "pitfalls"));
    }
}

}  // namespace nimstep::test
