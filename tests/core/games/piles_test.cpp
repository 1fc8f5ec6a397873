#include "core/base/piles.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>

using namespace nimstep;

TEST_CASE("Piles agrees with a plain vector on every range, through changes") {
    std::mt19937_64 random(1901);
    for (const std::size_t length : {1, 63, 64, 65, 128, 150}) {
        Position plain(length);
        std::ranges::generate(plain, std::ref(random));
        Piles piles(plain);
        CHECK(piles.tallest() == std::ranges::max(plain));
        for (int change = 0; change < 4; ++change) {
            for (std::size_t first = 0; first < length; ++first) {
                Count sum = 0;
                for (std::size_t last = first; last < length; ++last) {
                    sum ^= plain[last];
                    REQUIRE(piles.xor_between(first, last + 1) == sum);
                }
            }
            const std::size_t index = random() % length;
            plain[index] = random();
            piles = piles.with(index, plain[index]);
            CHECK(piles.position() == plain);
        }
    }
}

TEST_CASE("changing a pile and changing it back gives equal piles") {
    const Piles piles({3, 4, 5});
    CHECK(piles.with(0, 1) != piles);
    CHECK(piles.with(0, 1).with(0, 3) == piles);
}
