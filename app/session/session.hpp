#pragma once

#include <chrono>
#include <optional>
#include <random>
#include <string>

#include "app/session/action.hpp"
#include "app/session/background_task.hpp"
#include "app/session/file_commands.hpp"
#include "app/session/pile_selection.hpp"
#include "app/session/position_loader.hpp"
#include "app/session/presenter_options.hpp"
#include "app/ui/bars/position_field.hpp"
#include "app/ui/dialogs/rule_editor.hpp"
#include "app/ui/event.hpp"
#include "app/ui/widgets/menus.hpp"
#include "app/ui/widgets/notice.hpp"

namespace nimstep::session {

/// The playback and what the controls keep beside it. Actions come in, and Commands go on.
class Session {
public:
    Session(playback::State state, text::Fonts& fonts, Keeper& keeper,
            const std::filesystem::path& deck_file);

    const LivePlayback& player() const { return player_; }
    const FileCommands& desk() const { return desk_; }
    const playback::State& state() const { return player_.state(); }
    const PresenterOptions& presenter() const { return presenter_; }

    /// What the stage shows just now.
    scene::Scene frame() const;

    /// Moves the clock on, and does what has fallen due.
    void advance(Time now);

    /// When `advance` will next have something to do or to show.
    std::optional<Time> next_change() const;

    void perform(Action action);
    void drop(const ui::event::Drop& drop);

    /// A notice that goes by itself.
    void say(std::string message);

    /// Lays the controls out in the window, and does what they ask. Returns the place of the stage.
    Rect show_controls(const ui::Style& style, const Rect& window);

    /// Does what the mouse asks of the stage, at this point of the canvas.
    void use_mouse(const ui::Style& style, std::optional<Point> point);

    bool takes_every_key() const { return menus_.is_open() || has_dialog(); }

    /// What is open or under way, for the window's title.
    std::string status() const;

private:
    /// A position read within this time opens before the next key is looked at.
    static constexpr Time patience = std::chrono::milliseconds(50);

    bool has_dialog() const { return desk_.is_asking() || rule_editor_; }
    bool is_opening() const { return loader_.busy() || desk_.is_reading(); }
    Point show_bars(const ui::Style& style, Rect& window, Actions& actions);
    void show_opening(const ui::Style& style, const Rect& stage);
    void cancel_opening();
    void edit_rule();
    void show_rule_editor(const ui::Style& style, Actions& actions);
    void send(const playback::Command& command);
    void catch_up();
    void point_at(std::optional<Point> point);
    void load(PositionRequest request);
    void accept(Loaded loaded);
    void edit(PileEdit edit);
    void next_pile();
    void use_wheel(float lines);
    void paste();
    void copy_code();
    void dismiss();
    void flip(Switch which);
    void ask_the_room();
    void follow_the_question();
    bool wants_bars();

    LivePlayback player_;
    FileCommands desk_;
    deck::OpenLesson study_;  ///< The one that the field and the notice are about.
    Time now_{};
    BackgroundTask<Loaded> loader_;
    Time idle_at_{};  ///< When nothing was last being opened.
    std::optional<ui::RuleEditor> rule_editor_;
    games::Random random_{std::random_device{}()};
    ui::PositionField field_;
    ui::Menus menus_;
    PileSelection hand_;
    float wheel_ = 0;  ///< A touchpad turns it by fractions of a line.
    Time next_pointing_{};
    bool pointing_put_off_ = false;
    std::optional<Time> tip_due_;
    std::optional<ui::Notice> notice_;
    bool help_ = false;
    PresenterOptions presenter_;
    bool peeking_ = false;  ///< The mouse has called up the bars in full screen.
};

}  // namespace nimstep::session
