#include "core/scene/motion/choreography.hpp"

#include <utility>

#include "core/scene/motion/acts.hpp"
#include "core/scene/motion/scene_change.hpp"

namespace nimstep::scene {

std::vector<SceneTree> beat_pictures(const trace::Step& step, const View& view,
                                     const text::Fonts& fonts, const Prompt& prompt) {
    std::vector<SceneTree> pictures;
    trace::Step moment = step;
    for (const trace::Beat& beat : step.beats) {
        moment.panels = beat.panels;
        pictures.push_back(compose(moment, view, fonts, prompt));
    }
    pictures.push_back(compose(step, view, fonts, prompt));
    return pictures;
}

Transition step_transition(SceneTree from, const trace::Step& step, const View& view,
                           const text::Fonts& fonts, const Prompt& prompt) {
    std::vector<SceneTree> pictures = beat_pictures(step, view, fonts, prompt);
    std::vector<Leg> legs{change_of_scene(from, pictures.front(), step.new_example)};
    legs.front().length = step.lead_in;
    for (std::size_t i = 0; i < step.beats.size(); ++i) {
        const trace::Beat& beat = step.beats[i];
        legs.push_back(beat.pushed_off
                           ? change_of_scene(pictures[i], pictures[i + 1], true)
                           : play_beat(beat, pictures[i], pictures[i + 1], theme(view.theme)));
        legs.back().length = seconds_of(beat) * beat.stretch;
    }
    return {std::move(from), std::move(pictures.back()), std::move(legs)};
}

Transition plain_transition(SceneTree from, SceneTree to, bool unrelated) {
    Leg leg = change_of_scene(from, to, unrelated);
    return {std::move(from), std::move(to), {std::move(leg)}};
}

}  // namespace nimstep::scene
