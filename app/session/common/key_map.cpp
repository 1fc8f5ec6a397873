#include "app/session/common/key_map.hpp"

#include <algorithm>

namespace nimstep::session {
using namespace playback;
namespace {

Shortcut unlisted(std::string_view name) { return {.name = name, .listed = false}; }

using action::EditPile, action::OpenMenu, command::SetMode, deck::Mode;

// clang-format off
KeyGroup watching() {
    return {"Watching", {
        {{{"M"}}, "Choose a lesson", OpenMenu{MenuName::lesson}},
        {{{"Right"}, {"PgDn"}}, "Step forward", command::Forward{}},
        {{{"Left"}, {"PgUp"}}, "Step back", command::Back{}},
        {{{"Space"}}, "Run or pause", Adjust::autoplay},
        {{{"J"}}, "This step's motion again", command::Replay{}},
        {{{"Shift+Left"}}, "Back through it, by hand", Nudge::back},
        {{{"Shift+Right"}}, "On through it, by hand", Nudge::on},
        {{{"Home"}}, "First step", command::First{}},
        {{{"End"}}, "Last step", command::Last{}},
        {{{"+", '+'}, {"=", '='}}, "Faster", Adjust::faster},
        {{{"−", '-'}}, "Slower", Adjust::slower},
        {{{"L"}}, "Next language", Adjust::next_language},
        {{{"T"}}, "Next theme", Adjust::next_theme},
        {{{"Shift+M"}}, "Reduce motion", Adjust::motion},
        {{{"V"}}, "View menu", OpenMenu{MenuName::view}},
        {{{"Ctrl+C"}}, "Copy the code", action::CopyCode{}},
    }};
}

KeyGroup editing() {
    return {"Changing the piles", {
        {{{"/", '/'}}, "Type a position", action::EditPosition{}},
        {{{"Ctrl+V"}, unlisted("Shift+Insert")}, "Paste a position", action::Paste{}},
        {{{"K"}}, "Choose a test case", action::ChooseCase{}},
        {{{"R"}}, "Random position", action::Randomise{}},
        {{{"Shift+R"}}, "Random, won or lost", OpenMenu{MenuName::outcome}},
        {{{"Ctrl+U"}}, "Change the rule", action::EditRule{}},
        {{{"Tab"}}, "Choose a pile", action::NextPile{}},
        {{{"Up"}}, "Add a stone", EditPile{PileEdit::add_stone}},
        {{{"Down"}}, "Remove a stone", EditPile{PileEdit::remove_stone}},
        {{{"Insert"}}, "Add a pile", command::AddPile{}},
        {{{"Delete"}}, "Remove the pile", EditPile{PileEdit::remove_pile}},
        {{{"Ctrl+Z"}}, "Undo", command::Undo{}},
        {{{"Ctrl+Y"}, unlisted("Ctrl+Shift+Z")}, "Redo", command::Redo{}},
        {{{"E"}}, "Edit menu", OpenMenu{MenuName::edit}},
    }};
}

KeyGroup taking_part() {
    return {"Taking part", {
        {{{"Ctrl+H"}}, "Home: all the lessons", action::ToggleHome{}},
        {{{"W"}}, "Watch", SetMode{Mode::watch}},
        {{{"Q"}}, "Predict: a quiz", SetMode{Mode::predict}},
        {{{"P"}}, "Play a match", SetMode{Mode::play}},
        {{{"O"}}, "Choose the opponent", OpenMenu{MenuName::opponent}},
        {{{"0–9"}}, "Type an answer or move"},
        {{{command::Submit::key}, unlisted("KpEnter")}, "Hand it in", command::Submit{}},
        {{{"D"}}, "Work by keys", action::WorkByKeys{}},
        {{{"I"}}, "Explain a term", action::ExplainNext{}},
        {{{command::Skip::key}}, "Skip the question", command::Skip{}},
        {{{command::Hint::key}}, "Hint", command::Hint{}},
        {{{command::ShowColumns::key}}, "Hide or show columns", Adjust::columns},
        {{{command::Retry::key}}, "New quiz or match", command::Retry{}},
        {{{command::ShowMe::key}}, "Show me the lesson", command::ShowMe{}},
        {{{"Esc"}}, "Clear or close", action::Dismiss{}},
        {{{"?", '?'}, {"F1"}}, "Show these keys", action::ToggleHelp{}},
    }};
}

KeyGroup presenting() {
    return {"Presenting", {
        {{{"F5"}, unlisted("Shift+F5"), {"F11"}}, "Full screen, or back", Switch::full_screen},
        {{{"F6"}}, "Presenter's window", Switch::presenter_window},
        {{{"U"}}, "Unlock or lock the example", Switch::lock},
        {{{"Shift+P"}}, "Pen", Switch::pen},
        {{{"Shift+H"}}, "Highlighter", Switch::highlighter},
        {{{"Shift+E"}}, "Erase their ink", command::Erase{}},
        {{{"A"}}, "Ask the room", action::AskTheRoom{}},
        {{{"Shift+L"}}, "Hide or show the listing", Adjust::listing},
        {{{"B"}, {".", '.'}, unlisted(".")}, "Blank the screen", Switch::blank},
        {{{"Shift+S"}}, "Spotlight on the pointer", Switch::spotlight},
        {{{"Shift+N"}}, "Hide or show narration", Adjust::narration},
    }};
}

KeyGroup filing() {
    return {"Videos and decks", {
        {{{"Ctrl+E"}}, "Export", FileAction::start_export},
        {{{"Ctrl+O"}}, "Open a deck", FileAction::open},
        {{{"G"}}, "Go to a slide", OpenMenu{MenuName::slide}},
        {{{"Ctrl+R"}}, "Record, or stop", FileAction::record},
        {{{"F9"}}, "Pause the recording", FileAction::pause},
        {{{"Ctrl+M"}}, "Speak for this step", TakeAction::start},
        {{{"Shift+V"}}, "Voice, music and shape", OpenMenu{MenuName::video}},
        {{{"Ctrl+S"}}, "Save the deck", FileAction::save},
        {{{"F"}}, "File menu", OpenMenu{MenuName::file}},
        {{{"Ctrl+N"}}, "New deck", FileAction::new_deck},
        {{{"F2"}}, "Edit the deck, or stop", EditorAction::toggle},
        {{{"Ctrl+P"}}, "Practice sheet", FileAction::make_sheet},
    }};
}

KeyGroup arranging_slides() {
    using namespace deck::edit;
    return {"Slides", {
        {{{"Up"}, {"PgUp"}}, "Previous slide", EditorAction::previous_slide},
        {{{"Down"}, {"PgDn"}}, "Next slide", EditorAction::next_slide},
        {{{"N"}, {"Insert"}}, "Add a slide", OpenMenu{MenuName::add}},
        {{{"Ctrl+D"}}, "Duplicate it", Duplicate{}},
        {{{"Delete"}}, "Delete it", Remove{}},
        {{{"Ctrl+Up"}}, "Move it up", EditorAction::move_up},
        {{{"Ctrl+Down"}}, "Move it down", EditorAction::move_down},
        {{{"Ctrl+Z"}}, "Undo"},
        {{{"Ctrl+Y"}}, "Redo"},
        {{{"Ctrl+S"}}, "Save the deck"},
        {{{"F2"}}, "Stop editing"},
        {{{"F5"}}, "Present from here"},
    }};
}

KeyGroup filling_a_slide() {
    using namespace deck::edit;
    return {"On a slide", {
        {{{"Left"}, {"Right"}}, "Through its steps"},
        {{{"[", '['}}, "From this step", StartHere{}},
        {{{"]", ']'}}, "To this step", EndHere{}},
        {{{"K"}}, "Only this chapter", KeepOnlyChapter{}},
        {{{"X"}}, "Leave out, or put back", ToggleStep{}},
        {{{"S"}}, "Split the slide here", Split{}},
        {{{"A"}}, "Ask your own question", AddQuestion{}},
        {{{"1–4"}}, "Mark the right choice"},
        {{{"I"}}, "An image, on a card", FileAction::choose_image},
        {{{"D"}}, "Points one at a time", ToggleOneAtATime{}},
        {{{"/"}}, "Type its numbers"},
        {{{"W"}, {"Q"}, {"P"}}, "Watch, Predict, Play"},
    }};
}

KeyGroup typing_words() {
    return {"Its words", {
        {{{"Enter"}, unlisted("KpEnter")}, "Type them", EditorAction::type_first_field},
        {{{"Shift+Enter"}}, "Type the notes", action::TypeIn{{deck::Field::Kind::notes}}},
        {{{"Tab"}}, "The next words", EditorAction::type_first_field},
        {{{"Shift+Tab"}}, "The words before"},
        {{{"Ctrl+B"}}, "Next colour"},
        {{{"Ctrl+Enter"}}, "Another choice", deck::edit::AddChoice{}},
        {{{"Esc"}}, "Stop typing"},
        {{{"R"}}, "The lesson's words again", deck::edit::RestoreNarration{}},
    }};
}

KeyGroup voicing() {
    return {"Its video", {
        {{{"Space"}}, "Play it, with its sound"},
        {{{"Shift+V"}}, "Video menu"},
        {{{"Ctrl+M"}}, "Speak for this step"},
        {{{"Ctrl+L"}}, "Listen to this step", TakeAction::listen},
    }};
}

KeyGroup taking() {
    return {"A take", {
        {{{"Enter"}, unlisted("KpEnter")}, "Stop; then the next step", TakeAction::stop},
        {{{"Right"}, {"PgDn"}}, "On into the next step", TakeAction::turn},
        {{{"L"}}, "Listen", TakeAction::listen},
        {{{"R"}}, "Again", TakeAction::again},
        {{{"Esc"}}, "Cancel, or done", TakeAction::close},
    }};
}

KeyGroup finding_a_moment() {
    return {"Finding a moment", {
        {{{"Space"}}, "Play or stop", CutAction::play},
        {{{"Left"}}, "A second back", CutAction::back},
        {{{"Right"}}, "A second on", CutAction::on},
        {{{"Shift+Left"}}, "A tenth back", CutAction::slightly_back},
        {{{"Shift+Right"}}, "A tenth on", CutAction::slightly_on},
        {{{"Up"}, {"PgUp"}}, "The last thing done", CutAction::previous_event},
        {{{"Down"}, {"PgDn"}}, "The next thing done", CutAction::next_event},
        {{{"Home"}}, "Its start", CutAction::to_start},
        {{{"End"}}, "Its end", CutAction::to_end},
    }};
}

KeyGroup cutting() {
    return {"Cutting", {
        {{{"[", '['}}, "Start here", CutAction::start_here},
        {{{"]", ']'}}, "End here", CutAction::end_here},
        {{{"M"}}, "Select from here", CutAction::mark},
        {{{"X"}, {"Delete"}}, "Cut the selection", CutAction::cut},
        {{{"R"}}, "Put a cut back", CutAction::put_back},
        {{{"Shift+R"}}, "Put them all back", CutAction::put_all_back},
        {{{"S"}}, "Shorten every pause", CutAction::shorten_pauses},
    }};
}

KeyGroup keeping_cuts() {
    return {"The recording", {
        {{{"Ctrl+Z"}}, "Undo", command::Undo{}},
        {{{"Ctrl+Y"}, unlisted("Ctrl+Shift+Z")}, "Redo", command::Redo{}},
        {{{"Ctrl+S"}}, "Save it", FileAction::save},
        {{{"Ctrl+E"}}, "Export", FileAction::start_export},
        {{{"Ctrl+O"}}, "Open a deck", FileAction::open},
        {{{"F"}}, "File menu", OpenMenu{MenuName::file}},
        {{{"F2"}}, "Stop cutting", EditorAction::toggle},
        {{{"Esc"}}, "Clear or close", action::Dismiss{}},
        {{{"?", '?'}, {"F1"}}, "Show these keys", action::ToggleHelp{}},
    }};
}
// clang-format on

bool matches(const Shortcut& shortcut, const Keystroke& stroke) {
    if (shortcut.character != 0) return shortcut.character == stroke.character;
    return shortcut.name == fmt::format("{}{}{}", stroke.control ? "Ctrl+" : "",
                                        stroke.shift ? "Shift+" : "", stroke.key);
}

/// The first shortcut that passes the test, and its binding; both null if none does.
std::pair<const Shortcut*, const Binding*> find_shortcut(std::span<const KeyGroup> groups,
                                                         const auto& test) {
    for (const KeyGroup& group : groups) {
        for (const Binding& binding : group.bindings) {
            for (const Shortcut& shortcut : binding.shortcuts) {
                if (binding.action && test(shortcut, *binding.action)) return {&shortcut, &binding};
            }
        }
    }
    return {};
}

/// A key with a name comes before what it types.
std::pair<const Shortcut*, const Binding*> pressed_by(std::span<const KeyGroup> groups,
                                                      const Keystroke& stroke) {
    const auto find = [&](const Keystroke& part) {
        return find_shortcut(groups, [&](const Shortcut& shortcut, const Action& /*action*/) {
            return matches(shortcut, part);
        });
    };
    const auto by_key = find({stroke.key, stroke.control, stroke.shift});
    return by_key.first ? by_key : find(stroke);
}

/// Whatever a key can be bound to is either empty or comparable.
template <typename Variant>
bool is_same_action(const Variant& a, const Variant& b) {
    const auto equals_b = [&]<typename Kind>(const Kind& first) {
        if constexpr (std::is_same_v<Kind, Command> || std::is_same_v<Kind, deck::Edit>) {
            return is_same_action(first, std::get<Kind>(b));
        } else if constexpr (std::equality_comparable<Kind>) {
            return first == std::get<Kind>(b);
        } else {
            return std::is_empty_v<Kind>;
        }
    };
    return a.index() == b.index() && std::visit(equals_b, a);
}

}  // namespace

std::span<const KeyGroup> key_map() {
    static const std::vector groups{watching(), editing(), taking_part(), presenting(), filing()};
    return groups;
}

std::span<const KeyGroup> editor_key_map() {
    static const std::vector groups{arranging_slides(), filling_a_slide(), typing_words(),
                                    voicing(), taking()};
    return groups;
}

std::span<const KeyGroup> take_key_map() { return editor_key_map().last(1); }

std::span<const KeyGroup> cutter_key_map() {
    static const std::vector groups{finding_a_moment(), cutting(), keeping_cuts()};
    return groups;
}

std::optional<Action> bound_among(std::span<const KeyGroup> groups, const Keystroke& stroke) {
    const Binding* const binding = pressed_by(groups, stroke).second;
    return binding ? binding->action : std::nullopt;
}

std::optional<Action> bound_in_editor(const Keystroke& stroke) {
    const std::span<const KeyGroup> all = editor_key_map();
    const Binding* const binding =
        pressed_by(all.first(all.size() - take_key_map().size()), stroke).second;
    return binding ? binding->action : bound_to(stroke);
}

std::optional<Action> bound_to(const Keystroke& stroke) { return bound_among(key_map(), stroke); }

std::string_view shortcut_name(const Keystroke& stroke) {
    const Shortcut* const shortcut = pressed_by(key_map(), stroke).first;
    return shortcut && shortcut->listed ? shortcut->name : "";
}

std::string_view shortcut_for(const Action& action) {
    const auto does_it = [&](const Shortcut& /*shortcut*/, const Action& bound) {
        return is_same_action(bound, action);
    };
    for (const std::span<const KeyGroup> groups : {key_map(), editor_key_map(), cutter_key_map()}) {
        if (const Shortcut* const shortcut = find_shortcut(groups, does_it).first)
            return shortcut->name;
    }
    return "";
}

}  // namespace nimstep::session
