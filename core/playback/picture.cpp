#include "core/playback/picture.hpp"

#include "core/base/error.hpp"
#include "core/base/wording.hpp"
#include "core/input/number.hpp"
#include "core/match/match_trace.hpp"
#include "core/scene/layout.hpp"

namespace nimstep::playback {

using namespace games;
using namespace match;
using namespace scene;
using namespace text;
using namespace trace;

namespace {

using Action = subject::Button::Action;

/// More would not fit in a row, so wider numbers are typed.
constexpr int most_bits_to_set = 8;

Control button(std::string label, std::string key, Action action, Count value = 0) {
    return {Control::Kind::button, std::move(label), std::move(key), {action, value}};
}

Control field(std::string label, const std::string& draft) {
    return {.kind = Control::Kind::field,
            .label = std::move(label),
            .value = draft + "_",
            .role = Role::focus};
}

Control bit_switch(int bit, Count number) {
    const bool on = has_bit(number, bit);
    return {Control::Kind::bit,
            column_name(bit),
            on ? "1" : "0",
            {Action::toggle_bit, static_cast<Count>(bit)},
            on ? Role::focus : Role::plain};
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

std::vector<Control> answer_controls(const State& state, const Question& question) {
    std::vector<Control> controls;
    for (std::size_t i = 0; i < question.choices.size(); ++i) {
        controls.push_back(button(question.choices[i], std::to_string(i + 1), Action::choose, i));
        if (drafted_number(state) == i + 1) controls.back().role = Role::focus;
    }
    if (question.form == AnswerForm::bits && question.width <= most_bits_to_set) {
        for (int bit = question.width - 1; bit >= 0; --bit) {
            controls.push_back(bit_switch(bit, drafted_number(state)));
        }
    }
    if (question.form != AnswerForm::choice)
        controls.push_back(field(invitation(question, state.step()), state.draft));
    if (question.form != AnswerForm::choice || !state.draft.empty()) {
        controls.push_back(button("Check", "Enter", Action::submit));
    }
    controls.push_back(button("Skip", "S", Action::skip));
    return controls;
}

Scene quiz_picture(const State& state, const Fonts& fonts) {
    Step step = state.step();
    Prompt prompt{.status = state.quiz.score(state.at_end()), .remark = state.remark};
    if (const auto question = state.question()) {
        step = posed(std::move(step));
        prompt.ask = question->ask;
        prompt.controls = answer_controls(state, *question);
    } else if (state.at_end() && !state.quiz.marks.empty()) {
        prompt.status_button = subject::Button{Action::retry};
    }
    return layout(step, state.view, fonts, prompt);
}

Scene exercise_picture(const State& state, const Fonts& fonts) {
    const Step step = state.step();
    const practice::Tally& today = state.practice->tutor.today();
    const auto question = state.question();
    Prompt prompt{.status = say("Practice, level {} · [focus:{} of {}] right",
                                state.practice->task.drill->level, today.right, today.asked),
                  .ask = step.narration,
                  .controls = question
                                  ? answer_controls(state, *question)
                                  : std::vector{button("Next", "Enter", Action::next_exercise)},
                  .remark = state.remark};
    prompt.controls.push_back(button("Show me", "X", Action::show_me));
    if (!question) prompt.controls.push_back(button("Finish", "", Action::end_practice));
    return layout(step, state.view, fonts, prompt);
}

Scene lesson_picture(const State& state, const Fonts& fonts) {
    Prompt prompt{.remark = state.remark};
    if (state.practice) {
        prompt.status = say("[focus:Back to practice →]  N");
        prompt.status_button = subject::Button{Action::next_exercise};
    }
    return layout(state.step(), state.view, fonts, prompt);
}

std::vector<Control> match_controls(const State& state) {
    const Match& match = state.contest->match;
    std::vector<Control> controls;
    if (state.is_users_turn()) {
        controls.push_back(field(match.view_after(state.index)->words().how_to_move, state.draft));
        controls.push_back(state.draft.empty() ? button("Hint", "H", Action::hint)
                                               : button("Move", "Enter", Action::submit));
    }
    if (const auto slip = first_slip(match); slip && match.is_over_after(state.index)) {
        controls.push_back(button("Show where the win was lost", "", Action::review, *slip + 1));
    }
    controls.push_back(
        button(state.columns_shown ? "Hide columns" : "Show columns", "C", Action::columns));
    controls.push_back(button("New match", "N", Action::retry));
    return controls;
}

std::optional<Move> drafted_move(const State& state) {
    if (state.draft.empty()) return std::nullopt;
    try {
        return state.contest->match.view_after(state.index)->read_move(typed_numbers(state.draft));
    } catch (const BadInput&) {
        return std::nullopt;  // It is still being typed.
    }
}

Prose rival(const State& state) {
    if (state.opponent == Opponent::person) return say("Two players");
    return say("You against a {} computer", opponent_names[state.opponent]);
}

Scene match_picture(const State& state, const std::optional<Move>& pointed_at, const Fonts& fonts) {
    const Match& match = state.contest->match;
    const std::optional<Move> typed = drafted_move(state);
    Step step = match_step(match, state.index,
                           {typed ? typed : pointed_at, state.hint, state.columns_shown});
    step.place = state.step().place;
    return layout(
        step, state.view, fonts,
        {.status = rival(state),
         .ask = step.narration,
         .controls = match_controls(state),
         .remark = state.remark.empty() ? review_words(match, state.index) : state.remark});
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

Count drafted_number(const State& state) {
    try {
        return state.draft.empty() ? 0 : input::parse_count(state.draft);
    } catch (const BadInput&) {
        return 0;  // It is still being typed.
    }
}

Scene picture(const State& state, const std::optional<Move>& pointed_at, const Fonts& fonts) {
    switch (state.mode) {
        case Mode::predict:
            return state.in_exercise() ? exercise_picture(state, fonts)
                                       : quiz_picture(state, fonts);
        case Mode::play: return match_picture(state, pointed_at, fonts);
        case Mode::watch: break;
    }
    return lesson_picture(state, fonts);
}

}  // namespace nimstep::playback
