#include "core/input/number.hpp"

#include <doctest/doctest.h>

#include "core/base/error.hpp"

using namespace nimstep::input;

using namespace nimstep;

TEST_CASE("numbers are exact where a double would round") {
    CHECK(parse_count("9007199254740993.0") == 9007199254740993U);
    CHECK(parse_count("1.8446744073709551615e19") == 18446744073709551615U);
    CHECK(parse_count("1500e-2") == 15);
    CHECK(parse_count("1'000") == 1000);
    CHECK(parse_count("0e99999999999999999999") == 0);
}

TEST_CASE("a number is never rounded, wrapped or read in part") {
    for (const char* text :
         {"", "-1", "1e-1", "1.00000000000000000001", "2e19", "0x10000000000000000", "0x", "0b2",
          "1e", "1__0", "1_", "3'4", ".", "1e99999999999999999999"}) {
        CAPTURE(text);
        CHECK_THROWS_AS(parse_count(text), BadInput);
    }
}
