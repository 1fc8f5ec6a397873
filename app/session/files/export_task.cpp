#include "app/session/files/export_task.hpp"

#include "app/gl/context.hpp"

namespace nimstep::session {
using namespace playback;
using namespace std::chrono_literals;
namespace {

deck::Slide slide_to_export(const State& state, ExportRange range, std::string_view typed) {
    deck::Slide slide =
        state.playing() ? deck::lesson_slide(state.open_lesson().with_trace(state.playing()->trace))
                        : slide_of(state);
    slide.settings = deck::settings_of(state.view()).over(slide.settings);
    if (const deck::Slide* const own = state.on_script()) {
        slide.heading = own->heading;
        slide.chapter = state.deck()->deck->chapter_of(state.slide_index());
    }
    trace::StepRange steps = trace::all_steps(state.trace());
    if (range == ExportRange::step) steps = {state.index(), state.index()};
    if (range == ExportRange::typed) steps = trace::find_steps(state.trace(), typed);
    slide.narrow(steps);
    return slide;
}

}  // namespace

Document part_to_export(const State& state, Document whole, ExportRange range,
                        std::string_view typed) {
    if (range == ExportRange::deck) {
        whole.impose(state.prefs.imposed);
        if (state.deck() && !whole.recording)
            whole.impose(
                {.theme = state.deck()->chosen.theme, .language = state.deck()->chosen.language});
        whole.deck.settings = whole.deck.settings.over(deck::settings_of(state.prefs.view));
        return whole;
    }
    whole.deck.slides = {slide_to_export(state, range, typed)};
    whole.deck.audio = {};
    return {std::move(whole.deck)};
}

ExportTask::ExportTask(exporting::ExportJob job, Time now) : output_(job.output), began_(now) {
    platform::OffscreenContext::reserve(gl::wants_debug_output());
    task_.start([wanted = std::move(job)](const Progress& progress) {
        return exporting::run_job(wanted, progress);
    });
}

std::optional<Notice> ExportTask::outcome() {
    if (platform::is_interrupt_pending()) cancel();
    try {
        auto lines = task_.finish(Time::zero());
        if (!lines) return std::nullopt;
        lines->insert(lines->begin(), "Exported " + output_.string());
        return Notice{.lines = std::move(*lines)};
    } catch (const Cancelled&) {
        return Notice{.lines = {"The export was cancelled, and no file was changed"}};
    } catch (const std::exception& error) {
        return Notice{.lines = {"The export failed", error.what()}, .error = true};
    }
}

Work ExportTask::work(Time now) const {
    return {"Exporting " + output_.filename().string(), standing(now), task_.fraction()};
}

std::string ExportTask::standing(Time now) const {
    if (task_.is_stopping()) return "Cancelling…";
    const double done = task_.fraction();
    std::string percent = percentage(done);
    // The first moments are no guide to the rest.
    if (done < 0.01 || now - began_ < 1s) return percent;
    const Time left = std::chrono::ceil<std::chrono::seconds>((now - began_) * (1 - done) / done);
    return fmt::format("{}, about {} left", percent, spelled(left));
}

}  // namespace nimstep::session
