#include "core/playback/prompt.hpp"

#include <algorithm>

#include "core/base/wording.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/lessons/shared/bundling.hpp"
#include "core/match/match_trace.hpp"
#include "core/playback/answers.hpp"

namespace nimstep::playback {
using namespace command;
using namespace trace;
using scene::Control;

void StagePrompt::add(Control control, Command command) {
    buttons.emplace(control.label, std::move(command));
    shown.controls.push_back(std::move(control));
}

void StagePrompt::add_numbered(std::string label, Command command, Role role) {
    const std::string key = std::to_string(shown.controls.size() + 1);
    add({Control::Kind::button, std::move(label), key, role}, std::move(command));
}

std::optional<Command> StagePrompt::command_for(std::string_view key) const {
    for (const Control& control : shown.controls) {
        if (control.kind == Control::Kind::button && control.value == key)
            return buttons.at(control.label);
    }
    return std::nullopt;
}

namespace {

/// The keys type into it unless they are at work on the stage. A click gives them back.
void add_field(StagePrompt& prompt, const State& state, std::string label,
               const std::string& worked_out = {}) {
    const bool has_keys = !state.hand.cursor;
    std::string text = state.draft().empty() ? worked_out : state.draft();
    if (has_keys && (!state.draft().empty() || worked_out.empty())) text += Control::caret;
    prompt.add({Control::Kind::field, std::move(label), text, has_keys ? Role::focus : Role::plain},
               MoveCursor{});
}

void make_status_a_button(StagePrompt& prompt, Command command) {
    prompt.shown.status_is_button = true;
    prompt.buttons.emplace(scene::status_button, std::move(command));
}

std::string how_to_work(const State& state, const Workpiece& work) {
    using enum BundlesPanel::Task;
    const auto* const bundles = std::get_if<BundlesPanel>(&work);
    if (!bundles) {
        if (!work_among(state.posed_step().panels)) return "";
        return state.hand.cursor
                   ? "Click or type each digit, and press Check. The arrows move, and Esc goes "
                     "back to the answer."
                   : "Work it out in the cells, if you like: click one, or press Tab. Check marks "
                     "the first that is wrong.";
    }
    if (state.hand.cursor)
        return "The arrows move. Space picks up and puts down, 1 and 0 set a digit, and Esc stops.";
    switch (bundles->task) {
        case tie:
            return bundles->summed ? "Click a bundle to break it, and drag loose stones to a "
                                     "column to tie them. By keys: Tab."
                                   : "Drag loose stones to a column, or click the column. Then "
                                     "press Check. By keys: Tab.";
        case set: return "Click a column or its digit, and then press Check. By keys: Tab.";
        case add:
            return bundles->tray
                       ? "Drag the loose stone there, or click it. Then press Check. By keys: Tab."
                       : "Drag each bundle up, or click it. Then press Check. By keys: Tab.";
        case pair:
            return "Drag a bundle onto an equal one, or click it, to pair them. By keys: Tab.";
        case take:
            return "Click a bundle to break it. Drag back any stones that are to stay, and take "
                   "the rest. By keys: Tab.";
        case none: break;
    }
    return "";
}

std::string invitation(const Question& question, bool has_switches) {
    if (!question.clicks.empty()) return std::string(question.how_to_click());
    switch (question.form) {
        case AnswerForm::pile:
            return question.is_over_a_board() ? "Click a number, or type its place"
                                              : "Click a pile, or type its name";
        case AnswerForm::column: return "Click a column, or type what it is worth";
        case AnswerForm::bits: return "or type 0s and 1s";
        default: return has_switches ? "or type the number" : "Type the number";
    }
}

/// Where cells are on the stage, switches would say it twice.
bool add_switches(StagePrompt& prompt, const State& state, const Question& question,
                  const Workpiece& work) {
    const auto* const bundles = std::get_if<BundlesPanel>(&work);
    if (!switches_for(question) || (!bundles && work_among(state.posed_step().panels)))
        return false;
    const Count set = answer_in(work, question).value_or(0);
    for (int bit = question.width - 1; bit >= 0; --bit) {
        const bool on = has_bit(set, bit);
        const Slot slot{bundles ? lessons::row_in_hand(*bundles) : 0, bit};
        prompt.add(
            {Control::Kind::bit, column_name(bit), on ? "1" : "0", on ? Role::focus : Role::plain},
            Fill{slot, on ? 0U : 1U});
    }
    return true;
}

void add_answers(StagePrompt& prompt, const State& state, const Question& question) {
    for (std::size_t i = 0; i < question.choices.size(); ++i)
        prompt.add_numbered(question.choices[i], Answer{i},
                            state.draft() == std::to_string(i + 1) ? Role::focus : Role::plain);
    const std::optional<Workpiece> work = state.work();
    const bool has_switches = work && add_switches(prompt, state, question, *work);
    const auto worked_out =
        state.hand.current() ? answer_in(*state.hand.current(), question) : std::nullopt;
    const bool typed = question.form != AnswerForm::choice;
    if (typed)
        add_field(prompt, state, invitation(question, has_switches),
                  worked_out ? answer_text(*worked_out, question) : "");
    if (typed || !state.draft().empty() || (work && std::holds_alternative<WorkPanel>(*work)))
        prompt.add_button("Check", Submit{});
    // Many switches leave no room for it.
    if (state.hand.can_undo() && question.width <= 6) prompt.add_button("Undo", Undo{});
    prompt.add_button("Skip", Skip{});
}

void add_quiz(StagePrompt& prompt, const State& state, const Quiz& quiz) {
    prompt.shown.status =
        state.is_asking_the_room() ? say("What do you think?") : quiz.score(state.at_end());
    if (const auto question = state.question()) {
        prompt.shown.ask = question->ask;
        add_answers(prompt, state, *question);
    } else if (state.at_end() && !quiz.marks.empty()) {
        make_status_a_button(prompt, Retry{});
    } else if (quiz.reviewed) {
        prompt.shown.status = say("[focus:Back to the review →]");
        make_status_a_button(prompt, Review{});
    }
    if (state.is_on_its_own() && !quiz.asking && !state.at_end() && !state.autoplay &&
        !state.hand.current()) {
        prompt.shown.remark.push_back(
            {fmt::format("{}Press → to go {}.", state.remark.empty() ? "" : "   ",
                         quiz.asked_again ? "back to the review" : "on"),
             Role::dimmed});
    }
    if (!quiz.reviewing) return;
    for (const std::size_t step : quiz.to_review())
        prompt.buttons.emplace(Quiz::button_for(step), AskAgain{step - 1});
}

void add_exercise(StagePrompt& prompt, const State& state, const PracticeRun& run) {
    const practice::Tally& today = run.tutor.today();
    prompt.shown.status = say("Practice, level {} · [focus:{} of {}] at the first try",
                              run.task.drill->level, today.right, today.asked);
    prompt.shown.ask = state.step().narration;
    const auto question = state.question();
    if (question) {
        add_answers(prompt, state, *question);
    } else {
        prompt.add({.label = "Next", .value = std::string(Submit::key)}, NextExercise{});
    }
    prompt.add_button("Show me", ShowMe{});
    if (!question) prompt.add_button("Finish", EndPractice{});
}

void add_move_controls(StagePrompt& prompt, const State& state, const Playing& playing) {
    const match::Words words = playing.match.view_after(playing.moves)->words();
    const bool is_by_hand = state.work().has_value();
    add_field(prompt, state, is_by_hand ? "or type: pile, how many" : words.how_to_move);
    if (!is_by_hand && prompt.shown.remark.empty()) {
        // Whoever plays first has yet to hear of the method.
        const bool reminds = !state.prefs.columns_shown && !words.method.empty() &&
                             !state.is_newcomer && !state.deck();
        if (reminds || playing.moves == 0)
            prompt.shown.remark = {{reminds ? words.method : words.rule, Role::dimmed}};
    }
    if (!playing.draft.empty()) return prompt.add_button("Move", Submit{});
    if (const std::optional<games::Move> move = state.move_in_hand()) {
        const Count taken = state.piles()[move->only().index] - move->only().leaves;
        prompt.add(
            {Control::Kind::button, taken < 1000 ? fmt::format("Take {}", taken) : "Take them",
             std::string(Submit::key), Role::focus},
            Submit{});
    }
    prompt.add_button("Hint", Hint{});
    if (const Command undo = as_meant(Undo{}, state); state.hand.can_undo() || !is<Undo>(undo))
        prompt.add({.label = "Undo"}, undo);
}

void add_match(StagePrompt& prompt, const State& state, const Playing& playing) {
    const match::Match game = playing.shown();
    const games::Opponent rival = game.players().opponent;
    prompt.shown.status = rival == games::Opponent::person
                              ? say("Two players")
                              : say("You against a {} computer", games::opponent_names[rival]);
    prompt.shown.ask = match::match_narration(game, playing.moves);
    if (const deck::Slide* const slide = state.on_script();
        slide && slide->match && playing.moves == 0)
        prompt.shown.ask = slide->script(state.spot().step).say.value_or(prompt.shown.ask);
    if (state.remark.empty())
        prompt.shown.remark = match::review_words(game, playing.moves, !state.is_newcomer);
    if (state.is_users_turn()) add_move_controls(prompt, state, playing);
    if (game.is_over_after(playing.moves)) {
        add_ways_on_from_match(prompt, state);
    } else if (match::looks_back_on_a_slip(game, playing.moves) && !state.is_users_turn()) {
        add_ways_on_from_slip(prompt, state);
    }
    const bool columns = state.prefs.columns_shown;
    if (const std::string aid = game.view_after(playing.moves)->words().aid; !aid.empty())
        prompt.add_button((columns ? "Hide " : "Show ") + aid, ShowColumns{!columns});
    prompt.add_button("Play again", Retry{});
}

StagePrompt explanation(const lessons::Definition& term) {
    const deck::OpenLesson lesson(lessons::lesson_named(term.lesson));
    StagePrompt prompt{{.status = say("What [focus:{}] means", term.spellings.front()),
                        .terms = lessons::terms_in(marked(term.meaning))}};
    std::erase_if(prompt.shown.terms,
                  [&](const std::string& word) { return lessons::definition_of(word) == &term; });
    prompt.add({Control::Kind::button, "Back", "Esc", Role::focus}, Explain{});
    prompt.add_button(fmt::format("Open “{}” here", lesson.lesson().title),
                      StartLesson{lesson, deck::Mode::watch, find_step(lesson.trace(), term.step)});
    return prompt;
}

void add_drawing(StagePrompt& prompt, const State& state) {
    if (!state.predicting())
        prompt.shown.status =
            say("[focus:Drag] from a node for an arrow. [focus:Click] it for a token.");
    prompt.add_numbered("Add a node", Link{});
    const std::array one_node{games::read_rule("graph:0")};
    prompt.add_numbered("Draw my own",
                        Open{deck::OpenLesson(state.lesson(), Piles({0}), one_node)});
}

void add_activity(StagePrompt& prompt, const State& state) {
    if (state.playing()) return add_match(prompt, state, *state.playing());
    if (state.in_exercise()) return add_exercise(prompt, state, *state.practice());
    if (state.predicting()) {
        add_quiz(prompt, state, state.predicting()->quiz);
    } else if (state.practice()) {
        prompt.shown.status = say("[focus:Back to practice →]  {}", Retry::key);
        make_status_a_button(prompt, NextExercise{});
    }
    // The buttons stand where a remark would.
    if (state.is_asking() || state.hand.current() || (!state.remark.empty() && !state.predicting()))
        return;
    if (state.at_end()) add_ways_on_from_lesson(prompt, state);
    if (state.index() == 0) add_ways_in(prompt, state);
    if (state.index() == 0 && state.is_on_its_own() && state.takes_arrows())
        add_drawing(prompt, state);
}

}  // namespace

StagePrompt prompt_of(const State& state) {
    if (state.term) return explanation(*state.term);
    StagePrompt prompt{{.remark = state.remark}};
    add_activity(prompt, state);
    if (const std::optional<Poll> poll = state.open_poll()) {
        for (std::size_t i = 0; i < poll->choices.size(); ++i)
            prompt.buttons.emplace(Poll::button_for(i), Answer{i});
    }
    scene::Prompt& shown = prompt.shown;
    const bool invites_work = state.takes_typing() || state.hand.cursor;
    if (const auto work = invites_work && shown.remark.empty() ? state.work() : std::nullopt)
        shown.remark = {{how_to_work(state, *work), Role::dimmed}};
    // In a deck, a click on the words steps forward.
    if (!state.deck() && !state.is_reviewing())
        shown.terms = lessons::terms_in(shown.ask.empty() ? state.step().narration : shown.ask);
    return prompt;
}

}  // namespace nimstep::playback
