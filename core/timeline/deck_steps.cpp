#include "core/timeline/deck_steps.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/timeline/timeline.hpp"
#include "core/trace/step_names.hpp"

namespace nimstep::timeline {

using namespace deck;
using namespace playback;
using namespace trace;

namespace {

std::size_t find_id(const Deck& deck, std::string_view id) {
    if (deck.recording)
        throw BadInput("a recording's steps have no ids; give a number for {}", in_quotes(id));
    std::vector<std::string> known;
    std::vector<std::string> numbers;
    std::size_t found = 0;
    std::size_t before = 0;
    for (const Slide& scene : deck.slides) {
        const Trace& trace = scene.study.trace();
        if (const auto index = trace.find(id); index && scene.steps.contains(*index)) {
            found = before + *index - scene.steps.first;
            numbers.push_back(std::to_string(found + 1));
        }
        for (std::string& sample : trace.sample_ids()) {
            if (scene.steps.contains(trace.find(sample).value_or(trace.size())))
                known.push_back(std::move(sample));
        }
        before += scene.steps.size();
    }
    if (numbers.empty()) throw BadInput("{}", unknown_name("step", id, known));
    if (numbers.size() > 1) {
        throw BadInput("{} scenes have a step {}; give its number in the deck, {}", numbers.size(),
                       in_quotes(id), listed(numbers, "or"));
    }
    return found;
}

}  // namespace

std::vector<Time> stops(const Recording& recording) {
    std::vector<Time> times;
    for (const Cue& cue : recording.cues) {
        const bool passing = std::holds_alternative<command::PointAt>(cue.command) ||
                             std::holds_alternative<command::ShowKey>(cue.command);
        if (cue.time > Time{} && !passing) times.push_back(cue.time - Time{1});
    }
    times.push_back(recording.length);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    return times;
}

std::size_t step_count(const Deck& deck) {
    if (deck.recording) return stops(*deck.recording).size();
    std::size_t count = 0;
    for (const Slide& scene : deck.slides) count += scene.steps.size();
    return count;
}

std::size_t find_step(const Deck& deck, std::string_view name) {
    return read_step(name, step_count(deck), std::bind_front(find_id, std::cref(deck)));
}

StepRange find_steps(const Deck& deck, std::string_view range) {
    return read_steps(range, step_count(deck), std::bind_front(find_id, std::cref(deck)));
}

Deck excerpt(Deck deck, StepRange steps) {
    if (deck.recording) throw BadInput("a recording is played whole; steps are for its pictures");
    if (steps.first > 0 && !deck.audio.empty()) {
        throw BadInput("the track {} starts with the deck, so start from the first step",
                       in_quotes(deck.audio));
    }
    std::size_t start = 0;
    for (Slide& scene : std::exchange(deck.slides, {})) {
        const std::size_t end = start + scene.steps.size();
        if (steps.first < end && start <= steps.last) {
            scene.steps.first += std::max(steps.first, start) - start;
            scene.steps.last -= end - std::min(steps.last + 1, end);
            deck.slides.push_back(std::move(scene));
        }
        start = end;
    }
    return deck;
}

void go_to_step(State& state, std::size_t index) {
    const std::vector<Slide>& slides = state.deck->slides;
    std::size_t scene = 0;
    while (index >= slides.at(scene).steps.size()) index -= slides[scene++].steps.size();
    apply(state, command::GoToSlide{scene});
    apply(state, command::GoTo{index});
}

void watch_steps(Deck deck, StepRange steps,
                 const std::function<void(std::size_t index, const State&)>& visit) {
    for (Slide& scene : deck.slides) scene.mode = Mode::watch;
    State state = opening_state(std::move(deck));
    for (std::size_t index = steps.first; index <= steps.last; ++index) {
        go_to_step(state, index);
        visit(index, state);
    }
}

}  // namespace nimstep::timeline
