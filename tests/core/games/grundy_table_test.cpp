#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/error.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/games/grundy/sparse_space.hpp"
#include "core/games/grundy/table.hpp"
#include "tests/core/plain_values.hpp"

namespace nimstep::test {
using namespace games;

namespace {

Rule rule_of(const std::string& code) {
    return read_rule(code == "grundy" ? code : "octal:" + code);
}

/// 0.00 to 0.77, and 4.00 to 4.77.
std::vector<std::string> two_digit_codes() {
    std::vector<std::string> codes;
    for (int digits = 0; digits < 64; ++digits) {
        for (const int first : {0, 4}) codes.push_back(fmt::format("{}.{:02o}", first, digits));
    }
    return codes;
}

std::vector<Value> first_values(const GrundyTable& table, Count count) {
    std::vector<Value> values(count);
    for (Count pile = 0; pile < count; ++pile) values[pile] = static_cast<Value>(table[pile]);
    return values;
}

/// The least period that the last half of the values keeps to, and where that begins.
std::optional<Period> seen_period(std::span<const Value> values) {
    for (std::size_t length = 1; length < values.size() / 4; ++length) {
        std::size_t start = values.size() - length;
        while (start > 0 && values[start - 1] == values[start - 1 + length]) --start;
        if (start < values.size() / 2) return Period{length, start};
    }
    return std::nullopt;
}

/// Whatever the first few values are said to prove must hold for all of them, and be the least.
void check_proofs(const Rule& rule, std::span<const Value> values, std::size_t most) {
    const std::optional<Period> seen = seen_period(values);
    for (std::size_t count = 0; count <= most; ++count) {
        if (const auto proved = proved_period(rule, values.first(count))) REQUIRE(proved == seen);
    }
}

std::string refusal(std::string_view rule, Count pile, const Progress& progress = {}) {
    try {
        return GrundyTable(read_rule(rule), pile, progress).rule().name;
    } catch (const BadInput& error) {
        return error.what();
    }
}

}  // namespace

TEST_CASE("tables agree with the plain quadratic loop, past any period that they use") {
    for (const std::string& code : two_digit_codes()) {
        INFO(code);
        CHECK(first_values({rule_of(code), 1499}, 1500) == plain_values(code, 1500));
    }
    for (const std::string code : {"grundy", "0.6", "0.16", "0.007", "0.104", "0.644", "4.7654"}) {
        INFO(code);
        CHECK(first_values({rule_of(code), 5999}, 6000) == plain_values(code, 6000));
    }
}

TEST_CASE("the sparse space gives the right values, however early its mask is picked") {
    for (const std::string code : {"grundy", "0.6", "0.77", "4.0", "0.0004", "0.45454545"}) {
        const Rule rule = rule_of(code);
        const std::vector<Value> expected = plain_values(code, 400);
        for (int known = 0; known < 200; known += 7) {
            std::vector<Value> values(expected.begin(), expected.begin() + known);
            SparseSpace space(rule, values);
            while (values.size() < expected.size()) space.extend();
            CHECK_MESSAGE(values == expected, code, " from ", known);
        }
    }
}

TEST_CASE("the closed form of Lasker's Nim agrees with the plain loop") {
    // While piles are small, it is an octal game with a 3 for every take.
    CHECK(first_values({read_rule("lasker"), 199}, 200) ==
          plain_values(std::string("4.").append(200, '3'), 200));
}

TEST_CASE("a period of an octal game is the least, and is never claimed too soon") {
    for (const std::string& code : two_digit_codes()) {
        INFO(code);
        check_proofs(rule_of(code), plain_values(code, 1000), 200);
    }
}

TEST_CASE("every subtraction game within 1 to 7 has its least period proved, and not too soon") {
    for (unsigned set = 1; set < 128; ++set) {
        std::string code = "0.";
        std::string text = "subtract:";
        for (unsigned take = 1; take <= 7; ++take) {
            const bool allowed = (set >> (take - 1) & 1) != 0;
            code += allowed ? '3' : '0';
            if (allowed) text += fmt::format("{},", take);
        }
        text.pop_back();
        INFO(text);
        const std::vector<Value> expected = plain_values(code, 400);
        const GrundyTable table(read_rule(text), ~Count{0});
        CHECK(first_values(table, 400) == expected);
        CHECK(table.period() == seen_period(expected));
        check_proofs(table.rule(), expected, 80);
    }
}

TEST_CASE("taking 1, 2 or 4 has period 3, though 6 is a period too") {
    CHECK(GrundyTable(read_rule("subtract:1,2,4"), 100).period() == Period{3, 0});
}

TEST_CASE("a long run of repeats proves nothing until it spans the largest move") {
    const Rule rule = read_rule("subtract:1,2000");
    CHECK_FALSE(GrundyTable(rule, 1999).period());
    // Taking 1 or an even k alternates 0 and 1 up to pile k, which has value 2.
    CHECK(GrundyTable(rule, 10'000).period() == Period{2001, 0});
}

TEST_CASE("a period is proved by just as many values as its theorem needs") {
    const GrundyTable kayles(read_rule("kayles"), 0);
    const std::vector<Value> values = plain_values("0.77", 2 * 71 + 2 * 12 + 2);
    CHECK(proved_period(kayles.rule(), values) == Period{12, 71});
    CHECK_FALSE(proved_period(kayles.rule(), std::span(values).first(values.size() - 1)));
    CHECK(period_proved_by(kayles, values.size() - 1) == Period{12, 71});
    CHECK_FALSE(period_proved_by(kayles, values.size() - 2));
}

TEST_CASE("rules with no periodicity theorem claim no period") {
    for (const char* rule : {"nim", "lasker", "grundy", "squares"})
        CHECK_FALSE(GrundyTable(read_rule(rule), 2000).period());
}

TEST_CASE("where no period can help, too large a pile is refused before any work") {
    const Progress no_work{.listener = [](double) { FAIL("it started work"); }};
    CHECK(refusal("grundy", 5'000'001, no_work).ends_with("the limit is 5000000"));
    CHECK(refusal("squares", 1'000'001, no_work).ends_with("the limit is 1000000"));
    CHECK(refusal("lasker", ~Count{0}, no_work).ends_with("the limit is 18446744073709551614"));
}

TEST_CASE("progress rises, and a stop ends the work at the next report") {
    for (const char* rule : {"grundy", "squares"}) {
        bool stopped = false;
        std::vector<double> reports;
        const auto listen = [&](double fraction) {
            reports.push_back(fraction);
            if (fraction > 0.5) stopped = true;
        };
        CHECK_THROWS_AS(GrundyTable(read_rule(rule), 5000, {[&] { return stopped; }, listen}),
                        Cancelled);
        CHECK(std::ranges::is_sorted(reports));
        CHECK(std::ranges::count_if(reports, [](double done) { return done > 0.5; }) == 1);
    }
}

TEST_CASE("tables from one maker work out no value twice") {
    int reports = 0;
    const TableMaker maker(Progress{.listener = [&](double) { ++reports; }});
    maker.table(read_rule("grundy"), 5000);
    CHECK(std::exchange(reports, 0) > 0);
    CHECK((*maker.table(read_rule("grundy"), 1222))[1222] == plain_values("grundy", 1223).back());
    CHECK(reports == 0);
}

TEST_CASE("a table is the same whatever its maker has made before") {
    const Rule rule = read_rule("subtract:1000");
    const TableMaker maker;
    CHECK(maker.table(rule, 1'000'000)->period() == Period{2000, 0});
    const auto small = maker.table(rule, 1500);
    CHECK((!small->period() && small->reach() == 1500 && (*small)[1500] == 1));
}

TEST_CASE("a table on demand works out a large pile only when it is asked") {
    const auto worked = std::make_shared<WorkedValues>(read_rule("grundy"));
    const GrundyTable table(worked, 1222, {}, Work::on_demand);
    CHECK(worked->values().size() < 1222);
    CHECK(table[1222] == plain_values("grundy", 1223).back());
}

}  // namespace nimstep::test
