#include "core/playback/picture.hpp"

#include "core/match/match_trace.hpp"
#include "core/playback/prompt.hpp"
#include "core/scene/motion/choreography.hpp"
#include "core/scene/stage/page_stage.hpp"

namespace nimstep::playback {
using namespace command;
using namespace trace;

namespace {

std::optional<games::Move> drafted_move(const Playing& playing) {
    if (playing.draft.empty()) return std::nullopt;
    try {
        return playing.match.view_after(playing.moves)
            ->read_move(match::typed_numbers(playing.draft));
    } catch (const BadInput&) {
        return std::nullopt;  // It is still being typed.
    }
}

/// The page of columns follows the cursor.
void keep_in_view(std::vector<Panel>& panels, Slot cursor) {
    for (Panel& panel : panels) {
        auto* const bundles = std::get_if<BundlesPanel>(&panel);
        if (bundles && !bundles->lit && !cursor.is_tray()) bundles->focus_bit = cursor.column;
    }
}

Step step_shown(const State& state, const std::optional<games::Move>& pointed_at) {
    const auto typed = state.playing() ? drafted_move(*state.playing()) : std::nullopt;
    Step step = state.posed_step(typed ? typed : pointed_at);
    if (state.term) return step;
    if (const Workpiece* const work = state.hand.current(); work && !typed) {
        show_work(step.panels, *work);
        step.beats.clear();
    }
    if (state.hand.cursor) keep_in_view(step.panels, *state.hand.cursor);
    return step;
}

Shown without_words(const Shown& shown, scene::CanvasShape shape) {
    Shown drawn{scene::page_step(shown.step, shape), scene::page_view(shown.view, shape)};
    if (!drawn.step.panel<CardPanel>()) drawn.step.poll.reset();
    if (shape == scene::CanvasShape::wide)
        drawn.prompt = {shown.prompt.status, shown.prompt.status_is_button};
    return drawn;
}

}  // namespace

scene::SceneTree Shown::picture(const text::Fonts& fonts) const {
    if (page_shape) return without_words(*this, *page_shape).picture(fonts);
    return scene::compose(step, view, fonts, prompt);
}

scene::Transition Shown::motion_from(scene::SceneTree start, const text::Fonts& fonts) const {
    if (page_shape) return without_words(*this, *page_shape).motion_from(std::move(start), fonts);
    return scene::step_transition(std::move(start), step, view, fonts, prompt);
}

Shown shown_in(const State& state, const std::optional<games::Move>& pointed_at) {
    Shown shown{step_shown(state, pointed_at), state.view(), prompt_of(state).shown,
                state.prefs.page_shape};
    // Whoever asks what a word means has no use for code yet.
    if (state.term) shown.view.hidden.set(scene::StagePart::listing, true);
    if (pointed_at && state.playing() && state.remark.empty() && state.draft().empty())
        shown.prompt.remark = {
            {state.playing()->match.view_after(state.index())->wording(*pointed_at).order}};
    return shown;
}

scene::Transition motion_into(const State& state, const text::Fonts& fonts) {
    const Shown shown = shown_in(state);
    State earlier = state;
    apply(earlier, Back{});
    Shown start = shown_in(earlier);
    const bool is_first = state.index() == 0 && state.slide_index() == 0;
    if (is_first && !shown.step.beats.empty()) start.step.panels = shown.step.beats.front().panels;
    return shown.motion_from(start.picture(fonts), fonts);
}

}  // namespace nimstep::playback
