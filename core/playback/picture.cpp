#include "core/playback/picture.hpp"

#include "core/input/number.hpp"
#include "core/match/match_trace.hpp"
#include "core/scene/motion/choreography.hpp"

namespace nimstep::playback {
using namespace command;
using namespace trace;

using scene::Control;

namespace {

/// More would not fit in a row, so wider numbers are typed.
constexpr int most_bits_to_set = 8;

void add(StagePrompt& prompt, Control control, Command command) {
    prompt.buttons.emplace(control.label, std::move(command));
    prompt.shown.controls.push_back(std::move(control));
}

template <typename Kind>
void add_button(StagePrompt& prompt, std::string label, Kind command) {
    Control control{.label = std::move(label)};
    if constexpr (requires { Kind::key; }) control.value = Kind::key;
    add(prompt, std::move(control), command);
}

void add_field(StagePrompt& prompt, std::string label, const std::string& draft) {
    prompt.shown.controls.push_back(
        {Control::Kind::field, std::move(label), draft + "_", Role::focus});
}

void make_status_a_button(StagePrompt& prompt, Command command) {
    prompt.shown.status_is_button = true;
    prompt.buttons.emplace(scene::status_button, std::move(command));
}

/// The number that has been typed so far, or 0.
Count drafted_number(const std::string& draft) {
    try {
        return draft.empty() ? 0 : input::parse_count(draft);
    } catch (const BadInput&) {
        return 0;  // It is still being typed.
    }
}

std::string invitation(const Question& question, const Step& shown) {
    if (question.form == AnswerForm::pile && shown.panel<BoardPanel>())
        return "Click a number, or type its place";
    switch (question.form) {
        case AnswerForm::pile: return "Click a pile, or type its number";
        case AnswerForm::column: return "Click a column, or type what it is worth";
        case AnswerForm::bits: return question.width <= most_bits_to_set ? "or type" : "Type it";
        default: return "Type it";
    }
}

void add_answers(StagePrompt& prompt, const State& state, const Question& question) {
    const Count drafted = drafted_number(state.draft());
    for (std::size_t i = 0; i < question.choices.size(); ++i) {
        const Role role = drafted == i + 1 ? Role::focus : Role::plain;
        add(prompt, {Control::Kind::button, question.choices[i], std::to_string(i + 1), role},
            Answer{i});
    }
    if (question.form == AnswerForm::bits && question.width <= most_bits_to_set) {
        for (int bit = question.width - 1; bit >= 0; --bit) {
            const bool on = has_bit(drafted, bit);
            add(prompt,
                {Control::Kind::bit, column_name(bit), on ? "1" : "0",
                 on ? Role::focus : Role::plain},
                Type{std::to_string(drafted ^ weight(bit))});
        }
    }
    const bool typed = question.form != AnswerForm::choice;
    if (typed) add_field(prompt, invitation(question, state.step()), state.draft());
    if (typed || !state.draft().empty()) add_button(prompt, "Check", Submit{});
    add_button(prompt, "Skip", Skip{});
}

void add_quiz(StagePrompt& prompt, const State& state, const Quiz& quiz) {
    prompt.shown.status = quiz.score(state.at_end());
    if (const auto question = state.question()) {
        prompt.shown.ask = question->ask;
        add_answers(prompt, state, *question);
    } else if (state.at_end() && !quiz.marks.empty()) {
        make_status_a_button(prompt, Retry{});
    }
}

void add_exercise(StagePrompt& prompt, const State& state, const PracticeRun& run) {
    const practice::Tally& today = run.tutor.today();
    prompt.shown.status = say("Practice, level {} · [focus:{} of {}] right", run.task.drill->level,
                              today.right, today.asked);
    prompt.shown.ask = state.step().narration;
    const auto question = state.question();
    if (question) {
        add_answers(prompt, state, *question);
    } else {
        add(prompt, {.label = "Next", .value = std::string(Submit::key)}, NextExercise{});
    }
    add_button(prompt, "Show me", ShowMe{});
    if (!question) add_button(prompt, "Finish", EndPractice{});
}

void add_match(StagePrompt& prompt, const State& state, const Playing& playing) {
    const match::Match& game = playing.match;
    const games::Opponent rival = game.players().opponent;
    prompt.shown.status = rival == games::Opponent::person
                              ? say("Two players")
                              : say("You against a {} computer", games::opponent_names[rival]);
    prompt.shown.ask = match::match_narration(game, playing.moves);
    if (state.remark.empty()) prompt.shown.remark = match::review_words(game, playing.moves);
    if (state.is_users_turn()) {
        add_field(prompt, game.view_after(playing.moves)->words().how_to_move, playing.draft);
        playing.draft.empty() ? add_button(prompt, "Hint", Hint{})
                              : add_button(prompt, "Move", Submit{});
    }
    if (const auto slip = match::first_slip(game); slip && game.is_over_after(playing.moves))
        add_button(prompt, "Show where the win was lost", GoTo{*slip + 1});
    const bool columns = state.prefs.columns_shown;
    add_button(prompt, columns ? "Hide columns" : "Show columns", ShowColumns{!columns});
    add_button(prompt, "New match", Retry{});
}

}  // namespace

StagePrompt prompt_of(const State& state) {
    StagePrompt prompt{{.remark = state.remark}};
    if (state.playing()) {
        add_match(prompt, state, *state.playing());
    } else if (state.in_exercise()) {
        add_exercise(prompt, state, *state.practice());
    } else if (state.predicting()) {
        add_quiz(prompt, state, state.predicting()->quiz);
    } else if (state.practice()) {
        prompt.shown.status = say("[focus:Back to practice →]  {}", Retry::key);
        make_status_a_button(prompt, NextExercise{});
    }
    return prompt;
}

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
    if (!playing) {
        const auto question = state.in_exercise() ? std::nullopt : state.question();
        return question ? posed(state.step(), *question) : state.step();
    }
    const std::optional<games::Move> typed = drafted_move(*playing);
    Step step =
        match::match_step(playing->match, playing->moves,
                          {typed ? typed : pointed_at, playing->hint, state.prefs.columns_shown});
    step.place = state.step().place;
    return step;
}

}  // namespace

Step posed(Step before, const Question& question) {
    before.panels = question.picture;
    before.beats.clear();
    before.new_example = false;
    return before;
}

scene::SceneTree Shown::picture(const text::Fonts& fonts) const {
    return scene::compose(step, view, fonts, prompt);
}

scene::Transition Shown::motion_from(scene::SceneTree start, const text::Fonts& fonts) const {
    return scene::step_transition(std::move(start), step, view, fonts, prompt);
}

Shown shown_in(const State& state, const std::optional<games::Move>& pointed_at) {
    return {step_shown(state, pointed_at), state.view(), prompt_of(state).shown};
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
