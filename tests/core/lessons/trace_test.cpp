#include "core/trace/trace.hpp"

#include <doctest/doctest.h>

#include "core/base/error.hpp"
#include "core/lessons/catalog.hpp"

using namespace nimstep::lessons;
using namespace nimstep::trace;

using namespace nimstep;

namespace {

Trace walkthrough(const Position& position) { return lesson_named("nim").build(Piles(position)); }

std::optional<std::size_t> scan_for_line(const Trace& trace, std::string_view line,
                                         std::size_t from) {
    for (std::size_t ahead = 1; ahead <= trace.size(); ++ahead) {
        const std::size_t index = (from + ahead) % trace.size();
        if (trace.at(index).place.line == line) return index;
    }
    return std::nullopt;
}

}  // namespace

TEST_CASE("ids and code lines are found where a linear scan finds them") {
    for (const Position& position : std::vector<Position>{{}, {1, 2, 3}, {3, 4, 5}, {5, 4, 3}}) {
        const Trace trace = walkthrough(position);
        for (std::size_t i = 0; i < trace.size(); ++i) {
            CHECK(trace.find(trace.at(i).place.id) == i);
            for (const char* line : {"start", "fold", "verdict", "none", "test", "return"}) {
                CHECK(trace.next_on_line(line, i) == scan_for_line(trace, line, i));
            }
        }
        CHECK_FALSE(trace.find("fold/3/xor"));
    }
}

TEST_CASE("a range of steps is named by numbers or ids, and must run forwards") {
    const Trace trace = walkthrough({3, 4, 5});
    for (std::size_t first = 0; first < trace.size(); ++first) {
        for (std::size_t last = first; last < trace.size(); ++last) {
            const std::string range = fmt::format("{}..{}", first + 1, trace.id_at(last));
            CHECK(find_steps(trace, range) == StepRange{first, last});
        }
    }
    CHECK(find_steps(trace, "verdict..") == StepRange{8, 14});
    CHECK(find_steps(trace, "last") == StepRange{14, 14});
    for (const char* range : {"0", "16", "-1", "5..4", "verdcit", ""}) {
        CHECK_THROWS_AS(find_steps(trace, range), BadInput);
    }
}
