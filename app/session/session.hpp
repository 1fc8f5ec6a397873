#pragma once

#include <functional>

#include "app/session/common/choices.hpp"
#include "app/session/common/key_map.hpp"
#include "app/session/common/lesson_tracker.hpp"
#include "app/session/common/pile_selection.hpp"
#include "app/session/editor/deck_editor.hpp"
#include "app/session/editor/recording_cutter.hpp"
#include "app/session/editor/voice_recorder.hpp"
#include "app/session/files/file_commands.hpp"
#include "app/session/presenting/presenter_options.hpp"

namespace nimstep::session {

/// What a session opens with.
struct Opening {
    playback::State state;
    std::optional<playback::Recording> recording;  ///< That of the state's deck, if it has one.
    std::filesystem::path deck_file;               ///< Where that deck was read from.
    std::optional<float> scale;                    ///< Of the controls, in place of the monitor's.
    deck::Settings settings;                       ///< These take the place of what is remembered.
    std::shared_ptr<const input::Cases> cases;     ///< Those that the position is one of.
    bool offers_cases = false;
    bool is_unasked =
        false;  ///< No lesson or position was named, so a newcomer is shown the ways in.
    std::vector<std::string> notes;  ///< What there is to mend in the deck.
    media::SpeechProgram speech;
};

/// What only the controls can do: open a menu, give the position's field the keys, or reset it.
struct ResetField {};
using ControlRequest = std::variant<action::OpenMenu, action::EditPosition, ResetField>;

/// All that the window does, with no window. Views read it, and give it actions.
class Session {
public:
    /// The fonts and the files must outlive it.
    Session(Opening opening, text::Fonts& fonts, UserFiles& user_files, Clipboard clipboard,
            DesktopDialog desktop_dialog = {}, platform::AudioDevices audio = {});
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    const playback::State& state() const { return live_.state(); }
    const LivePlayback& live() const { return live_; }
    const FileCommands& files() const { return files_; }
    const UserFiles& user_files() const { return *user_files_; }
    const PresenterOptions& presenter() const { return presenter_; }
    const DeckEditor& editor() const { return editor_; }
    const VideoPreview& preview() const { return preview_; }
    const VoiceRecorder& voice_recorder() const { return voice_recorder_; }
    const RecordingCutter& cutter() const { return cutter_; }
    const PileSelection& selection() const { return selection_; }
    bool has_cases() const { return cases_.all != nullptr; }
    const Modal& modal() const { return modal_; }
    const HomeScreen* home() const { return std::get_if<HomeScreen>(&modal_); }
    const Notice* notice() const { return notices_.current(); }
    Time now() const { return now_; }

    /// What the stage shows just now.
    scene::Scene frame() const;

    /// Where everything on it is going, which is where it can be clicked.
    const scene::Scene& resting_picture() const;

    /// The position or the deck that is being opened, once that has taken long enough to tell of.
    std::optional<Work> opening_work() const;

    /// Whether the mouse has rested on the stage long enough for a tip.
    bool is_tip_due() const { return tip_due_ && *tip_due_ <= now_; }

    bool is_on(Switch which) const {
        return which == Switch::spotlight ? state().spotlight : presenter_.is_on(which);
    }

    /// What is open or under way, for the window's title.
    std::string status() const;

    /// Moves the clock on, and does what has fallen due.
    void advance(Time now);

    /// When `advance` will next have something to do or to show.
    std::optional<Time> next_change() const;

    void perform(Action action);

    /// What a key means just now, if anything.
    std::optional<Action> action_for(const Keystroke& stroke) const;

    /// Performs what a key is bound to, and shows the key in a recording.
    void press(const Keystroke& stroke, Action action);

    /// Files that were dropped on the window.
    void drop(const std::vector<std::filesystem::path>& paths);

    /// The monitors, whenever they may have changed.
    void follow_screens(std::vector<Screen> screens);

    /// Edits the selected pile, as the wheel does.
    void edit_pile(PileEdit edit);

    /// A notice that goes by itself.
    void say(std::string message) { notices_.say(std::move(message)); }

    std::vector<ControlRequest> take_requests() { return std::exchange(requests_, {}); }

    /// A position read within this time opens before the next key is looked at.
    static constexpr Time patience = std::chrono::milliseconds(50);

private:
    bool is_opening() const { return loader_.busy() || files_.is_reading(); }

    void dispatch(Action& action);
    void send(const playback::Command& command);
    void send_as_meant(const playback::Command& command);
    void send_if_any(const std::optional<playback::Command>& command);
    void catch_up();
    void remember();
    void close_help();
    void toggle_home();
    void edit_rule();
    void open_rule_file(const std::filesystem::path& path);
    void open_menu(action::OpenMenu menu);
    void next_pile();
    void copy_code();
    void dismiss();

    // session_presenting.cpp
    void flip(Switch which);
    void use_screen(std::string name);
    void ask_the_room();

    // session_playing.cpp
    void adjust(Adjust which);
    void run_or_pause();
    void follow_replay();
    void play_recording_on_arrival(const playback::Command& command, std::size_t slide_before);
    void use_editor(EditorAction wish);

    // session_refusals.cpp
    bool is_refused(const Action& action);
    void refuse_as_locked();

    // session_loading.cpp
    void load(PositionRequest request);
    void accept(Loaded loaded);
    void offer_cases();
    void open_case(std::size_t index);
    void cancel_opening();
    void paste();

    // session_suggestions.cpp
    void offer_way_back(std::size_t slide, const deck::OpenLesson& unsaved);
    void offer_rule_back(const deck::OpenLesson& before);
    std::optional<std::size_t> button_pressed_by(const Action& key) const;

    UserFiles* user_files_;
    const text::Fonts* fonts_;
    Clipboard clipboard_;
    platform::AudioDevices audio_;
    LivePlayback live_;
    Notices notices_;
    Modal modal_;
    VideoPreview preview_;
    FileCommands files_;
    DeckEditor editor_{live_, files_, notices_, clipboard_};
    VoiceRecorder voice_recorder_{live_, editor_, files_, preview_, notices_, audio_};
    RecordingCutter cutter_{live_, files_, preview_, notices_};
    BackgroundTask<Loaded> loader_;
    PileSelection selection_;
    LessonTracker tracker_{*user_files_};
    PresenterOptions presenter_;
    modal::ChooseCase cases_;  ///< The last that were read.
    std::vector<ControlRequest> requests_{ResetField{}};
    games::Random random_{std::random_device{}()};

    Time now_{};
    Time idle_at_{};  ///< When nothing was last being opened.
    std::optional<Time> tip_due_;

    // As they were at the last `catch_up`.
    deck::SharedTrace seen_trace_ = state().source_trace();
    playback::Preferences seen_prefs_ = state().prefs;
    std::filesystem::path seen_deck_;
};

/// The lesson, and how the quiz or the match stands, which a screen reader can speak.
std::string window_title(const playback::State& state, std::string_view status);

}  // namespace nimstep::session
