#include "core/timeline/idle.hpp"

#include "core/playback/playback.hpp"

namespace nimstep::timeline {
using namespace playback;
using namespace std::chrono_literals;
namespace {

/// Of a pause, the part that leads into what follows it.
constexpr Time run_up = 400ms;

bool is_seen(const Command& command, const State& after, const Recording& recording) {
    if (is<command::ShowKey>(command)) return recording.show_keys;
    return !is<command::PointAt>(command) || recording.show_pointer || after.spotlight ||
           after.hand.lifted;
}

/// When something is moving, in the time of the recording as it is played.
Cuts moving_stretches(const Document& recorded, const text::Fonts& fonts) {
    const Recording played = with_cuts_made(recorded.recording.value());
    Playback stage(opening_state({recorded.deck, played}), fonts);
    Cuts moving;
    for (const Cue& cue : played.cues) {
        const Time time = cue.time;
        if (time == Time{}) continue;
        stage.apply(cue.command, time);
        if (!is_seen(cue.command, stage.state(), played)) continue;
        // A motion that this one cuts short ends with it.
        moving = without_cut(moving, {time, Time::max()});
        moving = with_cut(std::move(moving), {time, std::max<Time>(time + 50ms, stage.arrival())});
    }
    return moving;
}

}  // namespace

Cuts with_pauses_shortened(const Document& recorded, std::span<const Stretch> voiced,
                           const text::Fonts& fonts) {
    const Recording& recording = recorded.recording.value();
    const Cuts& made = recording.cuts;
    Cuts busy = moving_stretches(recorded, fonts);
    for (const Stretch each : voiced)
        busy = with_cut(std::move(busy), {played_at(made, each.start), played_at(made, each.end)});

    Cuts cuts = made;
    for (const Stretch idle : kept_stretches(busy, played_at(made, recording.length))) {
        // A sliver is not worth a cut.
        if (idle.length() < longest_pause + 200ms) continue;
        cuts = with_cut(std::move(cuts), {recorded_at(made, idle.start + longest_pause - run_up),
                                          recorded_at(made, idle.end - run_up)});
    }
    return cuts;
}

}  // namespace nimstep::timeline
