#include "app/session/presenter_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace nimstep::session {

using namespace playback;

namespace {

/// A trace may have millions of steps, and each must be built to see whether it asks.
constexpr std::size_t most_steps_to_a_question = 2000;

}  // namespace

void PresenterOptions::flip(Switch which) {
    switch (which) {
        case Switch::full_screen: full_screen = !full_screen; return;
        case Switch::blank: blank = !blank; return;
        case Switch::spotlight: spotlight = !spotlight; return;
    }
}

std::vector<Command> next_question(const State& state) {
    const trace::Trace& trace = state.trace();
    const std::size_t end = std::min(trace.size(), state.index() + most_steps_to_a_question);
    for (std::size_t index = state.index() + 1; index < end; ++index) {
        if (!trace.at(index).question) continue;
        return {command::SetMode{deck::Mode::predict}, command::GoTo{index - 1},
                command::Forward{}};
    }
    return {};
}

}  // namespace nimstep::session
