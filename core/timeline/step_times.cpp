// A deck's steps, one after another. A step with a voice lasts as long as that.

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

#include "core/timeline/notation.hpp"
#include "core/timeline/speech.hpp"

namespace nimstep::timeline {
using namespace deck;
using namespace playback;
using namespace std::chrono_literals;
namespace {

constexpr std::size_t most_steps = 100'000;

// Together these are the pause between one step's voice and the next one's.
constexpr Time before_voice = 100ms;
constexpr Time after_voice = 300ms;

constexpr Time time_to_think = 3s;
constexpr Time after_last_word = 1s;

/// A motion that would outlast its voice is hurried, but to no less than this share of its time.
constexpr double most_hurry = 0.6;

struct PlannedStep {
    Spot spot;
    Pace pace;
    Settings given;  ///< Whether its move and its hold are the author's.
    WordsShown words;
    std::string said;  ///< Its caption under a voice, which also reads out a card.
    Voice voice;
    bool starts_chapter = false;
    bool has_beats = false;
    bool asks = false;
    std::shared_ptr<const State> after_recording;  ///< Its state, if a recording comes before it.
};

[[noreturn]] void refuse(std::size_t steps, Time length) {
    throw BadInput(
        "those {} steps would last about {}, and the limit is {} or {} steps; "
        "choose some, as in --steps 1..20",
        steps, spelled(length), spelled(longest_timeline), most_steps);
}

/// Judges from a sample, so that millions of steps are refused at once.
void refuse_if_endless(const Deck& deck) {
    std::size_t steps = 0;
    Time length{};
    for (std::size_t slide = 0; slide < deck.slides.size(); ++slide) {
        const SharedTrace shown = deck.shown(slide);
        const std::size_t size = shown->size();
        const std::size_t stride = size / 100 | 1U;
        for (std::size_t index = 0; index < size; index += stride) {
            const Pace pace = deck.pace(slide, shown->whole_index(index), shown->at(index));
            length +=
                (pace.move + pace.hold) * static_cast<Time::rep>(std::min(stride, size - index));
        }
        steps += size;
    }
    // Speech is about as quick as the usual pace, and must not be made in vain.
    if (steps > most_steps || (deck.speak && length > 2 * longest_timeline)) refuse(steps, length);
}

std::vector<PlannedStep> plan_steps(State state) {
    const Deck& deck = *state.deck()->deck;
    std::vector<PlannedStep> plan;
    for (std::optional<Whereabouts> before;; playback::apply(state, command::Forward{})) {
        const trace::Step step = state.step();
        const Spot spot = state.spot();
        const Whereabouts where(state);
        const bool follows_recording =
            !plan.empty() && !deck.slides[plan.back().spot.slide].recording.empty();
        const WordsShown words = words_shown(state);
        plan.push_back(
            {.spot = spot,
             .pace = state.pace(),
             .given = deck.settings_at(spot.slide, spot.step),
             .words = words,
             .said = words.caption.empty() ? words_to_say(step, "\n") : words.caption,
             .voice = deck.slides[spot.slide].recording.empty() ? voice_of(state) : Voice(),
             .starts_chapter = before && !where.is_in_chapter_of(*before),
             .has_beats = !step.beats.empty(),
             .asks = step.poll && !step.poll->revealed,
             .after_recording =
                 follows_recording ? std::make_shared<const State>(state) : nullptr});
        before = where;
        if (state.is_finished()) return plan;
    }
}

/// How the deck shows a recording that is one of its slides.
Document as_a_slide(Document recorded, const Deck& deck, std::size_t slide) {
    Settings look = deck.slides[slide].settings.over(deck.settings);
    look.move = look.hold = std::nullopt;
    recorded.hide(std::exchange(look.hidden, std::nullopt).value_or(scene::StageParts{}));
    recorded.impose(look);
    recorded.deck.layout = deck.shape();
    recorded.deck.speak |= deck.speak;
    return recorded;
}

class StepLayout {
public:
    StepLayout(Timeline& play, const Media& media)
        : play_(play),
          media_(media),
          deck_(play.start.deck()->deck),
          clips_(play, media, deck_->timing) {}

    void lay_out() && {
        refuse_if_endless(*deck_);
        plan_ = plan_steps(play_.start);
        prepare_sounds();
        if (VoiceClip track = deck_->audio; !track.empty()) {
            track.file = (deck_->folder / track.file).string();
            clips_.place({track}, {});
        }
        for (std::span<const PlannedStep> rest = plan_; !rest.empty();) {
            const std::size_t count = steps_in_voice(rest);
            add(rest.first(count));
            rest = rest.subspan(count);
        }
        if (now() > longest_timeline) refuse(plan_.size(), now());
    }

private:
    Time& now() { return play_.action.length; }
    bool is_recording(const PlannedStep& step) const {
        return !deck_->slides[step.spot.slide].recording.empty();
    }

    /// A clip stops short of a step that has its own, and of a recording.
    std::size_t steps_in_voice(std::span<const PlannedStep> rest) const {
        std::size_t count = 1;
        while (count < std::min(rest.front().voice.clip.steps, rest.size()) &&
               rest[count].voice.clip.empty() && !is_recording(rest[count]))
            ++count;
        return count;
    }

