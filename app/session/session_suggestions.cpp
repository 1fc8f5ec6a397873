// The buttons on a notice: offering them, and the keys that press them.

#include "app/session/common/typed_rule.hpp"
#include "app/session/session.hpp"

namespace nimstep::session {
using namespace playback;
namespace {

bool reads_cases(const Suggestion& suggestion) {
    const auto* const request = std::get_if<PositionRequest>(&suggestion.actions.front());
    return request && request->reading.cases;
}

}  // namespace

void Session::offer_way_back(std::size_t slide, const deck::OpenLesson& unsaved) {
    notices_.post_for_a_while(
        {.lines = {fmt::format("Slide {} is as it was; {} on a slide keeps a change", slide + 1,
                               shortcut_for(FileAction::save))},
         .suggestions = {
             {"Back to those piles", {command::GoToSlide{slide}, command::Open{unsaved}}}}});
}

void Session::offer_rule_back(const deck::OpenLesson& before) {
    if (!state().is_on_its_own() || !has_made_its_rule(before) ||
        has_made_its_rule(state().open_lesson()))
        return;
    notices_.post_for_a_while({.lines = {"Your own game has left the stage"},
                               .suggestions = {{"Back to it", {command::Open{before}}}}});
}

/// Enter presses a notice's only button, unless the stage waits for an answer. The key for test
/// cases presses the one that reads them.
std::optional<std::size_t> Session::button_pressed_by(const Action& key) const {
    if (!notice() || !std::holds_alternative<std::monostate>(modal_)) return std::nullopt;
    const std::vector<Suggestion>& buttons = notice()->suggestions;
    if (std::holds_alternative<action::ChooseCase>(key)) {
        const auto found = std::ranges::find_if(buttons, reads_cases);
        if (found != buttons.end()) return static_cast<std::size_t>(found - buttons.begin());
    }
    const auto* const command = std::get_if<Command>(&key);
    const bool is_free = !state().takes_typing() && !state().in_exercise();
    if (command && is<command::Submit>(*command) && is_free && buttons.size() == 1) return 0;
    return std::nullopt;
}

}  // namespace nimstep::session
