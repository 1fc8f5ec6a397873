#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "app/session/common/key_map.hpp"
#include "app/session/common/lesson_tracker.hpp"
#include "app/session/common/notices.hpp"
#include "app/session/common/pile_selection.hpp"
#include "app/session/common/typed_rule.hpp"
#include "app/web/address.hpp"
#include "app/web/dropped_files.hpp"

namespace nimstep::web {

/// What only the page can do: open a dialog, or give a control the keys.
enum class PagePart { home, keys, options, rule, practice, lesson, position, slide };
inline constexpr Names<PagePart, 8> page_part_names{
    "part", {"home", "keys", "options", "rule", "practice", "lesson", "position", "slide"}};

/// What a session needs of the browser.
struct Browser {
    std::shared_ptr<session::Store> storage;
    scene::CanvasShape shape = scene::CanvasShape::wide;
    std::uint64_t seed = 0;
    bool prefers_less_motion = false;

    /// Called when work that may be long is about to start, with nothing changed yet. To cancel
    /// that work, the page puts the whole program back as it was at this call.
    std::function<void()> before_long_work = [] {};
    std::function<void(double fraction)> on_progress;
};

/// All that the page does, with no page. It is what `session::Session` is to the window, for a
/// learner: nothing is edited, recorded or exported.
class BrowserSession {
public:
    explicit BrowserSession(Browser browser);

    const playback::Playback& playback() const { return playback_; }
    const playback::State& state() const { return playback_.state(); }
    const text::Fonts& fonts() const { return fonts_; }
    const session::PileSelection& selection() const { return selection_; }
    const session::Notice* notice() const { return notices_.current(); }
    session::UserRecords& records() { return records_; }
    std::optional<Address> address() const { return address_of(state(), syllabus_); }
    Time now() const { return now_; }

    /// How many times the stage has been set afresh, perhaps in other typefaces.
    std::size_t cuts() const { return cuts_; }

    /// Moves the clock on, and does what has fallen due. False if there was nothing.
    bool advance(Time now);
    std::optional<Time> next_change() const;

    /// Whether `perform` has anything to do for it.
    static bool offers(const session::Action& action);
    void perform(const session::Action& action);
    void press(const session::Keystroke& stroke);

    /// With an empty one, it greets a newcomer or offers to go on.
    void go_to(const Address& address);
    void open(DroppedFiles files);
    void use_rule(session::TypedRule typed);
    void reshape(scene::CanvasShape shape);

    void refuse(std::string message) { notices_.refuse(std::move(message)); }
    std::optional<PagePart> take_part_to_open() {
        return std::exchange(part_to_open_, std::nullopt);
    }

    /// A script that has just been dropped, or else the lesson's rule.
    session::TypedRule take_rule_to_edit();

private:
    void dispatch(const session::Action& action);
    void send(const playback::Command& command);
    void send_if_any(const std::optional<playback::Command>& command);
    void cut_to(playback::State state);
    void remember(const playback::Preferences& before);
    void greet();
    void arrive_at(const Destination& wanted);
    session::Loaded loaded(const session::PositionRequest& request);
    void load(const session::PositionRequest& request);
    void open_deck(const std::filesystem::path& file);
    void open_script(const std::filesystem::path& file);
    playback::Command start_of_practice(const practice::Syllabus& syllabus);
    void edit_pile(session::PileEdit edit);

    Browser browser_;
    text::Fonts fonts_;
    session::UserRecords records_;
    session::LessonTracker tracker_{records_};
    games::Random random_;
    playback::Playback playback_;
    session::Notices notices_;
    session::PileSelection selection_;
    DroppedFiles files_;
    practice::Syllabus syllabus_;
    std::optional<PagePart> part_to_open_;
    std::optional<std::string> script_to_edit_;
    std::size_t cuts_ = 0;
    Time now_{};
};

}  // namespace nimstep::web
