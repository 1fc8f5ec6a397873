#include "core/playback/playback.hpp"

#include <algorithm>
#include <utility>

#include "core/lessons/shared/bundling.hpp"
#include "core/playback/answers.hpp"
#include "core/playback/picture.hpp"
#include "core/scene/marks/hand.hpp"
#include "core/scene/marks/overlay.hpp"
#include "core/scene/motion/choreography.hpp"

namespace nimstep::playback {
using namespace scene;
namespace {

using namespace std::chrono_literals;

/// For what answers the hand directly: a preview, an edit.
constexpr Time quick_move = 200ms;

/// For stones that go where a hand has sent them.
constexpr Time hand_move = 550ms;

/// For a jump, a question or another look.
constexpr Time plain_move = 800ms;

/// Goals that come faster than this (a held key, a drag) are shown at once. Animated, the words
/// would stay faded out for as long as they kept coming.
constexpr Time rapid = 120ms;

/// The computer lets the user's move be seen before it replies.
constexpr Time thinking_time = 500ms;

/// Whoever steps back has seen the motion, and is waiting for the words.
Time rewinding(Time length) { return std::min(length, std::max<Time>(length / 3, 1s)); }

bool steps_forward(const Command& command) {
    using namespace command;
    return is<Forward, Answer, Submit, Skip, Play>(command);
}

/// Where an edit switches one digit of a row, numbers the row's stones as they will be afterwards.
/// The picture looks the same, and then only that digit's stones come or go. False if there is
/// none.
bool number_stones_ahead(trace::Step& before, const trace::Step& after) {
    const auto* const next = after.panel<trace::BundlesPanel>();
    if (!next || !before.panel<trace::BundlesPanel>()) return false;
    for (trace::BundleRow& row : trace::panel_in<trace::BundlesPanel>(before.panels).rows) {
        const auto same = std::ranges::find(next->rows, row.key, &trace::BundleRow::key);
        if (same == next->rows.end() || !std::has_single_bit(row.value ^ same->value)) continue;
        if (row.loose != 0 || !row.stones.empty() ||
            row.bundles.size() != bits_of(row.value).size())
            continue;
        for (trace::Bundle& bundle : row.bundles)
            bundle.first = has_bit(same->value, bundle.bit)
                               ? same->value & ~columns_up_to(bundle.bit)
                               : same->value;
        return true;
    }
    return false;
}

/// Stones are lit as a click would treat them.
Subject as_lit(const Subject& subject, const State& state) {
    const auto* const part = std::get_if<trace::Part>(&subject);
    if (!part || !part->stone) return subject;
    if (const auto question = state.question(); question && !question->clicks.empty()) {
        return answer_at(*part, *question)
                   ? Subject(trace::Part{.pile = part->pile, .stone = part->stone})
                   : Subject{};
    }
    const bool vacant = !part->bit;
    return vacant && (state.playing() || state.is_asking()) ? Subject{} : subject;
}

/// Whether the hand has already made the picture that the step comes to.
bool is_done_by(const Handwork& hand, const trace::Step& step) {
    using trace::BundleRow, trace::BundlesPanel;
    const auto* const worked = std::get_if<BundlesPanel>(hand.current());
    const auto* const goal = step.panel<BundlesPanel>();
    if (!worked || !goal || worked->task == BundlesPanel::Task::pair) return false;
    return std::ranges::equal(worked->rows, goal->rows, [](const BundleRow& a, const BundleRow& b) {
        return a.key == b.key && a.value == b.value && a.spare == b.spare;
    });
}

bool moves_stones(const Command& command) {
    using namespace command;
    return is<Drop, Press, Fill, Resize, Touch, Link>(command);
}

}  // namespace

Playback::Playback(State state, const text::Fonts& fonts)
    : state_(std::move(state)),
      fonts_(&fonts),
      shown_(shown_in(state_)),
      animation_(shown_.picture(fonts)),
      resting_(flattened(animation_.goal())),
      whole_length_(state_.pace().motion) {}

void Playback::apply(const Command& command, Time now) {
    const auto place = [&] { return std::pair(state_.slide_index(), state_.index()); };
    const auto before = place();
    const Handwork hand = is<command::PointAt>(command) ? Handwork() : state_.hand;
    const bool was_in_exercise = state_.in_exercise();
    const bool was_arranged =
        is<command::Submit>(command) && state_.draft().empty() && state_.move_in_hand();
    playback::apply(state_, command);
    if (is<command::ShowKey, command::Draw, command::Erase, command::Spotlight, command::Pull>(
            command))
        return;
    if (is<command::PointAt>(command)) return preview(now);
    if (is<command::Replay, command::Seek>(command)) return go_over_again(command, now);
    put_down(hand, now);

    // An edit changes the position under the mouse without moving the playhead.
    const bool same_turn = place() == before && state_.is_users_turn();
    if (preview_ && !(same_turn && state_.game()->allows(*preview_))) preview_.reset();

    const deck::Pace pace = state_.pace();
    Shown next = shown_in(state_, preview_);
    auto [way, length] =
        way_for(command, place() <=> before, std::exchange(whole_length_, pace.motion));
    if ((is<command::Explain>(command) && state_.term) ||
        (was_in_exercise && is<command::ShowMe>(command))) {
        // It was asked for in order to be seen happening.
        way = Way::step_forward;
        length = state_.at_speed(next.step.motion_length());
    } else if (was_arranged && place() > before) {
        skip_setting_out(next);
        length = state_.at_speed(next.step.motion_length());
    } else if (is<command::Submit>(command) && place() > before && is_done_by(hand, next.step)) {
        // Its motion would begin by undoing that.
        way = Way::jump;
        length = hand_move;
    } else if (is<command::Resize>(command) && animation_.has_arrived(now) &&
               number_stones_ahead(shown_.step, next.step)) {
        animation_ = Animation(shown_.picture(*fonts_));
    }
    move_to(std::move(next), way, now, length);
    if (state_.autoplay && animation_.is_held()) {
        animation_ = {animation_.transition(), animation_.share(now), Animation::Direction::forward,
                      now, state_.at_speed(pace.motion)};
    }

    // Whoever presses play has already read the step that is showing.
    const bool read = is<command::Autoplay>(command) && place() == before;
    const Time arrival = std::max(now, animation_.end());
    if (read) {
        hold_until_ = arrival;
    } else if (state_.playing()) {
        hold_until_ = arrival + state_.at_speed(thinking_time);
    } else {
        hold_until_ = now + state_.at_speed(pace.move + pace.hold);
    }
}

std::pair<Playback::Way, Time> Playback::way_for(const Command& command, std::strong_ordering moved,
                                                 Time left_behind) const {
    using namespace command;
    const Time motion = state_.pace().motion;
    if (std::is_gt(moved) && steps_forward(command))
        return {Way::step_forward, state_.at_speed(motion)};
    if (std::is_lt(moved) && is<Back>(command))
        return {Way::step_back, state_.at_speed(rewinding(left_behind))};
    const Way way = std::is_lt(moved) ? Way::jump_back : Way::jump;
    if (is<Type>(command)) return {way, Time{}};
    if (is<CutTo>(command)) return {Way::cut, plain_move};
    if (std::is_eq(moved) && moves_stones(command)) return {way, hand_move};
    if (std::is_eq(moved) && is<Hint, Submit, Lift, MoveCursor>(command)) return {way, quick_move};
    return {way, state_.at_speed(std::min(motion, plain_move))};
}

/// What was being carried goes on from where it was let go.
void Playback::put_down(const Handwork& before, Time now) {
    if (!before.lifted || state_.hand.lifted) return;
    animation_ = Animation(with_load(animation_.picture(now), before));
    last_change_.reset();
}

/// The user has set the move out already, which is all that its first beat does. The next beat's
/// picture looks like theirs, but may not have the same stones in the same places.
void Playback::skip_setting_out(Shown& next) {
    next.step.beats.erase(next.step.beats.begin());
    shown_.step.panels = next.step.beats.front().panels;
    animation_ = Animation(shown_.picture(*fonts_));
}

SceneTree Playback::with_load(SceneTree picture, const Handwork& hand) const {
    const auto cursor = hand.cursor ? place_of(resting_, *hand.cursor) : std::nullopt;
    const auto at = cursor ? std::optional(cursor->centre() - Point{14, 22}) : state_.mouse;
    return hand.lifted && at ? carrying(std::move(picture), *hand.lifted, *at) : picture;
}

void Playback::move_to(Shown next, Way way, Time now, Time length) {
    SceneTree goal = next.picture(*fonts_);
    const bool is_step = way == Way::step_forward || way == Way::step_back;
    if (goal != animation_.goal() || is_step) {
        const bool hurried = last_change_ && now > *last_change_ && now - *last_change_ < rapid;
        const bool at_once = hurried || length == Time{} || state_.prefs.reduced_motion;
        resting_ = flattened(goal);
        animation_ =
            at_once ? Animation(goal) : animation_to(next, std::move(goal), way, now, length);
        plays_a_step_ = is_step && !at_once;
        last_change_ = now;
    }
    shown_ = std::move(next);
}

/// It never waits: it starts from what is on screen.
Animation Playback::animation_to(const Shown& next, SceneTree goal, Way way, Time now,
                                 Time length) const {
    using enum Animation::Direction;
    const Transition& current = animation_.transition();
    const bool forwards = way == Way::step_forward || way == Way::jump;
    const bool turns_round = plays_a_step_ && !animation_.has_arrived(now) &&
                             (way == Way::step_forward || way == Way::step_back) &&
                             goal == (forwards ? current.to : current.from);
    if (turns_round)
        return {current, animation_.share(now), forwards ? forward : backward, now, length};

    SceneTree showing = animation_.picture(now);
    const bool at_rest = animation_.has_arrived(now);
    if (way == Way::step_forward)
        return {next.motion_from(std::move(showing), *fonts_), 0, forward, now, length};
    if (way == Way::step_back && at_rest)
        return {shown_.motion_from(std::move(goal), *fonts_), 1, backward, now, length};

    length = std::min(length, state_.at_speed(plain_move));
    if (way == Way::jump_back && at_rest)
        return {plain_transition(std::move(goal), std::move(showing)), 1, backward, now, length};
    return {plain_transition(std::move(showing), std::move(goal), way == Way::cut), 0, forward, now,
            length};
}

/// The user has asked for this motion, so it is shown even where motion is reduced.
void Playback::go_over_again(const Command& command, Time now) {
    Transition motion =
        animation_.is_held() ? animation_.transition() : motion_into(state_, *fonts_);
    const deck::Pace pace = state_.pace();
    if (const auto* const seek = std::get_if<command::Seek>(&command)) {
        const unsigned reached = std::min(seek->thousandths, command::Seek::whole);
        animation_ = {std::move(motion), static_cast<float>(reached) / command::Seek::whole};
    } else {
        animation_ = {std::move(motion), 0, Animation::Direction::forward, now,
                      state_.at_speed(pace.motion)};
    }
    preview_.reset();
    shown_ = shown_in(state_);
    resting_ = flattened(animation_.goal());
    plays_a_step_ = true;
    hold_until_ = now + state_.at_speed(pace.move + pace.hold);
}

float Playback::progress(Time now) const {
    const bool arriving = plays_a_step_ && animation_.direction() == Animation::Direction::forward;
    return arriving ? animation_.share(now) : 1;
}

void Playback::preview(Time now) {
    // A hand that is still on the mouse must not cut a move short.
    if (!state_.playing() || (plays_a_step_ && !animation_.has_arrived(now))) return;

    const auto command = state_.mouse ? click(*state_.mouse) : std::nullopt;
    const auto* const play = command ? std::get_if<command::Play>(&*command) : nullptr;
    const std::optional<games::Move> move = play ? std::optional(play->move) : std::nullopt;
    if (std::exchange(preview_, move) == move) return;
    move_to(shown_in(state_, move), Way::jump, now, quick_move);
}

Subject Playback::pointed_at() const {
    return state_.mouse ? pick(resting_, *state_.mouse) : Subject{};
}

Scene Playback::frame(Time now) const {
    const Theme& colors = theme(state_.view().theme);
    const bool is_still = animation_.has_arrived(now) && !state_.hand.lifted;
    Scene scene = is_still ? resting_ : flattened(with_load(animation_.picture(now), state_.hand));
    if (state_.hand.cursor && !state_.term) overlay_cursor(scene, *state_.hand.cursor, colors);

    highlight(scene, as_lit(pointed_at(), state_), colors);
    if (state_.pulled_from && state_.mouse)
        overlay_arrow(scene, trace::Part{.square = trace::Square{*state_.pulled_from}},
                      *state_.mouse, colors);
    state_.ink().draw(scene, state_.view().theme.base);
    if (state_.spotlight && state_.mouse) overlay_spotlight(scene, *state_.mouse, state_.view());
    return scene;
}

bool Playback::has_plans() const {
    return (state_.autoplay && !state_.is_asking() && !state_.open_poll() &&
            !(state_.at_end() && state_.is_users_turn())) ||
           state_.is_computers_turn();
}

std::optional<Time> Playback::next_change(Time now) const {
    if (now < animation_.end()) return now;
    return has_plans() ? std::optional(std::max(now, hold_until_)) : std::nullopt;
}

std::optional<Command> Playback::due(Time now) const {
    if (now < hold_until_ || !has_plans()) return std::nullopt;
    if (!state_.is_computers_turn()) return command::Forward{};
    games::Random random(state_.seed * 1000 + state_.index());
    return command::Play{
        games::computer_move(*state_.game(), state_.prefs.players.opponent, random)};
}

std::optional<Command> Playback::click(Point point) const {
    const auto result = click_result(pick(resting_, point), state_);
    return result ? std::optional(result->command) : std::nullopt;
}

std::optional<trace::Slot> Playback::draggable_at(Point point) const {
    const std::optional<trace::Slot> slot = slot_at(resting_, point);
    const std::optional<Workpiece> work = slot ? state_.work() : std::nullopt;
    const auto* const bundles = work ? std::get_if<trace::BundlesPanel>(&*work) : nullptr;
    return bundles && lessons::is_occupied(*bundles, *slot) ? slot : std::nullopt;
}

std::optional<Count> Playback::node_at(Point point) const {
    const Subject subject = pick(resting_, point);
    const auto* const part = std::get_if<trace::Part>(&subject);
    return part && part->square && state_.takes_arrows() ? std::optional(part->square->column)
                                                         : std::nullopt;
}

std::string Playback::tip(Point point) const {
    const auto result = click_result(pick(resting_, point), state_);
    return result ? result->tip : "";
}

std::optional<std::size_t> Playback::pile_pointed_at() const {
    const Subject subject = pointed_at();
    const auto* const part = std::get_if<trace::Part>(&subject);
    return part && part->pile ? part->pile : state_.step().pointer;
}

}  // namespace nimstep::playback
