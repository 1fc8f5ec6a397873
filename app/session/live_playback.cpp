#include "app/session/live_playback.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "app/session/common/stage_fonts.hpp"
#include "app/session/files/named_files.hpp"

namespace nimstep::session {
using namespace playback;
using namespace std::chrono_literals;

LivePlayback::LivePlayback(State state, std::optional<Recording> recording, text::Fonts& fonts)
    : fonts_(&fonts),
      playback_(fresh_playback(std::move(state))),
      recording_(std::move(recording)) {}

Playback LivePlayback::fresh_playback(State state) {
    use_fonts_of(state, *fonts_);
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
    attempt_recording([&](Recorder& recorder) { recorder.advance(now); });
    if (!replay_) return;
    replay_->advance(now);
    follow_replay();
    if (!replay_->is_over()) return;
    has_ended_ = true;
    stop_replay();
}

void LivePlayback::follow_replay() {
    has_lost_sound_ |= replay_->take_loss_of_sound();
    const std::optional<deck::Spot> spot = replay_->spot();
    if (!replay_leads_ || !spot || *spot == playback_.state().spot()) return;
    State next = playback_.state();
    if (spot->slide != next.slide_index()) playback::apply(next, command::GoToSlide{spot->slide});
    playback::apply(next, command::GoTo{next.trace().if_shown(spot->step).value_or(0)});
    playback_ = fresh_playback(std::move(next));
}

std::optional<Command> LivePlayback::due() const {
    return replay_ ? std::nullopt : playback_.due(now_);
}

std::optional<Time> LivePlayback::next_change() const {
    if (replay_) return replay_->is_still() ? std::nullopt : std::optional(now_);
    if (recorder_ && recorder_->voice()) return now_;
    const std::optional<Time> next = playback_.next_change(now_);
    if (!recorder_ || recorder_->is_paused()) return next;
    const Time next_second = now_ + 1s - recorder_->elapsed(now_) % 1s;
    return std::min(next.value_or(next_second), next_second);
}

void LivePlayback::apply(const Command& command) {
    stop_replay();
    if (is<command::SetView>(command)) {
        State next = playback_.state();
        playback::apply(next, command);
        use_fonts_of(next, *fonts_);
    }
    playback_.apply(command, now_);
    attempt_recording([&](Recorder& recorder) { recorder.note(command, playback_.state(), now_); });
}

void LivePlayback::attempt_recording(const std::function<void(Recorder&)>& work) {
    try {
        if (recorder_) work(*recorder_);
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

void LivePlayback::record(Document start, const std::filesystem::path& path,
                          std::unique_ptr<Take> voice) {
    if (voice) start.deck.audio = {name_in(start.deck, voice->path())};
    platform::write_file(path, deck_text_in(path.parent_path(), start),
                         platform::Existing::replace);
    recorder_.emplace(start.recording.value(), path, std::move(voice), now_);
    open(std::move(start));
}

void LivePlayback::stop_recording() {
    attempt_recording([&](Recorder& recorder) { recorder.finish(now_); });
    if (recorder_) keep_recording();
}

void LivePlayback::keep_recording() {
    State state = playback_.state();
    recording_ = recorder_.value().recording();
    state.autoplay = false;
    if (const Take* const voice = recorder_.value().voice()) {
        auto& place = std::get<DeckPlace>(state.source);
        deck::Deck evened = *place.deck;
        evened.audio.gain = voice->evening_gain();
        if (voice->envelope().is_silent()) evened.audio = {};
        place.deck = std::make_shared<const deck::Deck>(std::move(evened));
    }
    recorder_.reset();
    restart(std::move(state));
}

std::optional<Time> LivePlayback::recorded() const {
    return recorder_ ? std::optional(recorder_->elapsed(now_)) : std::nullopt;
}

std::optional<std::string> LivePlayback::take_failure() {
    return std::exchange(failure_, std::nullopt);
}

void LivePlayback::set_cuts(Cuts cuts) {
    recording_.value().cuts = std::move(cuts);
    restart(opening_state(document()));
}

Replay& LivePlayback::replay(SharedVideo video, Stretch played, bool leads) {
    replay_leads_ = leads;
    if (playback_.state().autoplay) playback_.apply(command::Autoplay{false}, now_);
    Replay& started = replay_.emplace(std::move(video), played, *fonts_, now_);
    follow_replay();
    return started;
}

void LivePlayback::stop_replay() {
    if (!replay_) return;
    State reached = state();
    reached.autoplay = false;
    restart(std::move(reached));
}

std::optional<Time> LivePlayback::replayed() const {
    return replay_ && !replay_->is_still() ? std::optional(replay_->position()) : std::nullopt;
}

}  // namespace nimstep::session
