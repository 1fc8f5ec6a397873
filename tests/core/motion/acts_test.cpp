// That causes are seen: what travels, from where to where, and what has changed when it lands.

#include <cmath>

#include "core/scene/motion/choreography.hpp"
#include "core/scene/motion/effects.hpp"
#include "tests/core/stage.hpp"
#include "tests/core/steps.hpp"

namespace nimstep::test {
using namespace scene;
using namespace trace;
namespace {

/// Every frame of the way into one step.
struct Film {
    Film(std::string_view lesson, Position position, std::string_view id) {
        const text::Fonts fonts;
        const deck::OpenLesson opened(lessons::lesson_named(lesson), Piles(std::move(position)));
        const std::size_t index = opened.trace().find(id).value();
        const Transition motion = step_transition(compose(opened.trace().at(index - 1), {}, fonts),
                                                  opened.trace().at(index), {}, fonts);
        for (int i = 0; i <= 400; ++i)
            frames.push_back(flattened(sample(motion, static_cast<float>(i) / 400)));
    }

    Point place_of(std::string_view key) const {
        return bounds(find_item(frames.back(), key)->shape).centre();
    }

    /// The first frame in which `count` travellers with these words are within `reach` of a place.
    std::size_t when_near(Point place, std::string_view words, float reach = 25,
                          std::ptrdiff_t count = 1) const {
        const auto is_there = [&](const Item& item) {
            const auto* const text = std::get_if<Text>(&item.shape);
            const Point off = bounds(item.shape).centre() - place;
            return item.key.starts_with(effect_prefix) && text && text->string == words &&
                   std::hypot(off.x, off.y) < reach;
        };
        const auto found = std::ranges::find_if(frames, [&](const Scene& frame) {
            return std::ranges::count_if(frame.items, is_there) >= count;
        });
        REQUIRE_MESSAGE(found != frames.end(), "no ", words, " comes there");
        return static_cast<std::size_t>(found - frames.begin());
    }

    /// The first frame from which the item has these words.
    std::size_t when_reading(std::string_view key, std::string_view words) const {
        std::size_t first = frames.size();
        while (first > 0 && words_in(frames[first - 1], key).find(words) != std::string::npos)
            --first;
        return first;
    }

    std::vector<Scene> frames;
};

}  // namespace

TEST_CASE("in 7 ^ 5 the 1s drop a column at a time and cancel, and then the 2 goes to its box") {
    const Film film("nim", {3, 4, 5}, "fold/2/xor");
    std::size_t last = 0;
    for (const int bit : {2, 0}) {
        const Point source = film.place_of(fmt::format("bits/pile/2/{}", bit));
        const std::string total = fmt::format("bits/total/{}", bit);
        const std::size_t sets_off = film.when_near(source, "1");
        const std::size_t halfway = film.when_near((source + film.place_of(total)) * 0.5F, "1", 50);
        const std::size_t meets = film.when_near(film.place_of(total), "1", 25, 2);
        CHECK(last < sets_off);
        CHECK(sets_off < halfway);
        CHECK(halfway < meets);
        last = film.when_reading(total, "0");
        CHECK(meets < last);
    }
    const std::size_t arrives = film.when_near(film.place_of("variable/nim_sum/value"), "2");
    CHECK(last < arrives);
    CHECK(film.when_reading("variable/nim_sum/value", "2") + 5 > arrives);
}

TEST_CASE("a 1 that drops on a 0 has landed before the column is called odd") {
    const Film film("nim", {3, 4, 5}, "fold/1/xor");
    const std::size_t sets_off = film.when_near(film.place_of("bits/pile/1/2"), "1");
    const std::size_t lands = film.when_near(film.place_of("bits/total/2"), "1", 40);
    CHECK(sets_off < lands);
    CHECK(lands <= film.when_reading("bits/column/2/parity", "odd"));
}

TEST_CASE("the 1 of the nim-sum rises to the copy of pile 0, and 011 becomes 001") {
    const Film film("nim", {3, 4, 5}, "search/0/target");
    const std::size_t sets_off = film.when_near(film.place_of("bits/total/1"), "1");
    const std::size_t strikes = film.when_near(film.place_of("bits/target/1"), "1");
    CHECK(sets_off < strikes);
    CHECK(strikes < film.when_reading("bits/target/1", "0"));
}

TEST_CASE("under take 1, 3 or 4, a pile of 4 gets its 2 from the first gap after 0 and 1") {
    // Winning Ways, chapter 4: the values start 0, 1, 0, 1, 2.
    const Film values("grundy", {12}, "table/4/values");
    CHECK(values.when_near(values.place_of("values/3/entry"), "1") <
          values.when_near(values.place_of("mex/1/value"), "1"));
    CHECK(values.when_near(values.place_of("values/0/entry"), "0") <
          values.when_near(values.place_of("mex/0/value"), "0"));
    const Film mex("grundy", {12}, "table/4/mex");
    CHECK(mex.when_near(mex.place_of("mex/2/value"), "2") <
          mex.when_near(mex.place_of("values/4/entry"), "2"));
}

TEST_CASE("n becomes 2 before the move leaves the pile of 1") {
    const Film film("grundy", {12}, "table/2/options");
    const auto arc_in = [&](std::size_t frame) {
        return find_item(film.frames.at(frame), "values/arc/1/up")->shape;
    };
    CHECK(arc_in(film.when_reading("variable/n/value", "2")) == arc_in(0));
    CHECK(arc_in(film.frames.size() - 1) != arc_in(0));
}

TEST_CASE("a list of examples stands still while one of them pushes another off") {
    for (const std::string_view id : {"checklist/open", "largest/belief"}) {
        const Film film("pitfalls", {}, id);
        const Item& heading = *find_item(film.frames.front(), "list/heading");
        CHECK(std::ranges::all_of(film.frames, [&](const Scene& frame) {
            return std::ranges::count(frame.items, heading) == 1;
        }));
    }
}

TEST_CASE("what is lost for the opponent turns over on its way, and lands as won") {
    // Under take 1, 3 or 4, the one move from 1 leaves 0, which is lost.
    const Film film("grundy", {12}, "outcomes/1/label");
    const Point cell = film.place_of("values/1/entry");
    CHECK(film.when_near(film.place_of("values/0/entry"), "lost") < film.when_near(cell, "won"));
    for (const Scene& frame : film.frames) {
        CHECK(std::ranges::none_of(frame.items, [&](const Item& item) {
            const auto* const text = std::get_if<Text>(&item.shape);
            return text && text->string == "lost" && bounds(item.shape).contains(cell);
        }));
    }
}

TEST_CASE("once a move has changed a pile, the old nim-sum is no longer claimed") {
    // 3 ^ 4 ^ 5 = 2, and 1 ^ 4 ^ 5 = 0.
    const Film film("nim", {3, 4, 5}, "move/take");
    const std::size_t taken = film.when_reading("pile/0/size", "1");
    REQUIRE(taken < film.frames.size());
    for (std::size_t i = taken; i < film.frames.size(); ++i)
        CHECK(words_in(film.frames[i], "badge").find('2') == std::string::npos);
    CHECK(film.when_reading("badge", "0") < film.frames.size());
}

TEST_CASE("with 64 columns of 1s, the XOR of a pile takes a few seconds") {
    const Trace trace = lessons::lesson_named("nim").build(Piles({~Count{0}, ~Count{0}}));
    CHECK(step_of(trace, "fold/1/xor").motion_length() < 6s);
}

}  // namespace nimstep::test
