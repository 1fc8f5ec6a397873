#include "core/playback/playback.hpp"

#include <algorithm>
#include <utility>

#include "core/playback/picture.hpp"

namespace nimstep::playback {
using namespace scene;
namespace {

using namespace std::chrono_literals;

/// For what answers the hand directly: a preview, an edit.
constexpr Time quick_move = 200ms;

/// The computer lets the user's move be seen before it replies.
constexpr Time thinking_time = 500ms;

}  // namespace

Playback::Playback(State state, const text::Fonts& fonts)
    : state_(std::move(state)), fonts_(&fonts), animation_(picture(state_, std::nullopt, fonts)) {}

void Playback::apply(const Command& command, Time now) {
    const auto place = [&] { return std::pair(state_.slide_index(), state_.index()); };
    const auto before = place();
    playback::apply(state_, command);
    if (is<command::ShowKey>(command)) return;
    if (is<command::PointAt>(command)) return preview(now);
    // An edit changes the position under the mouse without moving the playhead.
    const bool same_turn = place() == before && state_.is_users_turn();
    if (preview_ && !(same_turn && state_.game()->allows(*preview_))) preview_.reset();

    const deck::Pace pace = state_.pace();
    Time duration = state_.at_speed(pace.move);
    if (is<command::Resize, command::Hint, command::Submit>(command) && place() == before)
        duration = quick_move;
    if (is<command::Type>(command) || state_.prefs.reduced_motion) duration = {};
    animation_.move_to(
        picture(state_, preview_, *fonts_), now, duration,
        place() < before ? Animation::Direction::backward : Animation::Direction::forward);

    // Whoever presses play has already read the step that is showing.
    const bool read = is<command::Autoplay>(command) && place() == before;
    const Time hold = state_.playing() ? thinking_time : pace.hold;
    hold_until_ = std::max(now, animation_.end()) + (read ? Time{} : state_.at_speed(hold));
}

void Playback::preview(Time now) {
    if (!state_.playing()) return;
    const auto command = state_.mouse ? click(*state_.mouse) : std::nullopt;
    const auto* const play = command ? std::get_if<command::Play>(&*command) : nullptr;
    const std::optional<games::Move> move = play ? std::optional(play->move) : std::nullopt;
    if (std::exchange(preview_, move) == move) return;
    animation_.move_to(picture(state_, move, *fonts_), now,
                       state_.prefs.reduced_motion ? Time{} : quick_move,
                       Animation::Direction::forward);
}

Subject Playback::pointed_at() const {
    return state_.mouse ? pick(animation_.goal(), *state_.mouse) : Subject{};
}

Scene Playback::frame(Time now) const {
    Scene scene = animation_.frame(now);
    const Subject subject = pointed_at();
    // The place for one more stone is shown only where a click would put one there.
    const auto* const part = std::get_if<trace::Part>(&subject);
    const bool vacant = part && part->stone && !part->bit;
    if (!vacant || !(state_.playing() || state_.is_asking()))
        highlight(scene, subject, theme(state_.view().theme));
    return scene;
}

bool Playback::has_plans() const {
    return (state_.autoplay && !state_.is_asking() &&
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
    const auto result = click_result(pick(animation_.goal(), point), state_);
    return result ? std::optional(result->command) : std::nullopt;
}

std::string Playback::tip(Point point) const {
    const auto result = click_result(pick(animation_.goal(), point), state_);
    return result ? result->tip : "";
}

std::optional<std::size_t> Playback::pile_pointed_at() const {
    const Subject subject = pointed_at();
    const auto* const part = std::get_if<trace::Part>(&subject);
    return part && part->pile ? part->pile : state_.step().pointer;
}

}  // namespace nimstep::playback
