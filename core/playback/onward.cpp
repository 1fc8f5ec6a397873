// The buttons that lead into the lessons, and on from the end of each.

#include "core/base/wording.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/match/match_trace.hpp"
#include "core/playback/prompt.hpp"

namespace nimstep::playback {
using namespace command;
using deck::Mode, deck::OpenLesson, trace::Role;

namespace {

void add_first_lesson(StagePrompt& prompt) {
    prompt.add_numbered("New to binary? Start here",
                        StartLesson{OpenLesson(lessons::catalog().front()), Mode::predict},
                        Role::focus);
}

void add_next_lesson(StagePrompt& prompt, const State& state, Mode mode, Role role) {
    if (const lessons::Lesson* const next = lessons::lesson_after(state.lesson()))
        prompt.add_numbered(fmt::format("Next: {}", next->title),
                            StartLesson{OpenLesson(*next), mode}, role);
}

void add_offered_position(StagePrompt& prompt, const State& state) {
    const std::optional<trace::Offer> offer = state.step().offer;
    if (!offer) return;
    prompt.add_numbered(
        state.lesson().takes == lessons::Takes::nodes ? "Try another graph"
                                                      : "Try " + with_commas(offer->position),
        Open{OpenLesson(state.lesson(), Piles(offer->position), games::read_rules(offer->rules))});
}

/// Another position, which the user can win. More than three piles are too many for a head.
OpenLesson new_position(const State& state) {
    constexpr int most_draws = 40;
    games::Random random(state.seed);
    const std::vector<games::Rule> rules = state.open_lesson().game()->rules();
    const auto outcome =
        state.prefs.players.computer_first ? games::Outcome::lost : games::Outcome::won;
    Piles piles;
    for (int draw = 0; draw < most_draws; ++draw) {
        piles = state.lesson().random_piles(random, outcome, rules);
        if ((piles.size() <= std::max<std::size_t>(3, rules.size()) ||
             state.lesson().kind.tells_position_after) &&
            piles != state.open_lesson().piles())
            break;
    }
    return {state.lesson(), piles, rules};
}

void add_new_position(StagePrompt& prompt, const State& state, std::string label, bool columns,
                      Role role) {
    prompt.add_numbered(
        std::move(label),
        StartLesson{.lesson = new_position(state), .mode = Mode::play, .columns = columns}, role);
}

void add_ways_to_learn(StagePrompt& prompt, const State& state) {
    if (!state.is_on_its_own()) return;
    prompt.add_numbered("See why", StartLesson{state.open_lesson()});
    if (state.is_newcomer) return add_first_lesson(prompt);
    add_new_position(prompt, state, "New position", state.prefs.columns_shown, Role::plain);
}

void add_ways_on_from_loss(StagePrompt& prompt, const State& state, bool slipped) {
    const match::Players& players = state.playing()->match.players();
    if (!slipped) {
        prompt.add_numbered(players.computer_first ? "Go first yourself" : "Let the computer start",
                            SetOpponent{players.opponent, !players.computer_first}, Role::focus);
    }
    add_ways_to_learn(prompt, state);
}

}  // namespace

void add_ways_in(StagePrompt& prompt, const State& state) {
    const bool on_the_walkthrough = &state.lesson() == &OpenLesson().lesson();
    if (!state.is_newcomer || !state.is_on_its_own() || state.predicting() || !on_the_walkthrough)
        return;
    add_first_lesson(prompt);
    // With the columns hidden, so that there is something to find out.
    const OpenLesson same_piles(lessons::lesson_named("columns"), state.open_lesson().piles());
    prompt.add_numbered("Play first",
                        StartLesson{.lesson = same_piles, .mode = Mode::play, .columns = false});
}

void add_ways_on_from_lesson(StagePrompt& prompt, const State& state) {
    if (state.awaits_review()) prompt.add_numbered("Review the quiz", Review{}, Role::focus);
    if (!state.is_on_its_own()) return;
    if (!state.awaits_review()) {
        prompt.add_numbered(state.is_reviewing() ? "Quiz again" : "Take its quiz",
                            StartLesson{state.open_lesson(), Mode::predict});
    }
    if (state.lesson().takes_position() && !state.open_lesson().game()->is_over())
        prompt.add_numbered("Play a match", StartLesson{state.open_lesson(), Mode::play});
    add_next_lesson(prompt, state, state.mode(), state.awaits_review() ? Role::plain : Role::focus);
    add_offered_position(prompt, state);
}

void add_ways_on_from_match(StagePrompt& prompt, const State& state) {
    const match::Match& game = state.playing()->match;
    const std::optional<std::size_t> slip = match::first_slip(game);
    const bool lost = game.is_computers(game.winner());
    if (slip && (lost || game.players().opponent == games::Opponent::person))
        prompt.add_numbered("Show where the win was lost", GoTo{*slip + 1});
    if (game.length() == 0) return;
    if (lost) return add_ways_on_from_loss(prompt, state, slip.has_value());
    if (!state.is_on_its_own()) return;
    const std::string aid = game.view_after(0)->words().aid;
    const bool had_help = !aid.empty() && state.prefs.columns_shown &&
                          game.players().opponent != games::Opponent::person;
    add_new_position(prompt, state, had_help ? "Now without the " + aid : "New position",
                     state.prefs.columns_shown && !had_help, Role::focus);
    add_next_lesson(prompt, state, Mode::watch, Role::plain);
}

void add_ways_on_from_slip(StagePrompt& prompt, const State& state) {
    prompt.add_numbered("Show the winning move", ShowWinningMove{}, Role::focus);
    add_ways_to_learn(prompt, state);
}

}  // namespace nimstep::playback
