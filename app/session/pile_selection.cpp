#include "app/session/pile_selection.hpp"

#include <fmt/format.h>

#include <limits>

namespace nimstep::session {

using namespace playback;

std::optional<std::size_t> PileSelection::pile(const Playback& playback) const {
    const std::size_t count = playback.state().piles().size();
    if (count == 0) return std::nullopt;
    const std::optional<std::size_t> wanted = held_ ? held_ : playback.pile_in_hand();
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

ui::MenuItems edit_items(const State& state, std::optional<std::size_t> pile) {
    const std::string name = pile ? fmt::format("pile {}", *pile) : "a pile";
    const auto when = [](bool possible, const Command& command) {
        return possible ? std::optional<Action>(command) : std::nullopt;
    };
    const auto change = [&](PileEdit edit) -> std::optional<Action> {
        if (!edit_command(state, pile, edit)) return std::nullopt;
        return action::EditPile{edit};
    };
    return {
        {.label = "Add a stone to " + name, .action = change(PileEdit::add_stone), .keys = "Up"},
        {.label = "Remove a stone from " + name,
         .action = change(PileEdit::remove_stone),
         .keys = "Down",
         .ends_group = true},
        {.label = "Add a pile", .action = command::AddPile{}, .keys = "Insert"},
        {.label = "Remove " + name,
         .action = change(PileEdit::remove_pile),
         .keys = "Delete",
         .ends_group = true},
        {.label = "Undo", .action = when(state.can_undo(), command::Undo{}), .keys = "Ctrl+Z"},
        {.label = "Redo", .action = when(state.can_redo(), command::Redo{}), .keys = "Ctrl+Y"},
    };
}

}  // namespace nimstep::session
