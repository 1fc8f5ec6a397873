#include "core/timeline/timeline_player.hpp"

#include <utility>

#include "core/scene/overlay.hpp"

namespace nimstep::timeline {
namespace {

constexpr Time key_shown_for = std::chrono::milliseconds(1200);

}  // namespace

TimelinePlayer::TimelinePlayer(const Timeline& timeline, const text::Fonts& fonts)
    : action_(&timeline.action), fonts_(&fonts), playback_(timeline.start, fonts) {}

bool TimelinePlayer::run_cues(Time now) {
    const std::size_t first = next_cue_;
    for (; next_cue_ < action_->cues.size() && action_->cues[next_cue_].time <= now; ++next_cue_) {
        const playback::Cue& cue = action_->cues[next_cue_];
        playback_.apply(cue.command, cue.time);
        const auto* const key = std::get_if<playback::command::ShowKey>(&cue.command);
        if (!key || !action_->show_keys) continue;
        key_ = key->shortcut;
        key_until_ = cue.time + key_shown_for;
    }
    return next_cue_ > first;
}

std::optional<scene::Scene> TimelinePlayer::frame(Time now) {
    if (!run_cues(now) && settled_) return std::nullopt;
    settled_ = playback_.next_change(now) != now && now >= key_until_;

    scene::Scene scene = playback_.frame(now);
    if (now < key_until_) scene::overlay_key(scene, key_, state().view(), *fonts_);
    if (action_->show_pointer && state().mouse)
        scene::overlay_pointer(scene, *state().mouse, state().view());
    if (scene == last_) return std::nullopt;
    return last_ = std::move(scene);
}

}  // namespace nimstep::timeline
