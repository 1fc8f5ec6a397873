#include "core/timeline/timeline.hpp"

#include <algorithm>
#include <utility>

#include "core/scene/overlay.hpp"
#include "core/timeline/deck_steps.hpp"
#include "core/timeline/long_captions.hpp"

namespace nimstep::timeline {
using namespace deck;
using namespace playback;
namespace {

constexpr std::size_t most_steps = 100'000;

/// Starts a text at `now`, and ends the one before. The same text twice running is one.
void begin_text(std::vector<TimedText>& texts, Time now, std::string text) {
    if (!texts.empty() && texts.back().start == now) texts.pop_back();
    if (!texts.empty() && texts.back().text == text) return;
    if (!texts.empty()) texts.back().end = now;
    texts.push_back({now, now, std::move(text)});
}

void finish_texts(std::vector<TimedText>& texts, Time end) {
    if (!texts.empty()) texts.back().end = end;
    std::erase_if(
        texts, [](const TimedText& text) { return text.text.empty() || text.start == text.end; });
}

void note_words(Timeline& play, Time now, const State& state) {
    const trace::Step step = state.step();
    const auto question = state.question();
    const auto* const card = step.panel<trace::CardPanel>();
    begin_text(play.captions, now,
               trace::plain_text(question ? question->ask : step.narration, '\n'));
    const std::string& chapter = step.place.chapter_title;
    begin_text(play.chapters, now, card && chapter.empty() ? plain_text(card->heading) : chapter);
}

/// Where a state is in its deck.
struct Whereabouts {
    explicit Whereabouts(const State& state)
        : source(state.source_trace()),
          chapter(state.step().place.chapter_id),
          step(state.index()),
          in_match(state.playing() != nullptr) {}

    bool operator==(const Whereabouts&) const = default;

    SharedTrace source;
    std::string chapter;
    std::size_t step;
    bool in_match;
};

/// How long the picture takes to arrive, at the user's speed.
Time move_of(const State& state) {
    return state.prefs.reduced_motion ? Time{} : state.at_speed(state.pace().move);
}

void note_cut(Timeline& play, Time now, const State& state, const Whereabouts& before,
              const Whereabouts& after) {
    if (before.source != after.source || before.chapter != after.chapter)
        play.cuts.insert(play.cuts.end(), {now, now + (state.prefs.reduced_motion
                                                           ? Time{}
                                                           : state.at_speed(state.pace().motion))});
}

/// The voice starts with the hold, once the picture that it speaks of has arrived.
std::optional<Clip> clip_at(Time now, const State& state) {
    const std::string audio = state.on_script() && !state.playing()
                                  ? state.on_script()->script(state.spot().step).audio
                                  : "";
    return audio.empty()
               ? std::nullopt
               : std::optional(Clip{now + move_of(state), state.deck()->deck->folder / audio});
}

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
    if (steps > most_steps) refuse(steps, length);
}

void stage_steps(Timeline& play, const ClipLength& clip_length) {
    const Deck& deck = *play.start.deck()->deck;
    refuse_if_endless(deck);
    State state = play.start;
    Whereabouts where(state);
    Time& now = play.action.length;
    if (!state.step().beats.empty()) play.action.cues.push_back({now, command::Replay{}});
    while (true) {
        const Pace pace = state.pace();
        Time length = pace.move + pace.hold;
        note_words(play, now, state);
        if (const auto clip = clip_at(now, state)) {
            play.clips.push_back(*clip);
            length = std::max(length, pace.move + clip_length(clip->file));
        }
        now += length;
        if (state.is_finished()) break;
        play.action.cues.push_back({now, command::Forward{}});
        apply(state, command::Forward{});
        const Whereabouts before = std::exchange(where, Whereabouts(state));
        note_cut(play, now, state, before, where);
    }
    if (now > longest_timeline) refuse(step_count({deck}), now);
}

/// A recording keeps its own time, so a step's clip lasts only as long as the step did.
void add_recorded_clip(Timeline& play, std::optional<Clip> clip, Time end,
                       const ClipLength& clip_length) {
    if (!clip) return;
    clip->end = end;
    if (clip->start < end) play.clips.push_back(*clip);
    if (play.notes.empty() && clip->start + clip_length(clip->file) > end) {
        play.notes.push_back(
            fmt::format("the recording leaves a step at {} before its clip {} has ended, so any "
                        "such clip is cut short",
                        spelled(end), in_quotes(clip->file.filename().string())));
    }
}

void stage_recording(Timeline& play, Recording recording, const ClipLength& clip_length) {
    play.action = std::move(recording);
    std::erase_if(play.action.cues, [](const Cue& cue) { return cue.time == Time{}; });
    if (play.length() > longest_timeline) {
        throw BadInput("the recording lasts {}, and the limit is {}", spelled(play.length()),
                       spelled(longest_timeline));
    }
    State state = play.start;
    note_words(play, {}, state);
    Whereabouts where(state);
    std::optional<Clip> clip = clip_at({}, state);
    for (const Cue& cue : play.action.cues) {
        apply(state, cue.command);
        if (is<command::PointAt, command::Draw>(cue.command)) continue;
        note_words(play, cue.time, state);
        const Whereabouts before = std::exchange(where, Whereabouts(state));
        note_cut(play, cue.time, state, before, where);
        if (where != before)
            add_recorded_clip(play, std::exchange(clip, clip_at(cue.time, state)), cue.time,
                              clip_length);
    }
    add_recorded_clip(play, clip, play.length(), clip_length);
}

}  // namespace

Timeline lay_out_in_time(Document document, const ClipLength& clip_length) {
    Deck& deck = document.deck;
    if (!document.recording) {
        // Nobody is there to answer a question or make a move.
        for (Slide& slide : deck.slides) slide.mode = Mode::watch;
    }
    Timeline play{deck.title.empty() ? deck.slides.at(0).card() ? deck.slides[0].title()
                                                                : deck.slides[0].whole().title()
                                     : deck.title,
                  opening_state(document)};
    if (!deck.audio.empty()) play.clips.push_back({{}, deck.folder / deck.audio});
    document.recording ? stage_recording(play, std::move(*document.recording), clip_length)
                       : stage_steps(play, clip_length);
    if (play.length() == Time{})
        throw BadInput("that would last no time at all; give --move or --hold a length");
    finish_texts(play.captions, play.length());
    finish_texts(play.chapters, play.length());
    play.captions = with_long_ones_cut(play.captions);
    std::ranges::sort(play.cuts);
    return play;
}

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
