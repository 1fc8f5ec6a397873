#pragma once

#include <doctest/doctest.h>

#include <initializer_list>
#include <string_view>

#include "core/playback/playback.hpp"
#include "tests/core/lessons/scene_checks.hpp"

namespace nimstep::test {
using namespace std::chrono_literals;

/// A Playback with a clock, driven as the window drives it.
struct Stage {
    Stage(std::string_view lesson, Position position)
        : playback({.source = deck::OpenLesson(lessons::lesson_named(lesson),
                                               Piles(std::move(position)))},
                   fonts) {}

    const playback::State& state() const { return playback.state(); }
    scene::Scene picture() const { return playback.frame(now); }

    /// Lets each command's transition finish.
    void run(std::initializer_list<playback::Command> commands) {
        for (const playback::Command& command : commands) {
            playback.apply(command, now);
            now = std::max(now + 1s, playback.arrival());
        }
    }

    void go_to(std::string_view id) {
        run({playback::command::GoTo{state().trace().find(id).value()}});
    }

    Point middle_of(std::string_view key) const {
        const scene::Scene scene = picture();
        const scene::Item* const item = find_item(scene, key);
        REQUIRE_MESSAGE(item, "nothing on the stage is ", key);
        return scene::bounds(item->shape).centre();
    }

    void click(std::string_view key) {
        const auto command = playback.click(middle_of(key));
        REQUIRE_MESSAGE(command, "a click on ", key, " means nothing");
        run({*command});
    }

    /// Applies what falls due until nothing more will.
    void wait() {
        while (const auto next = playback.next_change(now)) {
            now = std::max(*next, now + 100ms);
            if (const auto command = playback.due(now)) playback.apply(*command, now);
        }
    }

    text::Fonts fonts;
    playback::Playback playback;
    Time now{};
};

}  // namespace nimstep::test
