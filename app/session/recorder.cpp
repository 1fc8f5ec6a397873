#include "app/session/recorder.hpp"

#include <utility>

#include "core/storage/events.hpp"

namespace nimstep::session {

// Time 0 is for the cues that set the stage, so the first moment is a millisecond later.
Recorder::Recorder(playback::Recording start, const std::filesystem::path& path, Time now)
    : recording_(std::move(start)), journal_(path), origin_(now - std::chrono::milliseconds(1)) {}

void Recorder::note(const playback::Command& command, const playback::State& after, Time now) {
    if (std::holds_alternative<playback::command::ShowKey>(command) && !recording_.show_keys)
        return;
    // Outside practice, which is never recorded, its commands change nothing.
    if (!storage::can_be_recorded(command)) return;
    playback::Cue cue{elapsed(now), command};
    recording_.length = cue.time;
    journal_.append(storage::event_text(cue, after));
    recording_.cues.push_back(std::move(cue));
}

void Recorder::finish(Time now) {
    recording_.length = elapsed(now);
    journal_.append(storage::end_event_text(elapsed(now)));
}

}  // namespace nimstep::session
