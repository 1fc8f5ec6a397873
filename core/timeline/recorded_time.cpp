// A recording keeps its own time, and its sound is fitted to that.

#include <utility>

#include "core/playback/cuts.hpp"
#include "core/timeline/notation.hpp"

namespace nimstep::timeline {
using namespace playback;
namespace {

Time unless_reduced(const State& state, Time length) {
    return state.prefs.reduced_motion ? Time{} : state.at_speed(length);
}

class RecordingLayout {
public:
    RecordingLayout(Timeline& play, const Document& recorded, const Media& media)
        : play_(play),
          recorded_(recorded),
          clips_(play, media, recorded.deck.timing),
          origin_(play.length()),
          state_(opening_state(recorded)),
          where_(state_) {}

    void lay_out() && {
        const Recording action = with_cuts_made(recorded_.recording.value());
        play_.action.length += action.length;
        if (play_.length() > longest_timeline) {
            throw BadInput("the recording lasts {}, and the limit is {}", spelled(play_.length()),
                           spelled(longest_timeline));
        }
        add_track();
        add_lead_in(action);
        begin_words(play_, origin_, words_shown(state_));
        begin_voice(origin_);
        for (const Cue& cue : action.cues) {
            if (cue.time > Time{} && (action.show_keys || !is<command::ShowKey>(cue.command)))
                run({origin_ + cue.time, cue.command, cue.framing});
        }
        end_voice(play_.length());
    }

private:
    /// It is cut where the recording is.
    void add_track() {
        deck::VoiceClip track = recorded_.deck.audio;
        if (track.empty()) return;
        track.file = (recorded_.deck.folder / track.file).string();
        clips_.part_of(track);
        const Recording& whole = recorded_.recording.value();
        for (const Stretch kept : kept_stretches(whole.cuts, whole.length))
            play_.clips.push_back(
                {origin_ + played_at(whole.cuts, kept.start), {track.file}, kept, track.gain});
    }

    /// It is left to the player, which alone can carry a pointer or a stroke into another layout.
    void add_lead_in(const Recording& action) {
        for (Cue cue : action.cues) {
            if (!cue.is_lead_in) continue;
            playback::apply(state_, cue.command);
            cue.time = origin_;
            play_.action.cues.push_back(std::move(cue));
        }
        where_ = Whereabouts(state_);
    }

    void run(const Cue& cue) {
        play_.action.cues.push_back(cue);
        apply(state_, cue.command);
        if (is<command::PointAt, command::Draw>(cue.command)) return;
        begin_words(play_, cue.time, words_shown(state_));
        const Whereabouts before = std::exchange(where_, Whereabouts(state_));
        if (!where_.is_in_chapter_of(before))
            play_.cuts.insert(play_.cuts.end(),
                              {cue.time, cue.time + unless_reduced(state_, state_.pace().motion)});
        if (where_ == before) return;
        end_voice(cue.time);
        begin_voice(cue.time);
    }

    void begin_voice(Time now) {
        voice_ = voice_of(state_);
        if (!recorded_.deck.audio.empty()) voice_.sentences.clear();
        const bool waits = recorded_.deck.timing == deck::TimingRules::format_1;
        voice_start_ = now + (waits ? unless_reduced(state_, state_.pace().move) : Time{});
    }

    /// A step's voice lasts only as long as the step did.
    void end_voice(Time now) {
        if (voice_.empty() || voice_start_ + clips_.place(voice_, voice_start_, now) <= now ||
            std::exchange(has_cut_short_, true))
            return;
        const std::string what =
            voice_.clip.empty()
                ? "its words have"
                : fmt::format(
                      "its clip {} has",
                      in_quotes(std::filesystem::path(voice_.clip.file).filename().string()));
        play_.notes.push_back(fmt::format(
            "the recording leaves a step at {} before {} ended, so any such clip is cut short",
            spelled(now), what));
    }

    Timeline& play_;
    const Document& recorded_;
    ClipPlacer clips_;
    Time origin_;
    State state_;
    Whereabouts where_;
    Voice voice_;
    Time voice_start_{};
    bool has_cut_short_ = false;
};

}  // namespace

void add_recording(Timeline& play, const Document& recorded, const Media& media) {
    RecordingLayout(play, recorded, media).lay_out();
}

}  // namespace nimstep::timeline
