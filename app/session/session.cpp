#include "app/session/session.hpp"

#include "app/session/common/stage_keys.hpp"
#include "app/session/editor/word_places.hpp"
#include "core/base/overloaded.hpp"
#include "core/scene/marks/overlay.hpp"

namespace nimstep::session {
using namespace playback;
using namespace std::chrono_literals;
namespace {

constexpr Time rest_before_tip = 600ms;

bool leaves_typing_alone(const Action& action) {
    const auto* const command = std::get_if<Command>(&action);
    return is_one_of<action::TypeKey, action::PlaceCaret, action::Emphasise>(action) ||
           (command && is<command::PointAt>(*command));
}

bool leaves_take_alone(const Action& action) {
    const auto* const command = std::get_if<Command>(&action);
    return is_one_of<TakeAction>(action) || (command && is<command::PointAt>(*command));
}

template <typename Kind>
concept ForTheEditor = requires(DeckEditor& editor, Kind kind) {
    editor.perform(kind);
};

/// In the remembered theme, language and speed, unless it is a recording, which has its own.
State as_remembered(Opening& opening, UserFiles& files) {
    opening.state.is_newcomer = opening.is_unasked && files.lessons().lessons.empty();
    if (!opening.recording) files.restore_choices(opening.state.prefs, opening.settings);
    return std::move(opening.state);
}

}  // namespace

Session::Session(Opening opening, text::Fonts& fonts, UserFiles& user_files, Clipboard clipboard,
                 DesktopDialog desktop_dialog, platform::AudioDevices audio)
    : user_files_(&user_files),
      fonts_(&fonts),
      clipboard_(std::move(clipboard)),
      audio_(std::move(audio)),
      live_(as_remembered(opening, user_files), opening.recording, fonts),
      preview_(live_, notices_, audio_, opening.speech),
      files_(live_, preview_, user_files, notices_, modal_,
             {opening.deck_file, std::move(desktop_dialog), &audio_, opening.speech}),
      presenter_{.scale = opening.scale},
      cases_{opening.cases} {
    user_files.settings();  // For the recent decks.
    if (!opening.notes.empty()) notices_.post({.lines = first_few(std::move(opening.notes))});
    if (opening.offers_cases) offer_cases();
    if (opening.is_unasked && !state().is_newcomer && !notice())
        welcome_back(user_files.lessons(), notices_);
}

scene::Scene Session::frame() const {
    if (presenter_.blank) return {.ground = scene::Color::hex(0)};
    if (home()) return home()->picture();
    scene::Scene scene = live_.frame();
    if (voice_recorder_.phase() == VoiceRecorder::Phase::counting)
        scene::overlay_countdown(scene, -voice_recorder_.elapsed(), state().view(), *fonts_);
    if (live_.shows_replay() || voice_recorder_.is_listening()) return scene;
    if (const auto& typing = editor_.typing(); editor_.is_open())
        overlay_editing(scene, live_.playback(),
                        typing ? std::optional(typing->field) : std::nullopt, *fonts_);
    if (state().mouse && !presenter_.full_screen)
        scene::underline_terms(scene, scene::theme(state().view().theme));
    return scene;
}

const scene::Scene& Session::resting_picture() const {
    return home() ? home()->picture() : live_.playback().resting_picture();
}

std::string Session::status() const {
    if (presenter_.blank)
        return fmt::format("Blank; {} or a click brings the stage back",
                           shortcut_for(Switch::blank));
    if (home()) return "Home";
    if (voice_recorder_.is_listening()) return "Speaking for " + files_.deck_name();
    if (cutter_.is_open() && !live_.replayed() && !files_.export_work())
        return "Cutting " + files_.deck_name();
    if (loader_.busy()) return "Working, " + percentage(loader_.fraction());
    return files_.is_reading() ? "Reading a deck" : files_.status();
}

void Session::advance(Time now) {
    now_ = now;
    if (!is_opening()) idle_at_ = now;
    notices_.advance(now);
    live_.advance(now);
    follow_replay();
    voice_recorder_.advance(now);
    files_.advance(now, voice_recorder_.is_listening());
    preview_.advance(!editor_.typing() && !voice_recorder_.is_listening());
    catch_up();
    if (auto loaded = loader_.finish(Time::zero())) accept(std::move(*loaded));
    send_if_any(live_.due());
}

std::optional<Time> Session::next_change() const {
    std::optional<Time> next = live_.next_change();
    if (loader_.busy() || preview_.is_working()) next = earliest(next, now_ + patience);
    if (voice_recorder_.is_listening()) next = now_;
    next = earliest(earliest(next, files_.next_change()), tracker_.next_change());
    if (presenter_.has_own_window)
        next = earliest(next, now_ + 1s - (now_ - presenter_.clock_start) % 1s);
    if (notice()) next = earliest(next, notice()->until);
    return is_tip_due() ? next : earliest(next, tip_due_);
}

void Session::perform(Action action) {
    notices_.advance(now_);
    if (is_refused(action)) return;
    if (!leaves_typing_alone(action)) editor_.stop_typing();
    if (!leaves_take_alone(action)) voice_recorder_.close();
    dispatch(action);
    catch_up();
    preview_.advance(!editor_.typing() && !voice_recorder_.is_listening());
    cutter_.follow_stage();
}

void Session::dispatch(Action& action) {
    std::visit(
        Overloaded{
            [&](Command& command) { send_as_meant(command); },
            [&](Adjust which) { adjust(which); },
            [&](EditorAction wish) { use_editor(wish); },
            [&](TakeAction wish) { voice_recorder_.perform(wish); },
            [&](CutAction wish) { cutter_.perform(wish); },
            [&](action::SelectTime select) { cutter_.perform(select); },
            [&](Nudge nudge) { send(command_for(nudge, live().progress())); },
            [&](PositionRequest& request) { load(std::move(request)); },
            [&](Switch which) { flip(which); },
            [&](action::Randomise wish) {
                load(change_position(state().open_lesson(), Deal{wish.outcome, random_()}));
            },
            [&](action::OpenMenu menu) { open_menu(menu); },
            [&](action::EditPile change) { edit_pile(change.edit); },
            [&](action::NextPile) { next_pile(); },
            [&](action::Paste) { paste(); },
            [&](action::ChooseCase) { offer_cases(); },
            [&](action::OpenCase chosen) { open_case(chosen.index); },
            [&](action::CopyCode) { copy_code(); },
            [&](action::EditPosition request) { requests_.emplace_back(request); },
            [&](action::EditRule) { edit_rule(); },
            [&](action::OpenRuleFile& file) { open_rule_file(file.path); },
            [&](action::ToggleHelp) {
                modal_ = std::holds_alternative<modal::Help>(modal_) ? Modal() : modal::Help{};
            },
            [&](action::ToggleHome) { toggle_home(); },
            [&](action::SelectCard card) {
                if (auto* const screen = std::get_if<HomeScreen>(&modal_))
                    screen->select(card.index);
            },
            [&](action::WorkByKeys wish) { send_if_any(command_for(wish, state(), notices_)); },
            [&](action::ExplainNext wish) { send_if_any(command_for(wish, state(), notices_)); },
            [&](action::AskTheRoom) { ask_the_room(); },
            [&](action::SetScale wish) { presenter_.scale = wish.scale; },
            [&](action::Dismiss) { dismiss(); },
            [&](action::TakeSuggestion button) {
                for (Action& next : notices_.take_suggestion(button.index))
                    perform(std::move(next));
            },
            [&](action::UseScreen& screen) { use_screen(std::move(screen.name)); },
            [&](action::PrintSheet& wish) {
                editor_.keep_exercises(wish.exercises);
                files_.perform(std::move(wish));
            },
            [&](action::RestartClock) { presenter_.clock_start = now_; },
            [&]<typename Kind>(Kind& other) {
                if constexpr (ForTheEditor<Kind>) {
                    editor_.perform(other);
                } else {
                    files_.perform(std::move(other));
                }
            },
        },
        action);
}

std::optional<Action> Session::action_for(const Keystroke& stroke) const {
    if (home()) return home()->action_for(stroke);
    if (cutter_.is_open()) return bound_among(cutter_key_map(), stroke);
    if (voice_recorder_.phase() != VoiceRecorder::Phase::closed)
        return voice_recorder_.action_for(stroke);
    if (editor_.is_open()) return editor_.action_for(stroke);
    std::optional<Action> action = session::action_for(stroke, state());
    // As in any slide show. Some clickers send these.
    const auto* const pile =
        action && presenter_.is_locked() ? std::get_if<action::EditPile>(&*action) : nullptr;
    if (pile && pile->edit == PileEdit::add_stone) return command::Back{};
    if (pile && pile->edit == PileEdit::remove_stone) return command::Forward{};
    return action;
}

void Session::press(const Keystroke& stroke, Action action) {
    // The room must not miss a step, so the key that ends a blank screen does nothing else.
    if (presenter_.blank) return perform(Switch::blank);
    // Typing shows itself on the stage, and the keys for files and the screen are no part of it.
    const auto* const command = std::get_if<Command>(&action);
    const bool aside = is_one_of<FileAction, Switch, EditorAction>(action) ||
                       (command && is<command::Type>(*command));
    if (const std::string_view name = shortcut_name(stroke);
        live_.recorded() && !aside && !name.empty())
        send(command::ShowKey{std::string(name)});
    const auto button = button_pressed_by(action);
    perform(button ? action::TakeSuggestion{*button} : std::move(action));
}

/// The one way to the playback, for keys, controls, clicks on the stage and its own wishes alike.
void Session::send(const Command& command) {
    if (cutter_.takes(command) || editor_.takes(command)) return catch_up();
    const std::size_t slide = state().slide_index();
    const auto unsaved = state().has_left_its_slide() && !live_.recording()
                             ? std::optional(state().open_lesson())
                             : std::nullopt;
    const auto left = is<command::Open, command::StartLesson>(command)
                          ? std::optional(state().open_lesson())
                          : std::nullopt;
    live_.apply(command);
    if (left) offer_rule_back(*left);
    if (unsaved && slide != state().slide_index() && !presenter_.full_screen)
        offer_way_back(slide, *unsaved);
    if (is<command::ShowKey>(command)) return catch_up();
    play_recording_on_arrival(command, slide);
    selection_.follow(command);
    const auto* const pointing = std::get_if<command::PointAt>(&command);
    tip_due_.reset();
    if (pointing && pointing->point) tip_due_ = now_ + rest_before_tip;
    if (const auto* const reduce = std::get_if<command::ReduceMotion>(&command))
        say(reduce->on ? "Steps now change without motion" : "Steps now move again");
    catch_up();
    if (is<command::EndPractice>(command))
        notices_.offer_way_on("What next?", {"More practice", {FileAction::practise}});
}

/// On a recording's timeline, undo is for its cuts, whatever the stage shows.
void Session::send_as_meant(const Command& command) {
    send(cutter_.is_open() ? command : as_meant(command, state()));
}

void Session::send_if_any(const std::optional<Command>& command) {
    if (command) send(*command);
}

/// Brings all that stands round the stage up to date with it.
void Session::catch_up() {
    if (std::optional<Action> use = files_.take_choice()) dispatch(*use);
    editor_.follow_stage();
    cutter_.follow_stage();
    if (editor_.is_open()) presenter_.stop_presenting();
    if (std::exchange(seen_trace_, state().source_trace()) != state().source_trace()) {
        loader_.cancel();
        requests_.emplace_back(ResetField{});
        if (!live_.shows_replay()) notices_.drop_seen();
    }
    remember();
    files_.follow_stage();
    if (is_dialog(modal_)) presenter_.blank = false;
}

void Session::remember() {
    const Preferences before = std::exchange(seen_prefs_, state().prefs);
    if (!live_.recording()) user_files_->keep_choices(before, seen_prefs_);
    user_files_->follow_practice(state());
    tracker_.follow(state(), now_);
    if (seen_deck_ != files_.deck_path()) {
        seen_deck_ = files_.deck_path();
        if (!seen_deck_.empty()) user_files_->add_recent_deck(seen_deck_);
    }
    if (auto trouble = user_files_->take_messages(); !trouble.empty())
        notices_.post({.lines = std::move(trouble), .error = true});
}

void Session::close_help() {
    if (!is_dialog(modal_)) modal_ = {};
}

void Session::toggle_home() {
    if (home()) return dismiss();
    if (live_.recorded()) return say("Stop the recording first");
    editor_.close();
    cutter_.close();
    preview_.stop();
    send(command::PointAt{});
    if (state().autoplay) send(command::Autoplay{false});
    notices_.drop_seen();
    tracker_.save();
    modal_ = HomeScreen(user_files_->lessons(), user_files_->record(), state().view(), *fonts_);
}

void Session::open_menu(action::OpenMenu menu) {
    close_help();
    if (menu.name == MenuName::video && !editor_.is_open()) editor_.perform(EditorAction::toggle);
    if (menu.name == MenuName::pile) selection_.grip(live_.playback());
    requests_.emplace_back(menu);
}

void Session::edit_pile(PileEdit edit) {
    if (presenter_.is_locked()) return;
    live_.stop_replay();
    selection_.grip(live_.playback());
    send_if_any(selection_.command_for(live_.playback(), edit));
}

void Session::next_pile() {
    selection_.next(live_.playback());
    const auto key = [](PileEdit edit) { return shortcut_for(action::EditPile{edit}); };
    if (const auto pile = selection_.pile(live_.playback())) {
        say(fmt::format("{}, {} and {} now change pile {}", key(PileEdit::add_stone),
                        key(PileEdit::remove_stone), key(PileEdit::remove_pile), *pile));
    }
}

void Session::copy_code() {
    const trace::Step step = state().step();
    const auto* const code = step.panel<trace::CodePanel>();
    if (!code) return say("This step shows no code");
    const trace::Language language = state().view().language;
    clipboard_.write(code->listings->in(language).source());
    say(fmt::format("Copied the {} code", title_of(language)));
}

void Session::dismiss() {
    if (!std::holds_alternative<std::monostate>(std::exchange(modal_, {}))) return;
    const bool is_clear = !notice() && !is_opening() && !live_.replayed();
    if (is_clear && !std::exchange(presenter_.tool, std::nullopt) && presenter_.full_screen)
        presenter_.flip(Switch::full_screen);
    preview_.stop();
    cutter_.perform(action::SelectTime{cutter_.playhead(), cutter_.playhead()});
    notices_.drop_seen();
    requests_.emplace_back(ResetField{});
    if (!is_opening()) return;
    cancel_opening();
    say("Cancelled; the stage is as it was");
}

}  // namespace nimstep::session
