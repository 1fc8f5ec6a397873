#include "app/session/live_playback.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "app/session/files/named_files.hpp"
#include "core/storage/events.hpp"

namespace nimstep::session {
using namespace playback;
using namespace std::chrono_literals;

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

LivePlayback::Replay::Replay(Document document, const text::Fonts& fonts, Time now)
    : play(timeline::lay_out_in_time(std::move(document), timeline::unheard)),
      timeline_player(play, fonts),
      origin(now),
      scene(timeline_player.frame({}).value()) {}

LivePlayback::LivePlayback(State state, std::optional<Recording> recording, text::Fonts& fonts)
    : fonts_(&fonts),
      playback_(fresh_playback(std::move(state))),
      recording_(std::move(recording)) {}

Playback LivePlayback::fresh_playback(State state) {
    fonts_->use_deck_font(state.deck() ? state.deck()->deck->font_bytes() : std::string_view());
    return {std::move(state), *fonts_};
}

Document LivePlayback::document_to_save() const {
    if (recording_) return document();
    State kept = state();
    playback::apply(kept, kept.deck() ? Command(command::KeepStage{}) : command::AddSlide{});
    return {deck_of(kept)};
}

void LivePlayback::advance(Time now) {
    now_ = now;
    if (!replay_) return;
    const Time played = now - replay_->origin;
    if (auto scene = replay_->timeline_player.frame(played)) replay_->scene = std::move(*scene);
    if (played >= replay_->play.length()) stop_replay();
}

std::optional<Command> LivePlayback::due() const {
    return replay_ ? std::nullopt : playback_.due(now_);
}

std::optional<Time> LivePlayback::next_change() const {
    if (replay_) return now_;
    const std::optional<Time> next = playback_.next_change(now_);
    if (!recorder_) return next;
    const Time next_second = now_ + 1s - recorder_->elapsed(now_) % 1s;
    return std::min(next.value_or(next_second), next_second);
}

void LivePlayback::apply(const Command& command) {
    stop_replay();
    playback_.apply(command, now_);
    try {
        if (recorder_) recorder_->note(command, playback_.state(), now_);
    } catch (const Failure& error) {
        failure_ = error.what();
        keep_recording();
    }
}

void LivePlayback::restart(State state) {
    replay_.reset();
    state.seed = playback_.state().seed;
    state.prefs.reduced_motion = playback_.state().prefs.reduced_motion;
    playback_ = fresh_playback(std::move(state));
}

void LivePlayback::cut(const Command& command) {
    State next = state();
    playback::apply(next, command);
    restart(std::move(next));
}

void LivePlayback::open(Document document) {
    ++openings_;
    if (document.recording) {
        restart(opening_state(document));
    } else {
        cut(command::OpenDeck{std::make_shared<const deck::Deck>(std::move(document.deck))});
    }
    recording_ = std::move(document.recording);
}

void LivePlayback::revise(Document document) {
    ++openings_;
    State revised = state();
    playback::apply(revised,
                    command::ReviseDeck{std::make_shared<const deck::Deck>(document.deck)});
    if (document.recording) {
        // Its cues set the view and the opponent, as when it is opened.
        const State place = std::exchange(revised, opening_state(document));
        playback::apply(revised, command::GoToSlide{place.slide_index()});
        playback::apply(revised, command::GoTo{place.index()});
    } else if (state().has_left_its_slide()) {
        playback::apply(revised, command::Open{state().open_lesson()});
        playback::apply(revised, command::GoTo{state().source_step});
    }
    restart(std::move(revised));
    recording_ = std::move(document.recording);
}

void LivePlayback::close() {
    ++openings_;
    cut(command::CloseDeck{});
    recording_.reset();
}

void LivePlayback::record(Document start, const std::filesystem::path& path) {
    platform::write_file(path, deck_text_in(path.parent_path(), start),
                         platform::Existing::replace);
    recorder_.emplace(start.recording.value(), path, now_);
    open(std::move(start));
}

void LivePlayback::stop_recording() {
    try {
        recorder_.value().finish(now_);
    } catch (const Failure& error) {
        failure_ = error.what();
    }
    keep_recording();
}

void LivePlayback::keep_recording() {
    State state = playback_.state();
    recording_ = recorder_.value().recording();
    state.autoplay = false;
    recorder_.reset();
    restart(std::move(state));
}

std::optional<Time> LivePlayback::recorded() const {
    return recorder_ ? std::optional(recorder_->elapsed(now_)) : std::nullopt;
}

std::optional<std::string> LivePlayback::take_failure() {
    return std::exchange(failure_, std::nullopt);
}

void LivePlayback::replay() { replay_.emplace(document(), *fonts_, now_); }

void LivePlayback::stop_replay() {
    if (!replay_) return;
    State reached = state();
    reached.autoplay = false;
    restart(std::move(reached));
}

std::optional<Time> LivePlayback::replayed() const {
    return replay_ ? std::optional(now_ - replay_->origin) : std::nullopt;
}

}  // namespace nimstep::session
