#pragma once

#include <compare>
#include <optional>
#include <utility>

#include "core/playback/picture.hpp"
#include "core/playback/state.hpp"
#include "core/scene/motion/animation.hpp"
#include "core/text/fonts.hpp"

namespace nimstep::playback {

/// Turns commands and times into pictures. Times must not run backwards.
///
/// It has no timer and no dice. What it wants to do by itself, it hands out through `due`, so the
/// commands given to `apply` are the whole story of what was shown.
class Playback {
public:
    /// The fonts must outlive it.
    Playback(State state, const text::Fonts& fonts);

    const State& state() const { return state_; }

    void apply(const Command& command, Time now);

    scene::Scene frame(Time now) const;

    /// What that is a picture of, once it has stopped moving.
    const Shown& shown() const { return shown_; }

    /// Where everything is going, which is where it can be clicked.
    const scene::Scene& resting_picture() const { return resting_; }

    /// When the picture stops moving.
    Time arrival() const { return animation_.end(); }

    /// How far the motion into this step has come, from 0 to 1.
    float progress(Time now) const;

    /// `now` while the picture is moving, a later time if a command will fall due, and none if
    /// nothing will happen without an input.
    std::optional<Time> next_change(Time now) const;

    /// The command that should be applied by now, such as the next step while playing.
    std::optional<Command> due(Time now) const;

    /// What a click at this point of the canvas means, if anything.
    std::optional<Command> click(Point point) const;

    /// The slot at this point, if there is something in it to drag.
    std::optional<trace::Slot> draggable_at(Point point) const;
    /// A node that an arrow can be drawn from, or to.
    std::optional<Count> node_at(Point point) const;

    /// A few words on what that click would do; empty if none are needed.
    std::string tip(Point point) const;

    /// The pile that an edit is about: the one under the mouse, or else the lesson's pointer.
    std::optional<std::size_t> pile_pointed_at() const;

private:
    /// How the stage gets to its next picture.
    enum class Way { step_forward, step_back, jump, jump_back, cut };

    void move_to(Shown next, Way way, Time now, Time length);
    scene::Animation animation_to(const Shown& next, scene::SceneTree goal, Way way, Time now,
                                  Time length) const;
    void go_over_again(const Command& command, Time now);
    void preview(Time now);
    std::pair<Way, Time> way_for(const Command& command, std::strong_ordering moved,
                                 Time left_behind) const;
    void put_down(const Handwork& before, Time now);
    void skip_setting_out(Shown& next);
    scene::SceneTree with_load(scene::SceneTree picture, const Handwork& hand) const;
    scene::Subject pointed_at() const;
    bool has_plans() const;

    State state_;
    const text::Fonts* fonts_;
    Shown shown_;
    scene::Animation animation_;
    scene::Scene resting_;
    bool plays_a_step_ = false;  ///< The animation is a step's own motion, one way or the other.
    std::optional<Time> last_change_;
    Time whole_length_{};  ///< Of the step that was last shown: how long its motion takes.
    std::optional<games::Move> preview_;
    Time hold_until_{};
};

}  // namespace nimstep::playback
