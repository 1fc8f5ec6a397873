#include "app/session/choices.hpp"

#include <algorithm>
#include <iterator>

namespace nimstep::session {

using namespace playback;
using namespace scene;

namespace {

template <typename Enum, std::size_t Size>
Enum after(Enum value, const Names<Enum, Size>&) {
    return static_cast<Enum>((static_cast<std::size_t>(value) + 1) % Size);
}

}  // namespace

std::string_view title_of(trace::Language language) {
    constexpr Names<trace::Language, 3> titles{"language", {"Python", "C++", "JavaScript"}};
    return titles[language];
}

std::string_view title_of(ThemeName theme) {
    constexpr Names<ThemeName, 3> titles{"theme", {"Dark", "Light", "Contrast"}};
    return titles[theme];
}

Command choose(const State& state, trace::Language language) {
    View view = state.view;
    view.language = language;
    return command::SetView{view};
}

Command choose(const State& state, ThemeName theme) {
    View view = state.view;
    view.theme = theme;
    return command::SetView{view};
}

Command next_language(const State& state) {
    return choose(state, after(state.view.language, trace::language_names));
}

Command next_theme(const State& state) {
    return choose(state, after(state.view.theme, theme_names));
}

Command toggle_listing(const State& state) {
    View view = state.view;
    view.hide_listing = !view.hide_listing;
    return command::SetView{view};
}

Command toggle_narration(const State& state) {
    View view = state.view;
    view.hide_narration = !view.hide_narration;
    return command::SetView{view};
}

Command toggle_motion(const State& state) { return command::ReduceMotion{!state.reduced_motion}; }

Command faster(const State& state) {
    const auto* const above = std::ranges::upper_bound(speeds, state.speed_percent);
    return command::SetSpeed{above == speeds.end() ? state.speed_percent : *above};
}

Command slower(const State& state) {
    const auto* const same = std::ranges::lower_bound(speeds, state.speed_percent);
    return command::SetSpeed{same == speeds.begin() ? state.speed_percent : *std::prev(same)};
}

bool offers_position(const State& state) {
    return state.study.lesson().takes_position() && !state.in_exercise();
}

}  // namespace nimstep::session
