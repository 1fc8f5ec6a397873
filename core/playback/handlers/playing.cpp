// Playing a match.

#include <algorithm>

#include "core/lessons/shared/bundling.hpp"
#include "core/match/match_trace.hpp"
#include "core/playback/handlers/handlers.hpp"

namespace nimstep::playback::handlers {
using namespace match;
using namespace trace;

namespace {

Playing playing_of(const Match& match, bool helped) {
    return {.match = match,
            .trace = std::make_shared<const Trace>(match_trace(match)),
            .helped = helped};
}

void give_hint(State& state, int stage) {
    auto& playing = std::get<Playing>(state.activity);
    playing.helped = true;
    playing.hint = stage;
    state.hand = {};
    state.remark = hint_words(playing.match, playing.moves, stage);
    if (playing.match.view_after(playing.moves)->words().hints_need_columns &&
        playing.match.solution_after(playing.moves).move)
        state.prefs.columns_shown = true;
}

}  // namespace

void start_match(State& state, games::SharedGame start) {
    state.activity =
        playing_of(Match(std::move(start), state.lesson().kind.view, state.prefs.players),
                   state.prefs.columns_shown);
    move_to(state, 0);
}

games::Move move_given(const State& state) {
    if (const auto move = state.move_in_hand(); move && state.draft().empty()) return *move;
    return state.playing()
        ->match.view_after(state.index())
        ->read_move(typed_numbers(state.draft()));
}

void handle(State& state, const command::Play& play) {
    const std::size_t moves = state.index();
    if (!state.playing() || !state.playing()->match.allows(moves, play.move)) return;
    Match longer = state.playing()->match;
    longer.play(moves, play.move);
    std::string typed_ahead = longer.is_computers(moves) ? state.draft() : "";
    state.activity = playing_of(longer, state.playing()->helped);
    move_to(state, moves + 1);
    handle(state, command::Type{std::move(typed_ahead)});
    state.inks.erase(state.ink_key());
}

void handle(State& state, command::SetOpponent set) {
    state.prefs.players = {set.opponent, set.computer_first};
    if (state.playing()) handle(state, command::Retry{});
}

void handle(State& state, command::Hint) {
    if (!state.is_users_turn()) return;
    auto& playing = std::get<Playing>(state.activity);
    if (state.move_in_hand()) {
        playing.helped = true;
        state.remark = lessons::next_in_the_move(std::get<BundlesPanel>(*state.hand.current()));
        return;
    }
    give_hint(state, std::min(playing.hint + 1, last_hint));
}

void handle(State& state, command::ShowWinningMove) {
    if (!state.playing() || !looks_back_on_a_slip(state.playing()->match, state.index())) return;
    handle(state, command::GoTo{state.index() - 1});
    if (!state.is_users_turn()) return;
    give_hint(state, last_hint);
    const auto move = move_to_show(state.playing()->match, state.index());
    if (auto set_out = work_among(state.posed_step(move).panels))
        state.hand.add(std::move(*set_out));
}

void handle(State& state, command::ShowColumns show) {
    state.prefs.columns_shown = show.on;
    if (auto* const playing = std::get_if<Playing>(&state.activity)) {
        playing->helped |= show.on && !playing->match.is_over_after(playing->match.length());
        state.hand = {};
    }
}

void handle(State& state, command::HideMovesAhead) {
    if (auto* const playing = std::get_if<Playing>(&state.activity))
        playing->hides_moves_ahead = true;
}

}  // namespace nimstep::playback::handlers
