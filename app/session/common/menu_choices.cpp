#include "app/session/common/menu_choices.hpp"

#include "app/session/common/choices.hpp"
#include "app/session/common/key_map.hpp"

namespace nimstep::session {
using namespace games;
using namespace playback;
namespace {

template <typename Enum, std::size_t Size>
MenuItems choices_among(const State& state, const Names<Enum, Size>& names, Enum current) {
    MenuItems items;
    for (const Enum value : names.values()) {
        items.push_back({.label = std::string(title_of(value)),
                         .action = choose(state, value),
                         .selected = value == current});
    }
    return items;
}

MenuItems pile_items(const Playback& stage, const PileSelection& selection) {
    const std::optional<std::size_t> pile = selection.pile(stage);
    const auto change = [&](std::string_view verb, PileEdit edit) {
        return keyed(fmt::format("{} {}", verb, pile ? fmt::format("pile {}", *pile) : "a pile"),
                     action::EditPile{edit}, selection.command_for(stage, edit).has_value());
    };
    return {change("Add a stone to", PileEdit::add_stone),
            last_of_group(change("Remove a stone from", PileEdit::remove_stone)),
            keyed("Add a pile", command::AddPile{}),
            last_of_group(change("Remove", PileEdit::remove_pile))};
}

MenuItems node_items(std::optional<Count> node) {
    return {{.label = "Add a node", .action = command::Link{}},
            last_of_group(
                keyed(node ? fmt::format("Remove node {}", *node) : "Remove the node pointed at",
                      action::EditPile{PileEdit::remove_pile}, node.has_value()))};
}

}  // namespace

MenuItem keyed(std::string label, const Action& action, bool possible) {
    return {.label = std::move(label),
            .action = only_if(possible, action),
            .keys = shortcut_for(action)};
}

MenuItem ticked(MenuItem item, bool on) {
    item.selected = on;
    return item;
}

MenuItem last_of_group(MenuItem item) {
    item.ends_group = true;
    return item;
}

MenuItems lesson_items(const deck::OpenLesson& opened) {
    MenuItems items;
    for (const lessons::Lesson& lesson : lessons::catalog()) {
        items.push_back({.label = fmt::format("{}. {}", items.size() + 1, lesson.title),
                         .detail = lesson.teaches,
                         .action = change_lesson(opened, lesson),
                         .selected = &lesson == &opened.lesson()});
    }
    items.back().ends_group = true;
    items.push_back({.label = "Practice…", .action = FileAction::practise});
    return items;
}

MenuItems outcome_items() {
    return {{"Any position", "won or lost", action::Randomise{Outcome::any}},
            {"A won position", "the first player can force a win", action::Randomise{Outcome::won}},
            {"A lost position", "every first move loses", action::Randomise{Outcome::lost}}};
}

MenuItems opponent_items(const State& state) {
    const auto against = [&](const char* label, const char* detail, Opponent opponent) {
        return MenuItem{
            .label = label,
            .detail = detail,
            .action = command::SetOpponent{opponent, state.prefs.players.computer_first},
            .selected = opponent == state.prefs.players.opponent,
            .ends_group = opponent == Opponent::person};
    };
    const auto order = [&](const char* label, bool computer_first) {
        if (state.prefs.players.opponent == Opponent::person) return MenuItem{.label = label};
        return MenuItem{
            .label = label,
            .action = command::SetOpponent{state.prefs.players.opponent, computer_first},
            .selected = computer_first == state.prefs.players.computer_first};
    };
    return {against("Perfect computer", "never lets a win go", Opponent::perfect),
            against("Fallible computer", "sometimes moves at random", Opponent::fallible),
            against("A second person", "take turns at this screen", Opponent::person),
            order("You go first", false), order("You go second", true)};
}

MenuItems speed_items(int current) {
    MenuItems items;
    for (const int speed : speeds) {
        items.push_back({.label = speed_label(speed),
                         .action = command::SetSpeed{speed},
                         .selected = speed == current});
    }
    return items;
}

MenuItems language_items(const State& state) {
    return choices_among(state, trace::language_names, state.view().language);
}

MenuItems theme_items(const State& state) {
    return choices_among(state, scene::theme_names, state.view().theme.base);
}

MenuItems slide_items(const DeckPlace& place) {
    constexpr std::size_t most_piles_spelled = 6;
    MenuItems items;
    for (const deck::Slide& slide : place.deck->slides) {
        const std::size_t index = items.size();
        std::string label = slide_label(*place.deck, index);
        if (slide.lesson()) {
            const Piles& piles = slide.lesson()->piles();
            label += ": " + (piles.size() <= most_piles_spelled ? spelled(piles.position())
                                                                : counted(piles.size(), "pile"));
        }
        items.push_back({.label = label,
                         .action = command::GoToSlide{index},
                         .selected = index == place.slide});
    }
    return items;
}

MenuItems edit_items(const Playback& stage, const PileSelection& selection, bool more_to_undo,
                     bool more_to_redo) {
    const State& state = stage.state();
    MenuItems items;
    if (state.lesson().has_sizes()) items = pile_items(stage, selection);
    if (state.takes_arrows()) items = node_items(selection.node(stage));
    const bool can_undo = more_to_undo || !state.ink().empty() || state.history.can_undo() ||
                          state.hand.can_undo() || (state.playing() && state.index() > 0);
    const bool can_redo = more_to_redo || state.history.can_redo() || state.hand.can_redo() ||
                          (state.playing() && !state.at_end());
    items.push_back(keyed("Undo", command::Undo{}, can_undo));
    items.push_back(last_of_group(keyed("Redo", command::Redo{}, can_redo)));
    return items;
}

std::string speed_label(int percent) { return fmt::format("{}×", percent / 100.0); }

std::string slide_label(const deck::Deck& deck, std::size_t slide) {
    return fmt::format("{}. {}", slide + 1, deck.slides[slide].title());
}

}  // namespace nimstep::session
