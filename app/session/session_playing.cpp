// Playing what is open with its sound, and the tools that work on that.

#include "app/session/session.hpp"

namespace nimstep::session {
using namespace playback;

void Session::adjust(Adjust which) {
    which == Adjust::autoplay ? run_or_pause() : send(command_for(which, state()));
}

void Session::run_or_pause() {
    if (preview_.is_running()) return preview_.stop();
    if (state().autoplay || !preview_.is_wanted()) {
        const bool has_sound =
            state().on_script() && state().deck()->deck->has_own_timing() && !live_.recorded();
        if (has_sound && !state().autoplay && state().prefs.speed_percent != 100)
            say("Its sound is played only at 1×");
        return send(command_for(Adjust::autoplay, state()));
    }
    live_.recording() ? preview_.play_recording({}) : preview_.play(VideoPreview::Extent::onwards);
}

void Session::follow_replay() {
    if (live_.take_loss_of_sound())
        notices_.refuse("The audio device has gone away, so the rest plays without sound");
    // It stops short of a slide in which the room takes part, and that is where to go on.
    if (!live_.take_ending() || live_.recording() || editor_.is_open() || !state().at_end() ||
        state().is_finished())
        return;
    if (state().deck()->deck->slides[state().slide_index() + 1].mode != deck::Mode::watch)
        send(command::Forward{});
}

/// As a video on a slide would.
void Session::play_recording_on_arrival(const Command& command, std::size_t slide_before) {
    const deck::Slide* const slide = state().on_script();
    if (is<command::Forward>(command) && state().slide_index() != slide_before && slide &&
        !slide->recording.empty() && !live_.recording())
        preview_.play(VideoPreview::Extent::slide);
}

/// A recording keeps its slides, so to edit one is to cut it.
void Session::use_editor(EditorAction wish) {
    if (wish != EditorAction::toggle || !live_.recording() || live_.recorded())
        return editor_.perform(wish);
    if (cutter_.is_open()) return cutter_.close();
    presenter_.stop_presenting();
    cutter_.open();
}

}  // namespace nimstep::session
