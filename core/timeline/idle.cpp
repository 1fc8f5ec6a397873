#include "core/timeline/idle.hpp"

#include "core/timeline/timeline_player.hpp"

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
Cuts moving_stretches(const Document& recorded) {
    const Recording played = with_cuts_made(recorded.recording.value());
    State state = opening_state({recorded.deck, played});
    Cuts moving;
    for (const auto& [time, command] : played.cues) {
        if (time == Time{}) continue;
        const auto place = [&] { return std::pair(state.slide_index(), state.index()); };
        const auto before = place();
        apply(state, command);
        if (!is_seen(command, state, played)) continue;
        Time length = is_passing(command) ? 50ms : 800ms;
        if (place() != before || is<command::Replay>(command))
            length = state.at_speed(state.pace().motion);
        moving = with_cut(std::move(moving), {time, time + length});
    }
    return moving;
}

}  // namespace

Cuts with_pauses_shortened(const Document& recorded, std::span<const Stretch> voiced) {
    const Recording& recording = recorded.recording.value();
    const Cuts& made = recording.cuts;
    Cuts busy = moving_stretches(recorded);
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
