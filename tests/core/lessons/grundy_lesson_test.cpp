#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "core/games/grundy/rule_text.hpp"
#include "core/lessons/catalog.hpp"
#include "core/scene/stage/layout.hpp"
#include "tests/core/contract.hpp"
#include "tests/core/lessons/scene_checks.hpp"
#include "tests/core/splits.hpp"
#include "tests/core/stage.hpp"
#include "tests/core/steps.hpp"

namespace nimstep::test {
using namespace games;
using namespace lessons;
using namespace playback;
using namespace scene;
using namespace text;
using namespace trace;

namespace {

constexpr Count huge_pile = 1'000'000'000'000'000'000;

Trace grundy_on(Count pile, const char* rule) {
    const Lesson& lesson = lesson_named("grundy");
    return lesson.trace(*lesson.game(Piles({pile}), std::vector{read_rule(rule)}));
}

/// Found by trying every pair of sizes against the rule.
std::vector<Option> plain_options(const Rule& rule, Count pile) {
    std::vector<Option> options;
    for (Count first = 0; first < pile; ++first) {
        for (Count second = 0; second <= first; ++second) {
            if (rule.allows(pile, left_as(first, second)))
                options.push_back(left_as(first, second));
        }
    }
    return options;
}

std::vector<Count> values_by_search(const Rule& rule, Count last) {
    std::vector<Count> values;
    for (Count pile = 0; pile <= last; ++pile) {
        std::set<Count> seen;
        for (const Option& option : plain_options(rule, pile)) {
            seen.insert(values[option.first] ^ values[second_of(option)]);
        }
        values.push_back(0);
        while (seen.contains(values.back())) ++values.back();
    }
    return values;
}

void check_options(const Step& step, const Rule& rule, Count pile) {
    const std::vector<Option> options = plain_options(rule, pile);
    const ValuesPanel& panel = *step.panel<ValuesPanel>();
    std::vector<Option> drawn;
    for (const Count left : panel.reached) drawn.push_back({left});
    for (const SplitOption& split : panel.splits)
        drawn.push_back(left_as(split.parts[1], split.parts[0]));
    CHECK(std::ranges::is_permutation(drawn, options));
    CHECK(panel.cells[pile].entry == "?");
    if (!step.question) return;
    for (Count answer = 0; answer < 100; ++answer) {
        const bool right =
            rule.can_split() ? answer == options.size() : rule.allows(pile, {answer});
        CHECK(step.question->objection(answer).has_value() != right);
    }
}

}  // namespace

TEST_CASE("grundy: the table's options, questions and words agree with the plain loop") {
    for (const char* const name : awkward_rules) {
        const Rule rule = read_rule(name);
        const std::vector<Count> values = values_by_search(rule, 16);
        const Trace trace = grundy_on(16, name);
        for (Count n = 1; n <= 16; ++n) {
            INFO(name, " at ", n);
            check_options(step_of(trace, fmt::format("table/{}/options", n)), rule, n);
            const std::string id = fmt::format("table/{}/mex", n);
            CHECK(says(trace, id, fmt::format("missing is {}.", values[n])));
            if (const auto question = step_of(trace, id).question) {
                CHECK(question->accepted == Position{values[n]});
            }
        }
    }
}

TEST_CASE("grundy: the closing move is legal and leaves value 0, and only a lost pile has none") {
    for (const char* const name : awkward_rules) {
        const Rule rule = read_rule(name);
        const std::vector<Count> values = values_by_search(rule, 40);
        for (const Count pile : {0, 1, 7, 12, 17, 40}) {
            INFO(name, " at ", pile);
            const Step step = step_of(grundy_on(pile, name), "closing");
            CHECK(step.question->accepted == Position{values[pile] == 0 ? 1U : 0U});
            const ValuesPanel& panel = *step.panel<ValuesPanel>();
            if (values[pile] == 0) {
                for (const Count left : panel.reached) CHECK(values[left] != 0);
                continue;
            }
            REQUIRE(panel.reached.size() + panel.splits.size() == 1);
            const Option move = panel.splits.empty()
                                    ? Option{panel.reached[0]}
                                    : left_as(panel.splits[0].parts[1], panel.splits[0].parts[0]);
            CHECK(rule.allows(pile, move));
            CHECK(values[move.first] == values[second_of(move)]);
        }
    }
}

TEST_CASE("grundy: two won piles are shown both lost and won, under a borrowed rule if need be") {
    const Trace own = grundy_on(12, "subtract:1,3,4");
    CHECK(says(own, "outcomes/twins", "Set out two won piles, 1 and 1"));
    CHECK(says(own, "outcomes/unlike", "1 and 4"));
    // Every won pile has value 1 here, so any two of them are lost.
    CHECK(says(grundy_on(12, "subtract:1"), "outcomes/twins", "Borrow"));
}

TEST_CASE("grundy: Kayles has period 12 from 71, which gives 10^18 the value of 76") {
    // Guy and Smith (1956). 10^18 leaves 4 when divided by 12, and the value there is 1.
    const Trace trace = grundy_on(huge_pile, "kayles");
    CHECK(says(trace, "pattern/period", "From a pile of 71 on, the values repeat with period 12."));
    CHECK(says(trace, "pattern/leap", "pile of 76, so it too has the value 1."));
}

TEST_CASE("grundy: the two runs marked as the proof of a period are equal") {
    for (const char* const name : {"subtract:1,3,4", "subtract:2,5,7", "kayles", "dawson"}) {
        const Step step = step_of(grundy_on(12, name), "pattern/proof");
        const PlotPanel& plot = *step.panel<PlotPanel>();
        const std::vector<Count> values = values_by_search(read_rule(name), plot.echo.value().last);
        CHECK(std::equal(values.begin() + plot.mark.value().first,
                         values.begin() + plot.mark->last + 1, values.begin() + plot.echo->first,
                         values.end()));
    }
}

TEST_CASE("grundy: no period is claimed where none is proved") {
    for (const char* const name : {"nim", "lasker", "grundy", "squares", "octal:0.6"}) {
        const Trace trace = grundy_on(12, name);
        CHECK_FALSE(trace.find("pattern/period"));
        CHECK(trace.find("pattern/beyond"));
    }
}

TEST_CASE("grundy: Predict hides a value until its mex is given") {
    using namespace command;
    Stage stage("grundy", {12});
    stage.run({SetMode{deck::Mode::predict}});
    stage.go_to("table/8/values");
    stage.run({Forward{}, Type{"2"}, Submit{}});
    CHECK(words_in(stage.picture(), "remark").find("A move reaches 2") != std::string::npos);
    CHECK(words_in(stage.picture(), "values/8/entry") == "?");
    stage.run({Type{"1"}, Submit{}});
    CHECK(words_in(stage.picture(), "values/8/entry") == "1");
}

TEST_CASE("grundy: every step is fit to show, under every kind of rule") {
    const Fonts fonts;
    const auto check = [&](Count pile, const char* name) {
        const Trace trace = grundy_on(pile, name);
        for (std::size_t index = 0; index < trace.size(); ++index) {
            const auto faults = faults_in(layout(trace.at(index), {}, fonts), fonts);
            CHECK_MESSAGE(faults.empty(), fmt::format("{} {} {}: {}", name, pile,
                                                      trace.id_at(index), fmt::join(faults, "; ")));
        }
    };
    for (const char* const name : awkward_rules) check(16, name);
    for (const char* const name : {"nim", "lasker", "kayles", "dawson"}) check(~Count{0} - 1, name);
    check(1000, "grundy");
}

}  // namespace nimstep::test
