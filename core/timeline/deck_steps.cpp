#include "core/timeline/deck_steps.hpp"

#include <algorithm>
#include <utility>

#include "core/playback/cuts.hpp"
#include "core/timeline/timeline_player.hpp"

namespace nimstep::timeline {
using namespace deck;
using namespace playback;
using namespace trace;
namespace {

std::size_t find_id(const Document& document, std::string_view id) {
    if (document.recording)
        throw BadInput("a recording's steps have no ids; give a number for {}", in_quotes(id));
    std::vector<std::string> known;
    std::vector<std::string> numbers;
    std::size_t found = 0;
    std::size_t before = 0;
    for (std::size_t slide = 0; slide < document.deck.slides.size(); ++slide) {
        const SharedTrace trace = document.deck.shown(slide);
        if (const auto index = trace->find(id)) {
            found = before + *index;
            numbers.push_back(std::to_string(found + 1));
        }
        for (std::string& sample : trace->sample_ids()) {
            if (trace->find(sample)) known.push_back(std::move(sample));
        }
        before += trace->size();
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
        if (cue.time > Time{} && !is_passing(cue.command)) times.push_back(cue.time - Time{1});
    }
    times.push_back(recording.length);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    return times;
}

std::size_t step_count(const Document& document) {
    if (document.recording) return stops(with_cuts_made(*document.recording)).size();
    std::size_t count = 0;
    for (const Slide& slide : document.deck.slides) count += slide.size();
    return count;
}

std::size_t find_step(const Document& document, std::string_view name) {
    return read_step(name, step_count(document), std::bind_front(find_id, std::cref(document)));
}

StepRange find_steps(const Document& document, std::string_view range) {
    return read_steps(range, step_count(document), std::bind_front(find_id, std::cref(document)));
}

Document excerpt(Document document, StepRange steps) {
    Deck& deck = document.deck;
    if (document.recording)
        throw BadInput("a recording is played whole; steps are for its pictures");
    if (steps.first > 0 && !deck.audio.empty()) {
        throw BadInput("the track {} starts with the deck, so start from the first step",
                       in_quotes(deck.audio.file));
    }
    std::size_t start = 0;
    std::string chapter;
    for (Slide& slide : std::exchange(deck.slides, {})) {
        const std::size_t end = start + slide.size();
        if (!slide.chapter.empty()) chapter = slide.chapter;
        if (steps.first < end && start <= steps.last) {
            slide.narrow(
                {std::max(steps.first, start) - start, std::min(steps.last + 1, end) - start - 1});
            if (deck.slides.empty()) slide.chapter = chapter;
            deck.slides.push_back(std::move(slide));
        }
        start = end;
    }
    return document;
}

void go_to_step(State& state, std::size_t index) {
    const std::vector<Slide>& slides = state.deck()->deck->slides;
    std::size_t slide = 0;
    while (index >= slides.at(slide).size()) index -= slides[slide++].size();
    apply(state, command::GoToSlide{slide});
    apply(state, command::GoTo{index});
}

void watch_steps(Deck deck, StepRange steps,
                 const std::function<void(std::size_t index, const State&)>& visit) {
    for (Slide& slide : deck.slides) slide.mode = Mode::watch;
    State state = opening_state({std::move(deck)});
    for (std::size_t index = steps.first; index <= steps.last; ++index) {
        go_to_step(state, index);
        visit(index, state);
    }
}

}  // namespace nimstep::timeline
