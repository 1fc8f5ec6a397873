#include "tests/core/formats/reading.hpp"

namespace nimstep::test {

using namespace input;

TEST_CASE("a first number that counts the rest is noted, unless the row was typed") {
    CHECK(read("3\n1\n2\n3\n") == Position{3, 1, 2, 3});
    CHECK(note_has("3\n1\n2\n3\n", "--take after-count, or --cases sizes"));
    CHECK(read_position("3 2 4 7\n", {.source = "a.txt"}).doubt.value().readings() ==
          std::vector<Reading>{{"after-count"}});
    CHECK_FALSE(read_position("3 2 4 7").doubt);
    CHECK(note_has("2\n3\n1 2 3\n2\n4 1\n", "--cases counted", "all"));
}

TEST_CASE("a judge's file is read as its cases") {
    using enum CaseForm;
    using Positions = std::vector<Position>;
    const auto cases = [](std::string_view text, CaseForm form) {
        const auto found = read_position(text, {.reading = {.cases = form}}).cases;
        Positions all;
        for (std::size_t index = 0; index < found->size(); ++index)
            all.push_back(found->position(index));
        return all;
    };
    CHECK(cases("2\n3\n1 2 3\n2\n4 1\n", counted) == Positions{{1, 2, 3}, {4, 1}});
    CHECK(cases("Input:\r\n2\r\n0\r\n2 1 000\r\n\r\nOutput:\r\nsecond\r\n", counted) ==
          Positions{{}, {1, 0}});
    CHECK(cases("3\n6\n7\n8\n", sizes) == Positions{{6}, {7}, {8}});
    CHECK(cases("1 1 1\n\n[1, 4]\n[]\n5", lines) == Positions{{1, 1, 1}, {1, 4}, {}, {5}});

    using doctest::Contains;
    CHECK_THROWS_WITH_AS(cases("2\n3\n1 2 3\n2\n4\n", counted),
                         Contains("case 2, after 1 of its 2 piles"), BadInput);
    CHECK(read_position("2\n3\n1 2\n2\n1 5\n", {.reading = {.cases = counted}})
              .notes.at(0)
              .ends_with("case 1 takes 2 lines to reach its count of 3"));
    CHECK_THROWS_WITH_AS(cases("2\n2\n1 2 1\n5\n", counted), Contains("case 1 has 2 piles"),
                         BadInput);
    CHECK_THROWS_WITH_AS(cases("1\n6\n7\n", sizes), Contains("\"7\" comes after case 1"), BadInput);
    CHECK_THROWS_WITH_AS(cases("1e19\n6\n", sizes), Contains("before case 2"), BadInput);
    CHECK_THROWS_WITH_AS(cases("1 2\n3 x\n", lines), Contains("line 2"), BadInput);
}

TEST_CASE("no message advises --take all for what may be cases") {
    CHECK(refusal_has("2\n3\n1 2 3\n2\n4 1\n", "--cases counted"));
    CHECK(refusal_has("2\n3\n1 2 3\n2\n4 1\n", "--cases counted", "after-count"));
    CHECK(refusal_has("1 1 1\n1 4\n", "--cases lines"));
    for (const char* text : {"2\n3\n1 2 3\n2\n4 1\n", "1 1 1\n1 4\n", "3\n3 4 5\n"}) {
        for (const char* take : {"", "after-count", "size"})
            CHECK_FALSE(refusal_has(text, "--take all", take));
    }
}

}  // namespace nimstep::test
