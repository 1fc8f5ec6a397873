#include "app/session/sound/video_preview.hpp"

#include <algorithm>

#include "app/session/files/export_task.hpp"
#include "app/session/files/named_files.hpp"
#include "core/deck/voice_edits.hpp"

namespace nimstep::session {
using namespace std::chrono_literals;
using timeline::StepStart;
namespace {

SharedVideo video_of(const playback::Document& document, media::SoundStore& sounds,
                     const Progress& progress) {
    timeline::Media media = sounds.media(progress);
    media.read_recording = read_recording;
    Video video{timeline::lay_out_in_time(document, media)};
    if (video.timeline.has_sound()) video.sound.emplace(video.timeline, sounds, progress.stop);
    if (const deck::Deck& deck = document.deck; document.recording && !deck.audio.empty())
        video.track = sounds.get({deck.folder / deck.audio.file}, progress.stop);
    return std::make_shared<const Video>(std::move(video));
}

/// A room is to answer or to play there, which a video would do for it.
bool needs_the_room(const deck::Deck& deck, deck::Spot spot) {
    const deck::Slide& slide = deck.slides[spot.slide];
    return slide.mode != deck::Mode::watch ||
           (slide.question && spot.step == slide.question_steps()->last);
}

std::filesystem::path place_for_sounds() {
    std::error_code none;
    return std::filesystem::temp_directory_path(none) / "nimstep-sound";
}

}  // namespace

VideoPreview::VideoPreview(LivePlayback& live, Notices& notices,
                           const platform::AudioDevices& devices, media::SpeechProgram speech)
    : live_(&live),
      notices_(&notices),
      devices_(&devices),
      sounds_(std::make_shared<media::SoundStore>(place_for_sounds(), std::move(speech))) {}

bool VideoPreview::is_wanted() const {
    const playback::State& state = live_->state();
    return state.on_script() && state.deck()->deck->has_own_timing() && !live_->recorded() &&
           state.mode() == deck::Mode::watch && !state.is_asking() &&
           state.prefs.speed_percent == 100;
}

void VideoPreview::request(Wish wish) {
    live_->stop_replay();
    wish_ = wish;
    wished_at_ = live_->state().spot();
    // A file that it names may have changed. Whatever has not is not read again.
    prepare();
    take_result(100ms);
}

void VideoPreview::stop() {
    wish_.reset();
    live_->stop_replay();
}

void VideoPreview::prepare() {
    prepared_ = live_->state().deck()->deck;
    playback::Document document = live_->document();
    if (!document.recording)
        document = part_to_export(live_->state(), std::move(document), ExportRange::deck);
    task_.start([shown = std::move(document), sounds = sounds_](const Progress& progress) {
        return video_of(shown, *sounds, progress);
    });
}

void VideoPreview::advance(bool is_settled) {
    const playback::State& state = live_->state();
    const std::shared_ptr<const deck::Deck> deck = state.deck() ? state.deck()->deck : nullptr;
    if (std::exchange(openings_, live_->openings()) != live_->openings()) {
        wish_.reset();
        video_.reset();
        task_.cancel();
        prepared_.reset();
    }
    const bool is_recording = live_->recording() != nullptr;
    if (wish_ && !is_recording && (deck != prepared_ || state.spot() != wished_at_)) wish_.reset();
    if (!wish_ && (!deck || !deck->has_own_timing() || live_->recorded())) {
        video_.reset();
        task_.cancel();
        prepared_.reset();
    } else if (is_settled && !wish_ && (is_recording ? !prepared_ : deck != prepared_)) {
        prepare();
    }
    take_result({});
}

void VideoPreview::take_result(Time patience) {
    try {
        std::optional<SharedVideo> made = task_.finish(patience);
        if (!made) return;
        video_ = std::move(*made);
        last_fault_.clear();
        if (wish_) start(*std::exchange(wish_, std::nullopt));
    } catch (const std::exception& error) {
        video_.reset();
        const bool was_asked = std::exchange(wish_, std::nullopt).has_value();
        if (std::exchange(last_fault_, error.what()) != error.what() || was_asked)
            notices_->post(
                {.lines = {"This cannot be played as its video", error.what()}, .error = true});
    }
}

Stretch VideoPreview::stretch_for(Wish wish) const {
    const std::vector<StepStart>& steps = video_->timeline.steps;
    const Time length = video_->timeline.length();
    if (steps.empty()) return {wish.from < length ? wish.from : Time{}, length};

    const playback::State& state = live_->state();
    const deck::Deck& deck = *state.deck()->deck;
    const std::optional<deck::ClipOver> clip = deck::clip_over(deck, state.spot());
    const deck::Spot here = wish.extent == Extent::voice && clip ? clip->start : state.spot();
    auto first = std::ranges::find_if(steps, [&](const StepStart& each) {
        return std::pair(each.spot.slide, each.spot.step) >= std::pair(here.slide, here.step);
    });
    const bool starts_again = wish.extent == Extent::onwards && steps.end() - first <= 1 &&
                              deck.slides[here.slide].recording.empty();
    if (first == steps.end() || starts_again) first = steps.begin();

    const auto voiced =
        static_cast<std::ptrdiff_t>(deck.slides[here.slide].script(here.step).audio.steps);
    const auto end = std::find_if(first + 1, steps.end(), [&](const StepStart& each) {
        if (wish.extent == Extent::voice) return &each - &*first >= voiced;
        if (wish.extent == Extent::slide) return each.spot.slide != here.slide;
        return !state.is_editing() && needs_the_room(deck, each.spot);
    });
    return {first->time, end == steps.end() ? length : end->time};
}

void VideoPreview::start(Wish wish) {
    const Stretch played = stretch_for(wish);
    if (played.length() == Time{}) return;
    try {
        live_->replay(video_, played, wish.extent != Extent::voice).start_sound(*devices_);
    } catch (const Failure& error) {
        if (std::exchange(has_told_of_silence_, true))
            return notices_->say("There is no audio device");
        notices_->post({.lines = {"There is no audio device, so this plays without its sound",
                                  fmt::format("An export will still have it. The system said: {}",
                                              error.what())}});
    }
}

std::optional<Work> VideoPreview::work() const {
    if (!wish_) return std::nullopt;
    return Work{"Getting the sound ready", percentage(task_.fraction()), task_.fraction()};
}

}  // namespace nimstep::session
