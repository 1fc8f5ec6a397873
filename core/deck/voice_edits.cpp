#include "core/deck/voice_edits.hpp"

#include <algorithm>

namespace nimstep::deck {
namespace {

VoiceClip clip_at(const Deck& deck, Spot spot) {
    return deck.slides.at(spot.slide).script(spot.step).audio;
}

void put_clip(Deck& deck, Spot spot, VoiceClip clip) {
    auto& scripts = deck.slides.at(spot.slide).scripts;
    scripts[spot.step].audio = std::move(clip);
    if (scripts[spot.step] == StepScript{}) scripts.erase(spot.step);
}

bool can_start_a_clip(const Deck& deck, Spot spot) {
    return obstacle_to_voice(deck, spot).empty() &&
           (!deck.slides[spot.slide].card() || spot.step == 0);
}

/// Ends before this step any clip that runs into it. Its rest becomes this step's, if it can.
void cut_before(Deck& deck, Spot spot) {
    const std::optional<ClipOver> over = clip_over(deck, spot);
    if (!over || over->steps_before == 0) return;
    VoiceClip first = clip_at(deck, over->start);
    VoiceClip rest = first;
    first.steps = over->steps_before;
    if (first.part && !first.turns.empty()) {
        const Time turn = first.turns.at(first.steps - 1);
        first.part->end = rest.part->start = turn;
        rest.steps -= first.steps;
        rest.turns.erase(rest.turns.begin(),
                         rest.turns.begin() + static_cast<std::ptrdiff_t>(first.steps));
        if (can_start_a_clip(deck, spot) && rest.part->length() > Time{})
            put_clip(deck, spot, rest);
    }
    first.turns.resize(std::min(first.turns.size(), first.steps - 1));
    put_clip(deck, over->start, first);
}

}  // namespace

std::optional<Spot> next_shown(const Deck& deck, Spot spot) {
    for (const trace::StepRange run : deck.slides.at(spot.slide).runs()) {
        if (spot.step < run.last) return Spot{spot.slide, std::max(run.first, spot.step + 1)};
    }
    if (spot.slide + 1 == deck.slides.size()) return std::nullopt;
    return Spot{spot.slide + 1, deck.slides[spot.slide + 1].runs().front().first};
}

std::optional<ClipOver> clip_over(const Deck& deck, Spot spot) {
    std::optional<Spot> start;
    for (std::size_t slide = 0; slide <= spot.slide; ++slide) {
        const Slide& each = deck.slides.at(slide);
        if (!each.recording.empty()) start.reset();
        for (const auto& [step, script] : each.scripts) {
            if (!script.audio.empty() && each.shows(step) &&
                (slide < spot.slide || step <= spot.step))
                start = Spot{slide, step};
        }
    }
    std::optional<Spot> heard = start;
    for (std::size_t before = 0; heard && before < clip_at(deck, start.value()).steps; ++before) {
        if (heard == spot) return ClipOver{start.value(), before};
        heard = next_shown(deck, *heard);
    }
    return std::nullopt;
}

std::string_view obstacle_to_voice(const Deck& deck, Spot spot) {
    const Slide& slide = deck.slides.at(spot.slide);
    if (!slide.recording.empty()) return "This slide is a recording, and has its own voice";
    if (slide.card()) return "";
    if (spot.step >= slide.whole().size())
        return "Start at the step before the question, and go on into it as you speak";
    return slide.shows(spot.step) ? "" : "This step is not in the slide; put it back first";
}

void set_voice(Deck& deck, Spot spot, const VoiceClip& clip) {
    if (deck.slides.at(spot.slide).card()) spot.step = 0;
    std::vector<Spot> covered{spot};
    std::optional<Spot> after = next_shown(deck, spot);
    for (; after && covered.size() < clip.steps; after = next_shown(deck, *after))
        covered.push_back(*after);
    if (after) cut_before(deck, *after);
    cut_before(deck, spot);
    for (const Spot each : covered) put_clip(deck, each, each == spot ? clip : VoiceClip());
}

}  // namespace nimstep::deck
