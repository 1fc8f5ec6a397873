#include "app/session/common/pile_selection.hpp"

#include <fmt/format.h>

#include <limits>

namespace nimstep::session {
using namespace playback;

std::optional<std::size_t> PileSelection::pile(const Playback& playback) const {
    const std::size_t count = playback.state().piles().size();
    if (count == 0 || !playback.state().lesson().has_sizes()) return std::nullopt;
    const std::optional<std::size_t> wanted = held_ ? held_ : playback.pile_pointed_at();
    return wanted && *wanted < count ? *wanted : count - 1;
}

std::optional<Count> PileSelection::node(const Playback& playback) const {
    const std::optional<Point> mouse = playback.state().mouse;
    return held_node_ || !mouse ? held_node_ : playback.node_at(*mouse);
}

void PileSelection::grip(const Playback& playback) {
    held_ = pile(playback);
    held_node_ = node(playback);
}

void PileSelection::next(const Playback& playback) {
    const std::size_t count = playback.state().piles().size();
    if (count > 0) held_ = held_ ? (*held_ + 1) % count : 0;
}

void PileSelection::follow(const Command& command) {
    // The mouse leaves the stage when it goes to a menu, which is still about this pile.
    const auto* const pointing = std::get_if<command::PointAt>(&command);
    const bool left_stage = pointing && !pointing->point;
    if (left_stage || std::holds_alternative<command::Resize>(command)) return;
    held_.reset();
    held_node_.reset();
}

std::optional<Command> PileSelection::command_for(const Playback& playback, PileEdit edit) const {
    if (const auto number = node(playback); number && edit == PileEdit::remove_pile)
        return command::RemoveNode{*number};
    const std::optional<std::size_t> index = pile(playback);
    if (!index) return std::nullopt;
    if (edit == PileEdit::remove_pile) return command::RemovePile{*index};
    const Count stones = playback.state().piles()[*index];
    const bool adding = edit == PileEdit::add_stone;
    if (stones == (adding ? std::numeric_limits<Count>::max() : 0)) return std::nullopt;
    return command::Resize{*index, adding ? stones + 1 : stones - 1};
}

}  // namespace nimstep::session