    void prepare_sounds() const {
        std::vector<SoundSource> sources;
        for (std::span<const PlannedStep> rest = plan_; !rest.empty();
             rest = rest.subspan(steps_in_voice(rest)))
            std::ranges::move(rest.front().voice.sources(), std::back_inserter(sources));
        media_.prepare(sources);
    }

    void add(std::span<const PlannedStep> steps) {
        const PlannedStep& first = steps.front();
        const auto [move, hold, motion] = first.pace;
        if (is_recording(first)) return add_recorded(first);
        if (first.voice.empty()) return add_step(first, motion, move + hold);
        // There the voice starts with the hold, once the picture that it speaks of has arrived.
        if (deck_->timing == TimingRules::format_1 && !first.voice.clip.empty() &&
            first.voice.clip.is_whole_file())
            return add_step(first, motion,
                            move + std::max(hold, clips_.place(first.voice, now() + move)));
        add_voiced(steps);
    }

    /// When each of the later steps begins, from the start of a voice of that length.
    static std::vector<Time> turns_in(std::span<const PlannedStep> steps, Time length) {
        const VoiceClip& clip = steps.front().voice.clip;
        std::vector<Time> turns;
        for (const Time turn : clip.turns)
            turns.push_back(turn - clip.part.value_or(Stretch{}).start);
        if (!turns.empty()) return turns;

        const auto add_words = [](double sum, const PlannedStep& step) {
            return sum + 10 + static_cast<double>(step.said.size());
        };
        const double all = std::accumulate(steps.begin(), steps.end(), 0.0, add_words);
        double said = 0;
        for (const PlannedStep& step : steps) {
            said = add_words(said, step);
            turns.push_back(std::chrono::round<Time>(length * (said / all)));
        }
        return turns;
    }

    void add_voiced(std::span<const PlannedStep> steps) {
        const Time start = now() + before_voice;
        const Time length = clips_.place(steps.front().voice, start);
        const std::vector<Time> turns = turns_in(steps, length);
        for (std::size_t i = 0; i + 1 < steps.size(); ++i) {
            const Time share = std::max<Time>(start + turns[i] - now(), 1ms);
            add_fitted(steps[i], share, std::min(share, steps[i].pace.motion));
        }
        const PlannedStep& last = steps.back();
        const Time pause = last.asks ? time_to_think : after_voice;
        const Time rest =
            start + length + (&last == &plan_.back() ? after_last_word : pause) - now();
        const Time hurried = std::chrono::round<Time>(last.pace.motion * most_hurry);
        add_fitted(last, rest, std::clamp(rest, hurried, last.pace.motion));
    }

    /// For at least `needed`. A move or a hold that the author gave stays, but never cuts a voice.
    void add_fitted(PlannedStep step, Time needed, Time motion) {
        step.words.caption = step.said;
        if (step.given.move) motion = step.pace.motion;
        const Time exact = motion + step.given.hold.value_or(Time{});
        if (step.given.hold && needed > exact + after_last_word &&
            !std::exchange(has_stretched_, true))
            play_.notes.emplace_back(
                "where a voice outlasts the hold that was given, the step waits for it");
        add_step(step, motion, std::max(exact, needed));
    }

    void add_step(const PlannedStep& step, Time motion, Time length) {
        std::vector<Cue>& cues = play_.action.cues;
        const Time full = step.pace.motion;
        const int speed = motion > Time{} && motion < full
                              ? static_cast<int>((100 * full + motion - Time(1)) / motion)
                              : 100;
        if (step.after_recording) {
            cues.push_back({now(), command::CutTo{step.after_recording}});
            speed_ = 100;
        }
        if (std::exchange(speed_, speed) != speed)
            cues.push_back({now(), command::SetSpeed{speed}});
        if (!play_.steps.empty() && !step.after_recording) {
            cues.push_back({now(), command::Forward{}});
        } else if (step.has_beats && play_.steps.empty()) {
            cues.push_back({now(), command::Replay{}});
        }
        play_.steps.push_back({now(), step.spot});
        begin_words(play_, now(), step.words);
        if (step.starts_chapter) play_.cuts.insert(play_.cuts.end(), {now(), now() + motion});
        now() += length;
    }

    void add_recorded(const PlannedStep& step) {
        const std::size_t slide = step.spot.slide;
        const Document recorded = as_a_slide(
            media_.read_recording(deck_->folder / deck_->slides[slide].recording), *deck_, slide);
        if (play_.steps.empty()) {
            play_.start = opening_state(recorded);
        } else {
            play_.action.cues.push_back(
                {now(), command::CutTo{std::make_shared<const State>(opening_state(recorded))}});
        }
        play_.steps.push_back({now(), step.spot});
        play_.cuts.push_back(now());

        // Within an author's chapter, the recording's own are no chapters of the video.
        const bool in_chapter = !deck_->chapter_of(slide).empty();
        if (in_chapter) begin_words(play_, now(), step.words);
        const std::vector<TimedText> chapters = play_.chapters;
        add_recording(play_, recorded, media_);
        if (in_chapter) play_.chapters = chapters;
    }

    Timeline& play_;
    const Media& media_;
    std::shared_ptr<const Deck> deck_;
    ClipPlacer clips_;
    std::vector<PlannedStep> plan_;
    int speed_ = 100;
    bool has_stretched_ = false;
};

}  // namespace

void add_steps(Timeline& play, const Media& media) { StepLayout(play, media).lay_out(); }

}  // namespace nimstep::timeline
