#include "app/session/editor/voice_recorder.hpp"

#include "app/session/common/key_map.hpp"
#include "app/session/files/named_files.hpp"
#include "core/deck/voice_edits.hpp"
#include "core/timeline/speech.hpp"

namespace nimstep::session {
using namespace std::chrono_literals;
namespace fs = std::filesystem;
namespace {

/// A step that is shown for less than this would only flash by.
constexpr Time shortest_turn = 300ms;

std::string words_at(const deck::Deck& deck, deck::Spot spot) {
    const deck::SharedTrace shown = deck.shown(spot.slide);
    return timeline::words_to_say(shown->at(shown->if_shown(spot.step).value_or(0)), "  ·  ");
}

fs::path next_take_beside(const fs::path& deck_file) {
    const fs::path folder = deck_file.parent_path() / (deck_file.stem().string() + "-voice");
    std::error_code error;
    fs::create_directory(folder, error);
    if (error) throw Failure("{}: cannot make the folder: {}", folder.string(), error.message());
    return unused_name(folder / "take.wav");
}

}  // namespace

std::optional<Action> VoiceRecorder::action_for(const Keystroke& stroke) const {
    const std::optional<Action> action = bound_among(take_key_map(), stroke);
    if (!is_listening()) {
        const auto* const wish = action ? std::get_if<TakeAction>(&*action) : nullptr;
        if (wish && *wish == TakeAction::stop) return TakeAction::go_on;
        return wish && *wish != TakeAction::turn ? action : editor_->action_for(stroke);
    }
    const bool stops = stroke.key == "Space" || (stroke.control && stroke.key == "M");
    return stops ? TakeAction::stop : action;
}

void VoiceRecorder::perform(TakeAction action) {
    switch (action) {
        case TakeAction::start: return is_listening() ? stop() : ask_to_start();
        case TakeAction::stop: return stop();
        case TakeAction::turn: return turn();
        case TakeAction::close: return abandon();
        case TakeAction::listen:
            if (preview_->is_running()) return preview_->stop();
            stop();
            if (editor_->is_open()) preview_->play(VideoPreview::Extent::voice);
            return;
        case TakeAction::again:
            if (phase_ == Phase::closed) return;
            if (is_listening()) end_take();
            show(first_);
            return start();
        case TakeAction::go_on: break;
    }
    if (phase_ != Phase::taken) return;
    show(last_);
    const std::optional<deck::Spot> next = next_spot();
    if (!next) return close();
    show(*next);
    start();
}

void VoiceRecorder::ask_to_start() {
    if (!editor_->is_open()) editor_->perform(EditorAction::toggle);
    if (!editor_->is_open()) return;
    files_->with_a_file("Your takes are kept beside the deck, so save it first",
                        [this] { start(); });
}

void VoiceRecorder::start() {
    preview_->stop();
    phase_ = Phase::closed;
    if (!editor_->is_open()) return;
    first_ = live_->state().spot();
    if (open_deck().slides[first_.slide].card()) first_.step = 0;
    if (const std::string_view why = deck::obstacle_to_voice(open_deck(), first_); !why.empty())
        return notices_->say(std::string(why));
    notices_->attempt([&] {
        take_ = std::make_unique<Take>(*devices_, next_take_beside(files_->deck_path()), now_);
        take_->resume(start_ = now_ + countdown);
        turns_.clear();
        show(last_ = first_);
        notices_->drop_seen();
        phase_ = Phase::counting;
    });
}

void VoiceRecorder::advance(Time now) {
    now_ = now;
    if (!is_listening()) {
        if (!editor_->is_open()) phase_ = Phase::closed;
        return;
    }
    if (phase_ == Phase::counting && now >= start_) {
        phase_ = Phase::speaking;
        live_->apply(playback::command::Replay{});
    }
    if (const auto trouble = take_->advance(now)) return stop(trouble);
    if (elapsed() >= longest_take)
        stop(fmt::format("A take lasts at most {}", spelled(longest_take)));
}

std::optional<deck::Spot> VoiceRecorder::next_spot() const {
    const std::optional<deck::Spot> next = deck::next_shown(open_deck(), live_->state().spot());
    return next && open_deck().slides[next->slide].recording.empty() ? next : std::nullopt;
}

void VoiceRecorder::show(deck::Spot spot) {
    live_->show_in_editor(live_->state().deck()->deck, spot);
    words_ = words_at(open_deck(), spot);
    const std::optional<deck::Spot> next = next_spot();
    next_words_ = next ? std::optional(words_at(open_deck(), *next)) : std::nullopt;
}

void VoiceRecorder::turn() {
    if (phase_ != Phase::speaking || turns_.size() + 1 == deck::most_steps_in_clip) return;
    const std::optional<deck::Spot> next = next_spot();
    if (!next) return stop();
    if (elapsed() < (turns_.empty() ? Time{} : turns_.back()) + shortest_turn) return;
    turns_.push_back(elapsed());
    show(last_ = *next);
    live_->apply(playback::command::Replay{});
}

/// None if nothing was said.
std::optional<deck::VoiceClip> VoiceRecorder::clip_of(const Take& take) const {
    const std::vector<Stretch> voiced = take.envelope().voiced();
    if (voiced.empty()) return std::nullopt;
    const auto to_the_millisecond = [](Time time) {
        return std::chrono::floor<std::chrono::milliseconds>(time);
    };
    Stretch part{to_the_millisecond(voiced.front().start), to_the_millisecond(voiced.back().end)};
    // A step that was turned to after the last word has not been spoken.
    std::vector<Time> turns = turns_;
    std::erase_if(turns, [&](Time turn) { return turn >= part.end; });
    if (!turns.empty()) part.start = std::min(part.start, turns.front() - shortest_turn);
    return deck::VoiceClip{name_in(open_deck(), take.path()), part, take.evening_gain(),
                           turns.size() + 1, turns};
}

/// The file stays, unless it is silent. The deck is not changed.
std::optional<deck::VoiceClip> VoiceRecorder::end_take() {
    const fs::path file = take_->path();
    const bool is_empty = take_->envelope().is_silent();
    std::optional<deck::VoiceClip> clip;
    notices_->attempt([&] { clip = clip_of(*take_); });
    take_.reset();
    if (std::error_code ignored; is_empty) fs::remove(file, ignored);
    show(last_ = first_);
    return clip;
}

void VoiceRecorder::stop(const std::optional<std::string>& trouble) {
    if (!is_listening()) return;
    phase_ = phase_ == Phase::speaking ? Phase::taken : Phase::closed;
    const std::optional<deck::VoiceClip> clip = end_take();
    outcome_ = "Nothing was heard";
    if (clip) {
        for (std::size_t i = 1; i < clip->steps; ++i)
            last_ = deck::next_shown(open_deck(), last_).value();
        editor_->perform(deck::edit::SetVoice{*clip});
        outcome_ = fmt::format("Kept {:.1f} s over {}, trimmed and evened",
                               in_seconds(clip->part->length()), counted(clip->steps, "step"));
    }
    if (trouble) {
        notices_->post(
            {.lines = {"The take has stopped", *trouble,
                       clip ? "What was said until then is kept." : "The deck is as it was."},
             .error = true});
    } else if (!clip && phase_ == Phase::taken) {
        notices_->refuse("Nothing was heard, so the deck is as it was. Is the microphone muted?");
    }
}

void VoiceRecorder::abandon() {
    phase_ = Phase::closed;
    const std::optional<deck::VoiceClip> clip = is_listening() ? end_take() : std::nullopt;
    if (!clip) return;
    const playback::State& state = live_->state();
    notices_->post(
        {.lines = {"That take is not in the deck. It is kept as " + clip->file},
         .suggestions = {{"Use it",
                          {playback::command::GoToSlide{state.slide_index()},
                           playback::command::GoTo{state.index()}, deck::edit::SetVoice{*clip}}}}});
}

void VoiceRecorder::close() {
    const bool was_speaking = phase_ == Phase::speaking;
    stop();
    phase_ = Phase::closed;
    if (was_speaking && !notices_->current()) notices_->say("The take has ended. " + outcome_);
}

}  // namespace nimstep::session
