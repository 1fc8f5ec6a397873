#include "app/session/common/choices.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace nimstep::session {
using namespace playback;
using namespace scene;
namespace {

template <typename Enum, std::size_t Size>
Enum after(Enum value, const Names<Enum, Size>&) {
    return static_cast<Enum>((static_cast<std::size_t>(value) + 1) % Size);
}

int speed_above(int percent) {
    const std::span all(speeds);
    const auto above = std::ranges::upper_bound(all, percent);
    return above == all.end() ? percent : *above;
}

int speed_below(int percent) {
    const std::span all(speeds);
    const auto same = std::ranges::lower_bound(all, percent);
    return same == all.begin() ? percent : *std::prev(same);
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
    View view = state.view();
    view.language = language;
    return command::SetView{view};
}

Command choose(const State& state, ThemeName theme) {
    View view = state.view();
    view.theme = theme;
    return command::SetView{view};
}

Command command_for(Adjust adjust, const State& state) {
    const Preferences& prefs = state.prefs;
    View view = state.view();
    switch (adjust) {
        case Adjust::autoplay: return command::Autoplay{!state.autoplay};
        case Adjust::columns: return command::ShowColumns{!prefs.columns_shown};
        case Adjust::motion: return command::ReduceMotion{!prefs.reduced_motion};
        case Adjust::faster: return command::SetSpeed{speed_above(prefs.speed_percent)};
        case Adjust::slower: return command::SetSpeed{speed_below(prefs.speed_percent)};
        case Adjust::listing: view.hidden.flip(StagePart::listing); break;
        case Adjust::narration: view.hidden.flip(StagePart::narration); break;
        case Adjust::next_language:
            view.language = after(view.language, trace::language_names);
            break;
        case Adjust::next_theme: view.theme = after(view.theme.base, theme_names); break;
    }
    return command::SetView{view};
}

Command seek_to(float share) {
    return command::Seek{
        static_cast<unsigned>(std::lround(std::clamp(share, 0.0F, 1.0F) * command::Seek::whole))};
}

Command command_for(Nudge nudge, float progress) {
    constexpr float stride = 0.01F;
    return seek_to(progress + (nudge == Nudge::on ? stride : -stride));
}

bool needs_position(const Action& action) {
    using namespace action;
    const auto* const menu = std::get_if<OpenMenu>(&action);
    if (!menu)
        return is_one_of<Randomise, EditPile, NextPile, EditRule, OpenRuleFile, EditPosition,
                         ChooseCase>(action);
    return menu->name == MenuName::outcome || menu->name == MenuName::edit ||
           menu->name == MenuName::opponent;
}

std::string_view obstacle_in_lesson(const Action& action, const State& state) {
    if (needs_position(action) && !offers_position(state))
        return "This has its own positions. For yours, choose another lesson";
    if (is_one_of<action::EditRule>(action) && !state.lesson().takes_rules())
        return "This lesson has no rule to change. “Grundy values” and “Any game” take yours";
    return "";
}

bool edits_card(const State& state) { return state.is_editing() && state.deck()->current().card(); }

bool offers_position(const State& state) {
    return state.lesson().takes_position() && !state.in_exercise() && !edits_card(state);
}

namespace {

/// A trace may have millions of steps, and each must be built to see whether it asks.
constexpr std::size_t most_steps_to_a_question = 2000;

}  // namespace

std::optional<std::size_t> next_question(const State& state) {
    const trace::Trace& trace = state.trace();
    const std::size_t end = std::min(trace.size(), state.index() + most_steps_to_a_question);
    for (std::size_t index = state.index() + 1; index < end; ++index) {
        if (trace.at(index).question) return index - 1;
    }
    return std::nullopt;
}

}  // namespace nimstep::session
