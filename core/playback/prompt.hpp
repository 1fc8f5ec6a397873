#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/playback/state.hpp"
#include "core/scene/stage/layout.hpp"

namespace nimstep::playback {

/// What the activity adds to the picture of a step, and the command that each button carries.
struct StagePrompt {
    scene::Prompt shown;
    std::map<std::string, Command> buttons;

    void add(scene::Control control, Command command);

    /// It shows the command's key, if that has one.
    template <typename Kind>
    void add_button(std::string label, Kind command) {
        scene::Control control{.label = std::move(label)};
        if constexpr (requires { Kind::key; }) control.value = Kind::key;
        add(std::move(control), command);
    }

    /// Its key is the next digit.
    void add_numbered(std::string label, Command command, trace::Role role = trace::Role::plain);

    /// That of the button which shows this key.
    std::optional<Command> command_for(std::string_view key) const;
};

StagePrompt prompt_of(const State& state);

// onward.cpp: where to go from a first start, and from the end of a lesson, a quiz or a match.
void add_ways_in(StagePrompt& prompt, const State& state);
void add_ways_on_from_lesson(StagePrompt& prompt, const State& state);
void add_ways_on_from_match(StagePrompt& prompt, const State& state);
void add_ways_on_from_slip(StagePrompt& prompt, const State& state);

}  // namespace nimstep::playback
