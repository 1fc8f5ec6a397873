#include "app/session/key_map.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <algorithm>

#include "app/session/choices.hpp"
#include "core/base/unicode.hpp"

namespace nimstep::session {

using namespace playback;
using namespace ui;

namespace {

template <typename Kind>
Action just(const State&) {
    return Kind{};
}

template <Command (*Choose)(const State&)>
Action chosen(const State& state) {
    return Choose(state);
}

template <typename Kind, auto Value>
Action with(const State&) {
    return Kind{Value};
}

Command toggle_columns(const State& state) { return command::ShowColumns{!state.columns_shown}; }
Command toggle_autoplay(const State& state) { return command::Autoplay{!state.autoplay}; }

Shortcut typed(std::string_view name, char32_t character) {
    return {.name = name, .character = character};
}

Shortcut with_control(std::string_view name, int key) {
    return {.name = name, .key = key, .control = true};
}

Shortcut with_shift(std::string_view name, int key) {
    return {.name = name, .key = key, .shift = true};
}

bool matches(const Shortcut& shortcut, const Event& event) {
    if (const auto* character = std::get_if<event::Character>(&event)) {
        return shortcut.character != 0 && shortcut.character == character->code_point;
    }
    const auto* key = std::get_if<event::Key>(&event);
    return key && key->down && key->code == shortcut.key && key->control == shortcut.control &&
           key->shift == shortcut.shift;
}

/// A digit starts a draft, and then every character belongs to it.
std::optional<Command> edit_draft(const Event& event, const std::string& draft) {
    if (const auto* character = std::get_if<event::Character>(&event)) {
        const char32_t code_point = character->code_point;
        if (draft.empty() && (code_point < '0' || code_point > '9')) return std::nullopt;
        return command::Type{draft + to_utf8(std::u32string(1, code_point))};
    }
    const auto* key = std::get_if<event::Key>(&event);
    if (!key || !key->down || draft.empty()) return std::nullopt;
    if (key->code == GLFW_KEY_ESCAPE) return command::Type{};
    if (key->code != GLFW_KEY_BACKSPACE) return std::nullopt;
    std::u32string kept = code_points(draft);
    kept.pop_back();
    return command::Type{to_utf8(kept)};
}

/// Whether an event::Character will follow.
bool makes_a_character(const Event& event) {
    const auto* key = std::get_if<event::Key>(&event);
    return key && !key->control && key->code <= GLFW_KEY_WORLD_2;
}

using action::EditPile, action::OpenMenu, command::SetMode;

// clang-format off
KeyGroup watching() {
    return {"Watching", {
        {{{"M", GLFW_KEY_M}}, "Choose a lesson", with<OpenMenu, MenuName::lesson>},
        {{{"Right", GLFW_KEY_RIGHT}, {"PgDn", GLFW_KEY_PAGE_DOWN}}, "Step forward", just<command::Forward>},
        {{{"Left", GLFW_KEY_LEFT}, {"PgUp", GLFW_KEY_PAGE_UP}}, "Step back", just<command::Back>},
        {{{"Space", GLFW_KEY_SPACE}}, "Run or pause", chosen<toggle_autoplay>},
        {{{"Home", GLFW_KEY_HOME}}, "First step", just<command::First>},
        {{{"End", GLFW_KEY_END}}, "Last step", just<command::Last>},
        {{typed("+", '+'), typed("=", '=')}, "Faster", chosen<faster>},
        {{typed("−", '-')}, "Slower", chosen<slower>},
        {{{"L", GLFW_KEY_L}}, "Next language", chosen<next_language>},
        {{{"T", GLFW_KEY_T}}, "Next theme", chosen<next_theme>},
        {{with_shift("Shift+M", GLFW_KEY_M)}, "Reduce motion", chosen<toggle_motion>},
        {{{"V", GLFW_KEY_V}}, "View menu", with<OpenMenu, MenuName::view>},
        {{with_control("Ctrl+C", GLFW_KEY_C)}, "Copy the code", just<action::CopyCode>},
    }};
}

KeyGroup editing() {
    return {"Changing the piles", {
        {{typed("/", '/')}, "Type a position", just<action::EditPosition>},
        {{with_control("Ctrl+V", GLFW_KEY_V), {.key = GLFW_KEY_INSERT, .shift = true}},
            "Paste a position", just<action::Paste>},
        {{{"R", GLFW_KEY_R}}, "Random position", just<action::Randomise>},
        {{with_shift("Shift+R", GLFW_KEY_R)}, "Random, won or lost", with<OpenMenu, MenuName::outcome>},
        {{with_control("Ctrl+U", GLFW_KEY_U)}, "Change the rule", just<action::EditRule>},
        {{{"Tab", GLFW_KEY_TAB}}, "Choose a pile", just<action::NextPile>},
        {{{"Up", GLFW_KEY_UP}}, "Add a stone", with<EditPile, PileEdit::add_stone>},
        {{{"Down", GLFW_KEY_DOWN}}, "Remove a stone", with<EditPile, PileEdit::remove_stone>},
        {{{"Insert", GLFW_KEY_INSERT}}, "Add a pile", just<command::AddPile>},
        {{{"Delete", GLFW_KEY_DELETE}}, "Remove the pile", with<EditPile, PileEdit::remove_pile>},
        {{with_control("Ctrl+Z", GLFW_KEY_Z)}, "Undo", just<command::Undo>},
        {{with_control("Ctrl+Y", GLFW_KEY_Y), {.key = GLFW_KEY_Z, .control = true, .shift = true}},
            "Redo", just<command::Redo>},
        {{{"E", GLFW_KEY_E}}, "Edit menu", with<OpenMenu, MenuName::edit>},
    }};
}

KeyGroup taking_part() {
    return {"Taking part", {
        {{{"W", GLFW_KEY_W}}, "Watch", with<SetMode, Mode::watch>},
        {{{"Q", GLFW_KEY_Q}}, "Predict: a quiz", with<SetMode, Mode::predict>},
        {{{"P", GLFW_KEY_P}}, "Play a match", with<SetMode, Mode::play>},
        {{{"O", GLFW_KEY_O}}, "Choose the opponent", with<OpenMenu, MenuName::opponent>},
        {{{"0–9"}}, "Type an answer or move"},
        {{{"Enter", GLFW_KEY_ENTER}, {.key = GLFW_KEY_KP_ENTER}}, "Hand it in", just<command::Submit>},
        {{{"S", GLFW_KEY_S}}, "Skip the question", just<command::Skip>},
        {{{"H", GLFW_KEY_H}}, "Hint", just<command::Hint>},
        {{{"C", GLFW_KEY_C}}, "Hide or show columns", chosen<toggle_columns>},
        {{{"N", GLFW_KEY_N}}, "New quiz or match", just<command::Retry>},
        {{{"X", GLFW_KEY_X}}, "Show me the lesson", just<command::ShowMe>},
        {{{"Esc", GLFW_KEY_ESCAPE}}, "Clear or close", just<action::Dismiss>},
        {{typed("?", '?'), {"F1", GLFW_KEY_F1}}, "Show these keys", just<action::ToggleHelp>},
    }};
}

KeyGroup presenting() {
    return {"Presenting", {
        {{{"F5", GLFW_KEY_F5}, with_shift("", GLFW_KEY_F5), {"F11", GLFW_KEY_F11}},
            "Full screen, or back", with<Switch, Switch::full_screen>},
        {{{"A", GLFW_KEY_A}}, "Ask the room", just<action::AskTheRoom>},
        {{with_shift("Shift+L", GLFW_KEY_L)}, "Hide or show the listing", chosen<toggle_listing>},
        {{{"B", GLFW_KEY_B}, {".", GLFW_KEY_PERIOD}}, "Blank the screen", with<Switch, Switch::blank>},
        {{with_shift("Shift+S", GLFW_KEY_S)}, "Spotlight on the pointer", with<Switch, Switch::spotlight>},
        {{with_shift("Shift+N", GLFW_KEY_N)}, "Hide or show narration", chosen<toggle_narration>},
    }};
}

KeyGroup filing() {
    return {"Videos and decks", {
        {{with_control("Ctrl+E", GLFW_KEY_E)}, "Export", with<FileAction, FileAction::start_export>},
        {{with_control("Ctrl+O", GLFW_KEY_O)}, "Open a deck", with<FileAction, FileAction::open>},
        {{{"G", GLFW_KEY_G}}, "Go to a scene", with<OpenMenu, MenuName::scene>},
        {{with_control("Ctrl+R", GLFW_KEY_R)}, "Record, or stop", with<FileAction, FileAction::record>},
        {{with_control("Ctrl+S", GLFW_KEY_S)}, "Save the deck", with<FileAction, FileAction::save>},
        {{{"F", GLFW_KEY_F}}, "File menu", with<OpenMenu, MenuName::file>},
    }};
}
// clang-format on

}  // namespace

std::span<const KeyGroup> key_map() {
    static const std::vector groups{watching(), editing(), taking_part(), presenting(), filing()};
    return groups;
}

std::optional<Action> action_for(const Event& event, const State& state) {
    if (state.takes_typing()) {
        if (auto typing = edit_draft(event, state.draft)) return *typing;
        if (!state.draft.empty() && makes_a_character(event)) return std::nullopt;
    }
    const auto pressed = [&](const Shortcut& shortcut) { return matches(shortcut, event); };
    for (const KeyGroup& group : key_map()) {
        for (const Binding& binding : group.bindings) {
            if (binding.action && std::ranges::any_of(binding.shortcuts, pressed))
                return binding.action(state);
        }
    }
    return std::nullopt;
}

std::string_view shortcut_name(const Event& event) {
    for (const KeyGroup& group : key_map()) {
        for (const Binding& binding : group.bindings) {
            for (const Shortcut& shortcut : binding.shortcuts) {
                if (matches(shortcut, event)) return shortcut.name;
            }
        }
    }
    return {};
}

}  // namespace nimstep::session
