#include "core/render/text/text.hpp"
#include "tests/core/stage.hpp"
#include "tests/core/steps.hpp"

namespace nimstep::test {
using namespace playback::command;
using namespace trace;

namespace {

Trace binary_on(Position numbers) {
    return lessons::lesson_named("binary").build(Piles(std::move(numbers)));
}

Count last_row(const Trace& trace, std::string_view id) {
    return step_of(trace, id).panel<BundlesPanel>()->rows.back().value;
}

}  // namespace

TEST_CASE("binary counts 1, 10, 11, 100, and on to 1000") {
    const Trace trace = binary_on({5, 3});
    int round = 1;
    for (const char* const bits : {"10", "11", "100", "101", "110", "111", "1000"})
        CHECK(
            says(trace, fmt::format("count/{}/add", round++), fmt::format("is written {}:", bits)));
}

TEST_CASE("the column by column sum and XOR come to what arithmetic gives") {
    for (const Count a : {0, 1, 5, 7, 12, 255, 511}) {
        for (const Count b : {0, 1, 3, 7, 511}) {
            const Trace trace = binary_on({a, b});
            CHECK(last_row(trace, "add/sum") == a + b);
            CHECK(last_row(trace, "xor/name") == (a ^ b));
            CHECK(last_row(trace, "xor/self") == 0);
            CHECK(last_row(trace, "xor/zero") == a);
            CHECK(last_row(trace, "xor/twice") == a);
        }
    }
}

TEST_CASE("binary teaches no Nim, and shows no code") {
    const Trace trace = binary_on({5, 3});
    for (std::size_t i = 0; i < trace.size(); ++i) {
        const Step step = trace.at(i);
        CHECK_FALSE(step.panel<CodePanel>());
        CHECK(words_in(scene::layout(step, {}, text::Fonts())).find("nim") == std::string::npos);
    }
}

TEST_CASE("as text, a digit is in doubt only where one is still to come") {
    const Trace trace = binary_on({5, 3});
    const auto table = [&](std::string_view id) {
        return render::panel_text(*step_of(trace, id).panel<BundlesPanel>());
    };
    CHECK(table("count/binary").find('?') == std::string::npos);
    CHECK(table("add/sum").find("111·") != std::string::npos);
    CHECK(table("write/start").find("????  5 loose") != std::string::npos);
}

TEST_CASE("numbers too large to draw are said to be, and still get their own XOR") {
    const Trace trace = binary_on({Count{1} << 63U, 1});
    CHECK(says(trace, "write/start", "too large to draw"));
    CHECK(says(trace, "closing", "9223372036854775809"));
}

TEST_CASE("the puzzle is the user's own list, where that has just one single") {
    CHECK(says(binary_on({9, 4, 6, 4, 9}), "use/found", "The total is 6,"));
    CHECK(step_of(binary_on({9, 4, 6, 4, 9}), "use/start").piles->position() ==
          Position{9, 4, 6, 4, 9});
    for (const Position& numbers : {Position{12, 11}, {7, 7}, {12, 12}, {1, 2, 3}}) {
        const Position list = step_of(binary_on(numbers), "use/start").piles->position();
        CHECK(std::ranges::count_if(
                  list, [&](Count n) { return std::ranges::count(list, n) == 1; }) == 1);
    }
}

TEST_CASE("5 and 3 are added, and then XORed, by hand") {
    Stage stage("binary", {5, 3});
    stage.ask_about("add/0/column");
    stage.drag("bundles/second/0/region", "bundles/first/0/region");
    stage.click("bundles/second/1/region");
    CHECK(words_in(stage.picture(), "control/or type 0s and 1s/value") == "1000");
    stage.run({Submit{}});
    stage.ask_about("xor/0/column");
    stage.drag("bundles/first/0/region", "bundles/second/0/region");
    CHECK(find_item(stage.picture(), "bundles/link/0/first/second"));
    stage.run({Type{"6"}, Submit{}});
    CHECK(stage.state().predicting()->quiz.count(playback::Quiz::Mark::first_time) == 2);
}

}  // namespace nimstep::test
