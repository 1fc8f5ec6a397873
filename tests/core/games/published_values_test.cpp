// Figures that others have published. Those of the OEIS (oeis.org) are under CC BY-SA 4.0.

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "core/games/grundy/rule_text.hpp"
#include "core/games/grundy/table.hpp"

namespace nimstep::test {
using namespace games;

namespace {

constexpr Count quintillion = 1'000'000'000'000'000'000;

GrundyTable table_of(const std::string& rule, Count upto) { return {read_rule(rule), upto}; }

Count value_of(const std::string& rule, Count pile) { return table_of(rule, pile)[pile]; }

void check_start(const std::string& rule, const std::vector<Count>& values) {
    const GrundyTable table = table_of(rule, values.size());
    for (Count pile = 0; pile < values.size(); ++pile)
        CHECK_MESSAGE(table[pile] == values[pile], rule, ", pile ", pile);
}

}  // namespace

TEST_CASE("the first hundred values are the published ones") {
    // OEIS A002186 (N. J. A. Sloane).
    check_start("octal:0.77",
                {0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1, 4, 3, 2, 1, 4, 6, 7, 4,
                 1, 2, 8, 5, 4, 7, 2, 1, 8, 6, 7, 4, 1, 2, 3, 1, 4, 7, 2, 1, 8, 2, 7, 4, 1,
                 2, 8, 1, 4, 7, 2, 1, 4, 2, 7, 4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 6, 7, 4, 1, 2,
                 8, 1, 4, 7, 2, 1, 8, 2, 7, 4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7, 4, 1, 2, 8});
    // OEIS A002187 (N. J. A. Sloane), after Guy and Smith.
    check_start("octal:0.137",
                {0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2, 2, 3, 3, 0, 1, 1, 3, 0,
                 2, 1, 1, 0, 4, 5, 2, 7, 4, 0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 4, 5,
                 5, 2, 3, 3, 0, 1, 1, 3, 0, 2, 1, 1, 0, 4, 5, 3, 7, 4, 8, 1, 1, 2, 0, 3, 1,
                 1, 0, 3, 3, 2, 2, 4, 4, 5, 5, 9, 3, 3, 0, 1, 1, 3, 0, 2, 1, 1, 0, 4, 5, 3});
    // OEIS A002188 and A036685.
    check_start("grundy",
                {0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 0, 4, 3, 0, 4,
                 3, 0, 4, 1, 2, 3, 1, 2, 4, 1, 2, 4, 1, 2, 4, 1, 5, 4, 1, 5, 4, 1, 5, 4, 1,
                 0, 2, 1, 0, 2, 1, 5, 2, 1, 3, 2, 1, 3, 2, 4, 3, 2, 4, 3, 2, 4, 3, 2, 4, 3,
                 2, 4, 3, 2, 4, 5, 2, 4, 5, 2, 4, 3, 7, 4, 3, 7, 4, 3, 7, 4, 3, 5, 2, 3, 5});
    // OEIS A014586 (A. Flammenkamp).
    check_start("squares",
                {0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 0, 1, 0, 1, 2,
                 3, 2, 3, 4, 5, 3, 2, 3, 4, 0, 1, 2, 3, 2, 0, 1, 2, 3, 2, 0, 1, 2, 3, 2, 3,
                 4, 5, 0, 1, 3, 4, 5, 0, 1, 3, 4, 5, 0, 1, 3, 0, 1, 0, 1, 2, 4, 3, 0, 1, 5,
                 6, 2, 3, 4, 5, 6, 2, 3, 4, 5, 0, 1, 6, 3, 2, 4, 2, 6, 4, 5, 0, 1, 6, 4});
    // OEIS A071426, shifted by two.
    check_start("octal:0.007",
                {0, 0, 0, 1, 1, 1, 2, 2, 0, 3, 3, 1, 1, 1, 0, 4, 3,  3, 3, 2, 2, 2, 4, 4, 0,
                 5, 5, 2, 2, 2, 3, 3, 0, 5, 0, 1, 1, 1, 3, 3, 3, 5,  6, 4, 4, 1, 0, 5, 5, 6,
                 6, 2, 7, 7, 7, 8, 0, 1, 9, 2, 7, 2, 3, 3, 3, 9, 0,  5, 4, 4, 8, 6, 6, 2, 7,
                 1, 1, 1, 0, 5, 5, 9, 3, 1, 8, 2, 8, 5, 0, 1, 1, 12, 2, 2, 7, 3, 3, 9, 4, 4});
    // OEIS A046695.
    check_start("octal:0.6",
                {0, 0, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 0, 3, 4, 2, 1, 3, 2, 1, 0, 2, 1, 4, 5,
                 1, 4, 5, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 2, 3, 4, 2, 3, 4, 2, 1, 0, 2, 8, 4,
                 5, 3, 4, 5, 6, 2, 5, 1, 2, 3, 1, 2, 3, 4, 2, 3, 4, 2, 3, 4, 2, 3, 0, 2, 3,
                 4, 5, 3, 4, 5, 6, 4, 5, 6, 2, 3, 1, 2, 3, 4, 2, 3, 4, 2, 3, 4, 2, 3, 0, 2});
    // Gangolli and Plambeck, as listed by T. Czajka, octal-games.
    check_start("octal:0.16",
                {0, 1, 0, 0, 1, 2, 2, 1, 4, 0, 1, 4, 2, 1, 4, 0, 1, 4, 2, 1, 4, 2, 1, 0, 2,
                 1, 4, 2, 1, 4, 5, 1, 4, 2, 1, 4, 2, 1, 4, 2, 3, 4, 2, 3, 4, 2, 3, 4, 2, 3,
                 4, 2, 3, 4, 2, 1, 4, 2, 3, 3, 2, 5, 4, 2, 5, 4, 2, 3, 1, 2, 5, 4, 2, 3, 4,
                 2, 5, 4, 2, 3, 3, 2, 5, 4, 2, 5, 3, 2, 5, 3, 2, 1, 4, 2, 5, 3, 2, 5, 4, 2});
}

TEST_CASE("the periods are the published ones") {
    CHECK(table_of("kayles", quintillion).period() == Period{12, 71});  // R. K. Guy.
    CHECK(table_of("dawson", quintillion).period() == Period{34, 52});  // Guy and Smith.
    // J. Kenyon, as listed in T. Czajka's octal-games.
    CHECK(table_of("octal:0.156", quintillion).period() == Period{349, 3479});
    CHECK(value_of("octal:0.156", 1032) == 23);
}

TEST_CASE("Kayles answers a pile of 10^18") {
    // 10^18 and 76 both leave 4 when divided by 12, and A002186 gives piles 76 and 77 values 1
    // and 4.
    CHECK(value_of("kayles", quintillion) == 1);
    CHECK(value_of("kayles", quintillion + 1) == 4);
}

TEST_CASE("values outgrow a mask of 32 or 64 bits") {
    CHECK(value_of("octal:0.007", 434) == 32);
    CHECK(value_of("octal:0.007", 1320) == 64);
}

TEST_CASE("the last rare value of 0.6 is 277") {
    CHECK(value_of("octal:0.6", 20'627) == 277);  // T. Czajka, octal-games.
}

// These take seconds in a release build, so CTest runs them as a test of their own.
TEST_SUITE("slow") {
    TEST_CASE("0.16 has a period of 149,459") {
        // Gangolli and Plambeck, as listed in T. Czajka's octal-games.
        const GrundyTable table = table_of("octal:0.16", quintillion);
        CHECK(table.period() == Period{149'459, 105'351});
        CHECK(table[229'790] == 23);
    }

    TEST_CASE("far values are the published ones") {
        CHECK(value_of("grundy", 763'622) == 231);       // OEIS A036685.
        CHECK(value_of("octal:0.6", 1'274'955) == 319);  // T. Czajka, octal-games.
    }

    TEST_CASE("an octal game with no sparse space gets a lower limit" *
              doctest::test_suite("slow")) {
        CHECK_THROWS_WITH(table_of("octal:0.007", 4'000'000), doctest::Contains("so the limit is"));
    }
}

}  // namespace nimstep::test
