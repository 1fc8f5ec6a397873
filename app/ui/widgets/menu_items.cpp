#include "app/ui/widgets/menus.hpp"
#include "core/deck/new_slides.hpp"
#include "core/deck/voice_edits.hpp"

namespace nimstep::ui {
using namespace games;
using namespace playback;
using namespace session;
namespace {

MenuItems view_items(const State& state, const PresenterOptions& presenter) {
    MenuItems items = language_items(state);
    items.push_back(last_of_group(keyed("Copy code", action::CopyCode{})));
    std::ranges::move(theme_items(state), std::back_inserter(items));
    items.back().ends_group = true;
    items.push_back(
        last_of_group(ticked(keyed("Reduce motion", Adjust::motion), state.prefs.reduced_motion)));
    items.push_back(
        {.label = "Automatic scale", .action = action::SetScale{}, .selected = !presenter.scale});
    for (const float scale : {1.0F, 1.25F, 1.5F, 2.0F}) {
        items.push_back({.label = fmt::format("Controls at {}%", scale * 100),
                         .action = action::SetScale{scale},
                         .selected = presenter.scale == scale});
    }
    return items;
}

MenuItems presenting_items(const Session& session) {
    const PresenterOptions& presenter = session.presenter();
    const scene::View view = session.state().view();
    const auto flip = [&](const char* label, Switch which, bool possible = true) {
        return ticked(keyed(label, which, possible), session.is_on(which));
    };
    MenuItems items{
        flip("Full screen", Switch::full_screen),
        keyed("Ask the room", action::AskTheRoom{}),
        flip("Spotlight", Switch::spotlight),
        last_of_group(flip("Blank the screen", Switch::blank)),
        ticked(keyed("Hide the listing", Adjust::listing), view.hides(scene::StagePart::listing)),
        last_of_group(ticked(keyed("Hide the narration", Adjust::narration),
                             view.hides(scene::StagePart::narration))),
        flip("Pen", Switch::pen),
        flip("Highlighter", Switch::highlighter),
        last_of_group(keyed("Erase", command::Erase{}, !session.state().ink().empty())),
        flip("Lock the example", Switch::lock, presenter.full_screen),
        flip("Presenter's window", Switch::presenter_window)};
    if (presenter.screens.size() < 2) return items;
    items.back().ends_group = true;
    for (const auto& [name, size, has_window] : presenter.screens) {
        items.push_back({.label = fmt::format("Show on {}, {}×{}", name, size.width, size.height),
                         .action = action::UseScreen{name},
                         .selected = presenter.full_screen && presenter.stage_screen == name});
    }
    return items;
}

MenuItems add_items() {
    using deck::edit::Insert;
    MenuItems items{
        {"Title card", "a heading, with points or an image if you like",
         Insert{deck::title_card()}},
        {"Recap card", "points that come one at a time", Insert{deck::recap_card()}},
        {"Question", "your own, with its choices and reasons", Insert{deck::question_card()}},
        {"Match", "the room against the computer", Insert{deck::match_slide()}},
        last_of_group({"Recording…", "one that you have made, with its voice",
                       FileAction::choose_recording})};
    for (const lessons::Lesson& lesson : lessons::catalog())
        items.push_back({.label = std::string(lesson.title),
                         .action = action::AddLesson{&lesson},
                         .keys = "lesson"});
    return items;
}

MenuItems arranging_items(const Session& session) {
    const DeckPlace& place = *session.state().deck();
    const std::size_t count = place.deck->slides.size();
    const auto typed = [](const char* label, deck::Field::Kind kind) {
        return keyed(label, action::TypeIn{{kind}});
    };
    return {keyed("Duplicate", deck::edit::Duplicate{}),
            keyed("Move up", EditorAction::move_up, place.slide > 0),
            keyed("Move down", EditorAction::move_down, place.slide + 1 < count),
            last_of_group(keyed("Delete", deck::edit::Remove{}, count > 1)),
            typed("Heading…", deck::Field::Kind::heading),
            typed("Notes…", deck::Field::Kind::notes),
            typed("Start a chapter here…", deck::Field::Kind::chapter),
            typed("Title of the deck…", deck::Field::Kind::deck_title)};
}

MenuItem editing_item(const Session& session) {
    if (session.live().recording() && !session.live().recorded())
        return keyed(session.cutter().is_open() ? "Stop cutting" : "Cut the recording",
                     EditorAction::toggle);
    return keyed(session.editor().is_open() ? "Stop editing the deck" : "Edit the deck",
                 EditorAction::toggle, session.editor().obstacle().empty());
}

void add_sound_items(MenuItems& items, const State& state) {
    using namespace deck::edit;
    constexpr double stride = 3;
    const deck::Deck& deck = *state.deck()->deck;
    const bool can_speak = deck::obstacle_to_voice(deck, state.spot()).empty();
    const std::string& music = deck.music.file;
    const double level = deck.music.level;
    const auto at_level = [&](const char* way, double next) {
        return keyed(music.empty() ? fmt::format("Music {}", way)
                                   : fmt::format("Music {}: {} dB", way, next),
                     SetMusic{{deck.music.file, next}},
                     !deck.music.file.empty() && next >= -48 && next <= 6);
    };
    items.insert(
        items.end(),
        {keyed("Speak for this step", TakeAction::start, can_speak),
         keyed("Listen to this step", TakeAction::listen),
         keyed("Use a sound file…", FileAction::choose_clip, can_speak),
         keyed("Remove this step's voice", SetVoice{},
               deck::clip_over(deck, state.spot()).has_value()),
         last_of_group(ticked(
             keyed("Computer voice for the rest", Action(SetSpeaking{!deck.speak})), deck.speak)),
         music.empty() ? keyed("Music…", FileAction::choose_music)
                       : keyed("Remove the music", SetMusic{}),
         at_level("louder", level + stride), last_of_group(at_level("quieter", level - stride))});
}

MenuItems video_items(const State& state) {
    using namespace deck::edit;
    constexpr Names<scene::CanvasShape, 3> titles{"layout", {"Wide", "Square", "Tall"}};
    MenuItems items;
    add_sound_items(items, state);
    for (const scene::CanvasShape shape : titles.values())
        items.push_back(ticked(keyed(std::string(titles[shape]), SetShape{shape}),
                               shape == state.view().shape));
    items.back().ends_group = true;
    for (const scene::StagePart part : {scene::StagePart::heading, scene::StagePart::notes}) {
        scene::StageParts hidden = state.view().hidden;
        hidden.flip(part);
        items.push_back(
            ticked(keyed(fmt::format("Hide this slide's {}",
                                     part == scene::StagePart::notes ? "side notes" : "heading"),
                         SetLook{{.hidden = hidden}}),
                   !hidden.has(part)));
    }
    items.push_back(ticked(keyed("Your own theme…", FileAction::choose_theme),
                           state.view().theme.own != nullptr));
    return items;
}

MenuItems file_items(const Session& session) {
    const FileCommands& files = session.files();
    const auto item = [&](const char* label, FileAction action) {
        return keyed(label, action, files.obstacle(action).empty());
    };
    MenuItems items{files.export_work() ? item("Cancel the export", FileAction::cancel_export)
                                        : item("Export…", FileAction::start_export),
                    keyed("Voice, music and shape…", action::OpenMenu{MenuName::video},
                          session.editor().obstacle().empty()),
                    item("Record…", FileAction::record),
                    last_of_group(item(session.live().replayed() && session.live().recording()
                                           ? "Stop the replay"
                                           : "Replay the recording",
                                       FileAction::replay)),
                    item("New deck", FileAction::new_deck),
                    item("Open a deck…", FileAction::open),
                    editing_item(session),
                    item("Add this lesson as a slide", FileAction::add_slide),
                    item("Save the deck", FileAction::save),
                    item("Save the deck as…", FileAction::save_as),
                    last_of_group(item("Close the deck", FileAction::close)),
                    item("Open a rule or a graph…", FileAction::open_rule),
                    last_of_group(item("Save the rule or the graph…", FileAction::save_rule)),
                    item("Practice sheet…", FileAction::make_sheet)};
    if (files.obstacle(FileAction::recover).empty())
        items.push_back(item("Recover unsaved work…", FileAction::recover));
    const std::vector<std::string>& recent = session.user_files().recent_decks();
    items.back().ends_group = !recent.empty();
    for (const std::filesystem::path path : recent)
        items.push_back({.label = path.filename().string(),
                         .action = action::OpenDeckFile{path},
                         .keys = "recent"});
    return items;
}

}  // namespace

MenuItems menu_items(MenuName name, const Session& session) {
    const State& state = session.state();
    switch (name) {
        case MenuName::lesson: return lesson_items(state.open_lesson());
        case MenuName::outcome: return outcome_items();
        case MenuName::opponent: return opponent_items(state);
        case MenuName::view: return view_items(state, session.presenter());
        case MenuName::present: return presenting_items(session);
        case MenuName::speed: return speed_items(state.prefs.speed_percent);
        case MenuName::file: return file_items(session);
        case MenuName::slide: return slide_items(*state.deck());
        case MenuName::add: return add_items();
        case MenuName::arrange: return arranging_items(session);
        case MenuName::video: return video_items(state);
        case MenuName::edit:
        case MenuName::pile: break;
    }
    const DeckEditor& editor = session.editor();
    MenuItems items =
        edit_items(session.live().playback(), session.selection(),
                   editor.is_open() && editor.can_undo(), editor.is_open() && editor.can_redo());
    items.push_back(keyed("Choose a test case…", action::ChooseCase{}, session.has_cases()));
    return items;
}

std::string with_shortcut(std::string_view tip, const Action& action) {
    const std::string_view keys = shortcut_for(action);
    return keys.empty() ? std::string(tip) : fmt::format("{} ({})", tip, keys);
}

}  // namespace nimstep::ui
