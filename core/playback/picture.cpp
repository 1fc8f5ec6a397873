#include "core/playback/picture.hpp"

#include "core/match/match_trace.hpp"
#include "core/match/match_view.hpp"
#include "core/playback/prompt.hpp"
#include "core/scene/layout.hpp"

namespace nimstep::playback {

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

Step step_shown(const State& state, const std::optional<games::Move>& pointed_at) {
    const Playing* const playing = state.playing();
    if (!playing)
        return state.is_asking() && !state.in_exercise() ? posed(state.step()) : state.step();
    const std::optional<games::Move> typed = drafted_move(*playing);
    Step step =
        match::match_step(playing->match, playing->moves,
                          {typed ? typed : pointed_at, playing->hint, state.prefs.columns_shown});
    step.place = state.step().place;
    return step;
}

}  // namespace

Step posed(Step step) {
    for (Panel& panel : step.panels) {
        auto* const stones = std::get_if<PilesPanel>(&panel);
        if (!stones) continue;
        for (Pile& pile : stones->piles) pile.target.reset();
    }
    return step;
}

scene::Scene picture(const State& state, const std::optional<games::Move>& pointed_at,
                     const text::Fonts& fonts) {
    return scene::layout(step_shown(state, pointed_at), state.view(), fonts,
                         prompt_of(state).shown);
}

}  // namespace nimstep::playback
