#include "core/playback/state.hpp"

#include "core/playback/handlers.hpp"

namespace nimstep::playback {

std::optional<trace::Question> State::question() const {
    return quiz.asking ? trace().at(index + 1).question : std::nullopt;
}

games::SharedGame State::game() const {
    if (contest) return contest->match.after(index);
    const auto shown = study.game()->with_piles(step().piles.value_or(study.piles()));
    return shown ? shown : study.game();
}

deck::Pace State::pace() const {
    return on_script && !contest ? deck->pace(scene, index, step()) : deck::usual_pace(step());
}

bool State::is_users_turn() const {
    return contest && !contest->match.is_computers(index) && !contest->match.is_over_after(index);
}

bool State::is_computers_turn() const {
    // It keeps still while the user looks back through the match.
    return contest && at_end() && contest->match.is_computers(index) &&
           !contest->match.is_over_after(index);
}

void apply(State& state, const Command& command) {
    std::visit([&](const auto& kind) { handlers::handle(state, kind); }, command);
    handlers::keep_exercise_fair(state);
    if (state.is_finished()) state.autoplay = false;
}

}  // namespace nimstep::playback
