#include "app/session/pile_selection.hpp"

#include <fmt/format.h>

#include <limits>

namespace nimstep::session {
using namespace playback;

std::optional<std::size_t> PileSelection::pile(const Playback& playback) const {
    const std::size_t count = playback.state().piles().size();
    if (count == 0) return std::nullopt;
    const std::optional<std::size_t> wanted = held_ ? held_ : playback.pile_pointed_at();
    return wanted && *wanted < count ? *wanted : count - 1;
}

void PileSelection::next(const Playback& playback) {
    const std::size_t count = playback.state().piles().size();
    if (count > 0) held_ = held_ ? (*held_ + 1) % count : 0;
}

void PileSelection::follow(const Command& command) {
    // The mouse leaves the stage when it goes to a menu, which is still about this pile.
    const auto* const pointing = std::get_if<command::PointAt>(&command);
    const bool left_stage = pointing && !pointing->point;
    if (!left_stage && !std::holds_alternative<command::Resize>(command)) held_.reset();
}

std::optional<Command> edit_command(const State& state, std::optional<std::size_t> pile,
                                    PileEdit edit) {
    if (!pile) return std::nullopt;
    if (edit == PileEdit::remove_pile) return command::RemovePile{*pile};
    const Count stones = state.piles()[*pile];
    const bool adding = edit == PileEdit::add_stone;
    if (stones == (adding ? std::numeric_limits<Count>::max() : 0)) return std::nullopt;
    return command::Resize{*pile, adding ? stones + 1 : stones - 1};
}

}  // namespace nimstep::session
