#include <utility>

#include "app/cli/choices.hpp"
#include "app/cli/commands.hpp"
#include "app/platform/console.hpp"
#include "app/platform/desktop.hpp"
#include "app/ui/window.hpp"
#include "core/timeline/deck_steps.hpp"

namespace nimstep::cli {
namespace {

float read_scale(std::string_view text) {
    if (const auto scale = read_real(text); scale && *scale >= 0.75 && *scale <= 4)
        return static_cast<float>(*scale);
    throw BadInput("{} is no scale; give a number from 0.75 to 4, as in 1.5", in_quotes(text));
}

/// Whether the window can open. If not, and the steps may come as text instead, it says so.
bool wants_window(const Request& request, std::string_view subject) {
    if (platform::has_display()) return true;
    if (request.command_named) {
        throw Failure(
            "there is no display to open a window on; "
            "`nimstep trace` and `nimstep export` work without one");
    }
    platform::tell(
        fmt::format("there is no display, so here are the steps as text; "
                    "for a video, run `nimstep export {} -o video.mp4`",
                    subject));
    return false;
}

void open_lesson(const Request& request, std::optional<float> scale) {
    const scene::View view = chosen_view(request);
    ChosenInput chosen = chosen_input(request);
    const bool offers_cases = !chosen.piles && platform::has_display();
    if (offers_cases) chosen.piles = Piles(chosen.cases->position(0));
    playback::State state{.prefs = {view},
                          .source = deck::OpenLesson(chosen.lesson, chosen.game())};
    if (const auto steps = chosen_steps(request, state.trace()))
        playback::apply(state, playback::command::GoTo{steps->first});
    if (wants_window(request, state.lesson().name))
        return ui::run_window(
            {.state = std::move(state),
             .scale = scale,
             .settings = chosen_settings(request),
             .cases = chosen.cases,
             .offers_cases = offers_cases,
             .is_unasked = request.words.empty() && !request.input && !request.step,
             .speech = chosen_speech(request)});
    print_steps(state.trace(), {state.index(), state.trace().size() - 1}, view);
}

void print_deck(const deck::Deck& deck, std::size_t skipped) {
    for (std::size_t index = 0; index < deck.slides.size(); ++index) {
        const deck::Slide& slide = deck.slides[index];
        const std::size_t size = slide.size();
        if (skipped < size) {
            print_steps(*deck.shown(index), {skipped, size - 1}, deck.view_of(index));
        }
        skipped -= std::min(skipped, size);
    }
}

/// A deck of one lesson keeps the lesson's numbers, so a step may lie outside its slide.
void go_to_chosen_step(playback::State& state, const Request& request,
                       const playback::Document& document) {
    if (!request.step) return;
    if (!timeline::is_one_lesson(document))
        return timeline::go_to_step(state, chosen_steps(request, document)->first);
    const deck::OpenLesson lesson = state.open_lesson();
    const std::size_t step = chosen_steps(request, lesson.trace())->first;
    const std::optional<std::size_t> shown = state.source_trace()->if_shown(step);
    if (!shown) playback::apply(state, playback::command::Open{lesson});
    playback::apply(state, playback::command::GoTo{shown.value_or(step)});
}

void open_deck(const Request& request, std::optional<float> scale) {
    // A window must not stall at a slide, in front of a class.
    const storage::DeckOptions reading{.work = games::Work::at_once,
                                       .mendable = platform::has_display()};
    // The window may save the deck, so there the options stay out of it.
    auto [document, notes] =
        reading.mendable ? named_deck(request, reading) : chosen_document(request, reading);
    if (document.recording && request.step)
        throw BadInput("--step: a recording opens at its start; leave the option out");
    for (const std::string& note : notes) platform::tell(note);
    if (!reading.mendable) {
        const auto steps = chosen_steps(request, document);
        if (!wants_window(request, "DECK.toml"))
            return print_deck(document.deck, steps ? steps->first : 0);
    }
    if (document.recording) document.impose(chosen_settings(request));
    playback::State state = playback::opening_state(document);
    if (!document.recording) state.prefs.imposed = chosen_settings(request);
    go_to_chosen_step(state, request, document);
    ui::run_window({.state = std::move(state),
                    .recording = document.recording,
                    .deck_file = request.words.front(),
                    .scale = scale,
                    .notes = notes,
                    .speech = chosen_speech(request)});
}

}  // namespace

void run_open(const Request& request) {
    const auto scale = read_option("--scale", request.scale, read_scale);
    names_deck(request) ? open_deck(request, scale) : open_lesson(request, scale);
}

}  // namespace nimstep::cli
