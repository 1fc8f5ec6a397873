#pragma once

#include <doctest/doctest.h>

#include <initializer_list>
#include <string_view>

#include "core/playback/playback.hpp"
#include "core/scene/marks/hand.hpp"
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

    /// Whether the picture is the step's own, laid out afresh.
    bool is_at_rest() const {
        return picture() == scene::flattened(playback::shown_in(state()).picture(fonts));
    }

    /// As the mouse would, from the middle of one thing to the middle of another.
    void drag(std::string_view from, std::string_view to) {
        const auto slot = playback.draggable_at(middle_of(from));
        REQUIRE_MESSAGE(slot, from, " cannot be dragged");
        run({playback::command::Lift{*slot}});
        run({playback::command::Drop{scene::slot_at(playback.resting_picture(), middle_of(to))}});
    }

    std::string remark() const { return trace::plain_text(state().remark); }

    /// In Predict, at the question about that step.
    void ask_about(std::string_view id) {
        using namespace playback::command;
        run({SetMode{deck::Mode::predict}, GoTo{state().trace().find(id).value() - 1}, Forward{}});
        REQUIRE(state().is_asking());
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
