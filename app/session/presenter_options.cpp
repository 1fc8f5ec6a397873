#include "app/session/presenter_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/session/choices.hpp"

namespace nimstep::session {

using namespace playback;
using namespace ui;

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
    const std::size_t end = std::min(trace.size(), state.index + most_steps_to_a_question);
    for (std::size_t index = state.index + 1; index < end; ++index) {
        if (!trace.at(index).question) continue;
        return {command::SetMode{Mode::predict}, command::GoTo{index - 1}, command::Forward{}};
    }
    return {};
}

MenuItems presenting_items(const PresenterOptions& presenter, const State& state) {
    const auto item = [](const char* label, const char* keys, Action action, bool on = false) {
        return MenuItem{.label = label, .action = std::move(action), .keys = keys, .selected = on};
    };
    MenuItems items{
        item("Full screen", "F5", Switch::full_screen, presenter.full_screen),
        item("Ask the room", "A", action::AskTheRoom{}),
        item("Spotlight", "Shift+S", Switch::spotlight, presenter.spotlight),
        item("Blank the screen", "B", Switch::blank),
        item("Hide the listing", "Shift+L", toggle_listing(state), state.view.hide_listing),
        item("Hide the narration", "Shift+N", toggle_narration(state), state.view.hide_narration)};
    items[3].ends_group = true;
    return items;
}

MenuItems scale_items(const PresenterOptions& presenter) {
    MenuItems items{
        {.label = "Automatic scale", .action = action::SetScale{}, .selected = !presenter.scale}};
    for (const float scale : {1.0F, 1.25F, 1.5F, 2.0F}) {
        items.push_back({.label = fmt::format("Controls at {}%", scale * 100),
                         .action = action::SetScale{scale},
                         .selected = presenter.scale == scale});
    }
    return items;
}

}  // namespace nimstep::session
