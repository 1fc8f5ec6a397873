#include "app/session/sound/replay.hpp"

#include <algorithm>

namespace nimstep::session {

Replay::Replay(SharedVideo video, Stretch played, const text::Fonts& fonts, Time now)
    : video_(std::move(video)),
      played_(played),
      began_(now),
      position_(played.start),
      player_(video_->timeline, fonts, played.start),
      picture_(player_.frame(played.start).value()) {}

void Replay::start_sound(const platform::AudioDevices& devices) {
    if (!video_->sound) return;
    if (!devices.play) throw Failure("this program was given none");
    speaker_.emplace(devices, *video_->sound, played_, began_);
}

void Replay::advance(Time now) {
    // A frame is on the screen about so long after the clock is read for it, as bench/sync.py
    // finds.
    constexpr Time until_seen = std::chrono::milliseconds(12);
    const Time gone = speaker_ ? speaker_->heard(now) + until_seen : now - began_;
    position_ = std::clamp(played_.start + gone, position_, played_.end);
    if (auto changed = player_.frame(shown())) picture_ = std::move(*changed);
}

std::optional<deck::Spot> Replay::spot() const {
    const std::vector<timeline::StepStart>& steps = video_->timeline.steps;
    const auto next = std::ranges::upper_bound(steps, shown(), {}, &timeline::StepStart::time);
    return next == steps.begin() ? std::nullopt : std::optional(std::prev(next)->spot);
}

}  // namespace nimstep::session
