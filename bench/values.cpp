// Prints two times in seconds of processor time for each table below: the solver's, and that of the
// plain quadratic loop on a sample of the piles.

#include <fmt/format.h>

#include <ctime>
#include <string>

#include "app/../tests/core/plain_values.hpp"
#include "core/base/error.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/games/grundy/table.hpp"

namespace nimstep {
using namespace games;

namespace {

constexpr Count sample = 1 << 16;

double seconds_used() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

void race(const std::string& code, Count upto) {
    const double start = seconds_used();
    const GrundyTable table(read_rule(code == "grundy" ? code : "octal:" + code), upto);
    const double between = seconds_used();
    const auto plain = test::plain_values(code, sample);
    const double end = seconds_used();
    for (Count pile = 0; pile < sample; ++pile) {
        if (table[pile] != plain[pile]) throw Failure("{} differs at pile {}", code, pile);
    }
    fmt::print("{} {}\n", between - start, end - between);
}

}  // namespace
}  // namespace nimstep

int main() {
    nimstep::race("0.6", (1 << 16) - 1);
    nimstep::race("0.6", (1 << 20) - 1);
    nimstep::race("0.16", ~nimstep::Count{0});  // Only a proved period answers this pile.
    nimstep::race("grundy", 763'622);
}
