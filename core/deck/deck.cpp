#include "core/deck/deck.hpp"

#include <utility>

namespace nimstep::deck {

using namespace trace;

OpenLesson Slide::shown() const {
    std::map<std::size_t, Prose> words;
    for (const auto& [index, script] : scripts) {
        if (script.say) words[index] = {{*script.say}};
    }
    return {study, study.trace().excerpt(steps.first, steps.size(), std::move(words))};
}

StepScript Slide::script(std::size_t index) const {
    const auto found = scripts.find(steps.first + index);
    return found == scripts.end() ? StepScript{} : found->second;
}

std::string Slide::title() const {
    return card ? card->heading : std::string(study.lesson().title);
}

Slide lesson_slide(const OpenLesson& study) { return {study, all_steps(study.trace())}; }

Slide card_slide(const CardPanel& card, const std::string& deck_title) {
    const Trace trace(deck_title == card.heading ? "" : deck_title,
                      {{"card", "", {still("card", {.panels = {card}})}}});
    // The controls still want a lesson to fall back on.
    return {.study = OpenLesson(OpenLesson(lessons::lesson_named("nim")), trace), .card = card};
}

void Deck::impose(const Settings& imposed) {
    settings = imposed.over(settings);
    for (Slide& scene : slides) {
        scene.settings = imposed.over(scene.settings);
        for (auto& [index, script] : scene.scripts) script.pace = imposed.over(script.pace);
    }
    if (!recording) return;
    for (Cue& cue : recording->cues) {
        if (auto* const set = std::get_if<playback::command::SetView>(&cue.command))
            set->view = imposed.over(set->view);
    }
}

Pace Deck::pace(std::size_t scene, std::size_t index, const Step& step) const {
    const Slide& part = slides.at(scene);
    const Settings set = part.script(index).pace.over(part.settings).over(settings);
    const Pace usual = usual_pace(step);
    return {set.move.value_or(usual.move), set.hold.value_or(usual.hold)};
}

}  // namespace nimstep::deck
