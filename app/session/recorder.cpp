#include "app/session/recorder.hpp"

#include <utility>

#include "core/storage/events.hpp"

namespace nimstep::session {

// Time 0 is for the cues that set the stage, so the first moment is a millisecond later.
Recorder::Recorder(deck::Deck start, const std::filesystem::path& path, Time now)
    : deck_(std::move(start)), journal_(path), origin_(now - std::chrono::milliseconds(1)) {}

void Recorder::note(const playback::Command& command, const playback::State& after, Time now) {
    deck::Recording& recording = *deck_.recording;
    if (std::holds_alternative<playback::command::ShowKey>(command) && !recording.show_keys) return;
    // Outside practice, which is never recorded, its key changes nothing.
    if (std::holds_alternative<playback::command::ShowMe>(command)) return;
    deck::Cue cue{elapsed(now), command};
    recording.length = cue.time;
    journal_.append(storage::event_text(cue, after));
    recording.cues.push_back(std::move(cue));
}

void Recorder::finish(Time now) {
    deck_.recording->length = elapsed(now);
    journal_.append(storage::end_event_text(elapsed(now)));
}

}  // namespace nimstep::session
