#include "core/playback/cuts.hpp"

#include <algorithm>
#include <utility>

namespace nimstep::playback {
namespace {

/// A match goes on listing the moves that were taken back, and would give away a slip that was cut.
void hide_moves_made_in(Stretch cut, std::vector<Cue>& cues) {
    const auto first = std::ranges::lower_bound(cues, cut.start, {}, &Cue::time);
    const auto last = std::ranges::lower_bound(cues, cut.end, {}, &Cue::time);
    const auto may_move = [](const Cue& cue) {
        return is<command::Play, command::Submit>(cue.command);
    };
    if (std::any_of(first, last, may_move))
        cues.insert(last, {std::prev(last)->time, command::HideMovesAhead{}});
}

}  // namespace

Cuts with_cut(Cuts cuts, Stretch more) {
    if (more.length() <= Time{}) return cuts;
    std::erase_if(cuts, [&](const Stretch& cut) {
        if (cut.end < more.start || more.end < cut.start) return false;
        more = {std::min(cut.start, more.start), std::max(cut.end, more.end)};
        return true;
    });
    cuts.insert(std::ranges::upper_bound(cuts, more), more);
    return cuts;
}

Cuts without_cut(const Cuts& cuts, Stretch restored) {
    Cuts rest;
    for (const Stretch& cut : cuts) {
        if (cut.start < restored.start)
            rest.push_back({cut.start, std::min(cut.end, restored.start)});
        if (cut.end > restored.end) rest.push_back({std::max(cut.start, restored.end), cut.end});
    }
    return rest;
}

std::vector<Stretch> kept_stretches(const Cuts& cuts, Time length) {
    std::vector<Stretch> kept;
    Time start{};
    for (const Stretch& cut : cuts) {
        if (start < std::min(cut.start, length))
            kept.push_back({start, std::min(cut.start, length)});
        start = cut.end;
    }
    if (start < length) kept.push_back({start, length});
    return kept;
}

Time played_at(const Cuts& cuts, Time recorded) {
    Time played = recorded;
    for (const Stretch& cut : cuts) played -= std::clamp(recorded, cut.start, cut.end) - cut.start;
    return played;
}

Time recorded_at(const Cuts& cuts, Time played) {
    for (const Stretch& cut : cuts) {
        if (cut.start <= played) played += cut.length();
    }
    return played;
}

Recording with_cuts_made(Recording recording) {
    const Cuts cuts = std::exchange(recording.cuts, {});
    std::erase_if(recording.cues, [&](const Cue& cue) {
        const auto holds_it = [&](const Stretch& cut) { return cut.contains(cue.time); };
        return is<command::ShowKey>(cue.command) && std::ranges::any_of(cuts, holds_it);
    });
    for (const Stretch cut : cuts) hide_moves_made_in(cut, recording.cues);
    for (Cue& cue : recording.cues) {
        const Time recorded = std::exchange(cue.time, played_at(cuts, cue.time));
        cue.is_lead_in = recorded > Time{} && cue.time == Time{};
    }
    recording.length = played_at(cuts, recording.length);
    // What was done in a cut at the end would flash by in the last frame.
    if (!cuts.empty() && played_at(cuts, cuts.back().end) >= recording.length)
        std::erase_if(recording.cues, [&](const Cue& cue) { return cue.time >= recording.length; });
    return recording;
}

}  // namespace nimstep::playback
