#include "app/session/recorder.hpp"

#include <utility>

#include "core/storage/events.hpp"
#include "core/timeline/timeline.hpp"

namespace nimstep::session {
using namespace playback;

// Time 0 is for the cues that set the stage, so the first moment is a millisecond later.
Recorder::Recorder(Recording start, const std::filesystem::path& path, std::unique_ptr<Take> voice,
                   Time now)
    : recording_(std::move(start)),
      journal_(path),
      voice_(std::move(voice)),
      origin_(now - std::chrono::milliseconds(1)) {
    if (voice_) voice_->resume(origin_);
}

void Recorder::note(const Command& command, const State& after, Time now) {
    if (is<command::ShowKey>(command) && (!recording_.show_keys || is_paused())) return;
    // Outside practice, which is never recorded, its commands change nothing.
    if (!storage::can_be_recorded(command)) return;
    Cue cue{elapsed(now), command, after.view().framing()};
    recording_.length = cue.time;
    journal_.append(storage::event_text(cue, after));
    recording_.cues.push_back(std::move(cue));
}

void Recorder::advance(Time now) {
    if (!voice_) return;
    recording_.length = elapsed(now);
    if (const auto trouble = voice_->advance(now)) throw Failure("{}", *trouble);
    if (elapsed(now) > timeline::longest_timeline - std::chrono::seconds(1))
        throw Failure("A recording with sound lasts at most {}",
                      spelled(timeline::longest_timeline));
}

void Recorder::set_paused(bool paused, Time now) {
    if (paused == is_paused()) return;
    if (voice_) paused ? voice_->pause(now) : voice_->resume(now);
    if (paused_at_) origin_ += now - *paused_at_;
    paused_at_ = paused ? std::optional(now) : std::nullopt;
}

void Recorder::finish(Time now) {
    recording_.length = elapsed(now);
    journal_.append(storage::end_event_text(elapsed(now)));
}

}  // namespace nimstep::session
