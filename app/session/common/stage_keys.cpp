#include "app/session/common/stage_keys.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/lessons/shared/bundling.hpp"
#include "core/playback/prompt.hpp"

namespace nimstep::session {
using namespace playback;
using trace::Slot;

namespace {

std::optional<Count> digit_of(const Keystroke& stroke) {
    const char32_t typed = ascii_digit(stroke.character);
    return typed >= '0' && typed <= '9' ? std::optional<Count>(typed - '0') : std::nullopt;
}

/// A place may be typed as the picture labels it: "pile 1", or "#1".
bool starts_a_label(char32_t typed, const State& state) {
    const auto question = state.question();
    const bool names_a_place =
        state.playing() || (question && question->form == trace::AnswerForm::pile);
    return names_a_place && (typed == '#' || typed == 'p');
}

/// A digit or a label starts a draft, and then every character belongs to it.
std::optional<Command> edit_draft(const Keystroke& stroke, const State& state) {
    const std::string draft = state.draft();
    if (stroke.character != 0) {
        if (draft.empty() && !digit_of(stroke) && !starts_a_label(stroke.character, state))
            return std::nullopt;
        return command::Type{draft + to_utf8(std::u32string(1, ascii_digit(stroke.character)))};
    }
    if (draft.empty()) return std::nullopt;
    if (stroke.key == "Esc") return command::Type{};
    // A draft is all ASCII.
    if (stroke.key == "Backspace") return command::Type{draft.substr(0, draft.size() - 1)};
    return std::nullopt;
}

/// An input method may send its character later, as a keystroke of its own.
bool makes_a_character(const Keystroke& stroke) {
    return !stroke.control && (stroke.key.size() == 1 || stroke.key == "Space");
}

/// A slot that is not there is refused later, so the cursor stops at the edge.
std::optional<Slot> slot_beside(Slot slot, const std::string& arrow) {
    if (arrow == "Left") return Slot{slot.row, slot.column + 1};
    if (arrow == "Right") return Slot{slot.row, slot.column - 1};
    if (arrow == "Up") return Slot{slot.row - 1, slot.column};
    if (arrow == "Down") return Slot{slot.row + 1, slot.column};
    return std::nullopt;
}

Command space_at(Slot cursor, const Workpiece& work, const Handwork& hand) {
    if (hand.lifted) return command::Drop{cursor};
    const auto* const bundles = std::get_if<trace::BundlesPanel>(&work);
    const bool lifts = bundles && bundles->task != trace::BundlesPanel::Task::set &&
                       lessons::is_occupied(*bundles, cursor);
    return lifts ? Command(command::Lift{cursor}) : command::Press{cursor};
}

std::optional<Command> at_the_cursor(const Keystroke& stroke, const State& state) {
    const std::optional<Workpiece> work = state.hand.cursor ? state.work() : std::nullopt;
    if (!work || stroke.control) return std::nullopt;
    const Slot cursor = *state.hand.cursor;
    if (!has_slot(*work, cursor)) return command::MoveCursor{first_slot(*work)};
    if (const auto digit = digit_of(stroke)) return command::Fill{cursor, *digit};
    if (const auto beside = slot_beside(cursor, stroke.key)) return command::MoveCursor{beside};
    if (stroke.key == "Space") return space_at(cursor, *work, state.hand);
    if (stroke.key == "Backspace" && state.hand.can_undo()) return command::Undo{};
    if (stroke.key == "Esc")
        return state.hand.lifted ? Command(command::Drop{state.hand.lifted})
                                 : command::MoveCursor{};
    if (stroke.key != "Tab") return std::nullopt;
    const auto* const cells = std::get_if<trace::WorkPanel>(&*work);
    return command::MoveCursor{cells ? cells->blank_after(cursor) : std::nullopt};
}

/// By its letter, which for that long is no shortcut, or by its number.
std::optional<Command> choice_for(const Keystroke& stroke, const State& state) {
    const std::optional<trace::Poll> poll =
        stroke.control || stroke.shift ? std::nullopt : state.open_poll();
    for (std::size_t i = 0; poll && i < poll->choices.size(); ++i) {
        if (digit_of(stroke) == i + 1 || stroke.key == std::string(1, trace::Poll::letter_of(i)))
            return command::Answer{i};
    }
    return std::nullopt;
}

/// The key that a button shows: a digit, where nothing is being typed, or Esc.
std::optional<Command> button_for(const Keystroke& stroke, const State& state) {
    const auto digit = state.takes_typing() ? std::nullopt : digit_of(stroke);

    if (!digit && !(state.term && stroke.key == "Esc")) return std::nullopt;
    return prompt_of(state).command_for(digit ? std::to_string(*digit) : stroke.key);
}

}  // namespace

std::optional<Action> action_for(const Keystroke& stroke, const State& state) {
    if (auto chosen = choice_for(stroke, state)) return *chosen;
    if (auto pressed = button_for(stroke, state)) return *pressed;
    if (auto work = at_the_cursor(stroke, state)) return *work;
    if (state.takes_typing()) {
        // There it would choose a pile to edit, and an edit would end the question or the match.
        if (auto cursor = stroke.key == "Tab" ? toggle_cursor(state) : std::nullopt) return *cursor;
        if (auto typing = edit_draft(stroke, state)) return *typing;
        if (!state.draft().empty() && makes_a_character(stroke)) return std::nullopt;
    }
    return bound_to(stroke);
}

std::optional<Command> toggle_cursor(const State& state) {
    if (state.hand.cursor) return command::MoveCursor{};
    const std::optional<Workpiece> work = state.work();
    // Switches have no place on the stage, and typing does all that they do.
    if (!work || !work_among(state.posed_step().panels)) return std::nullopt;
    return command::MoveCursor{first_slot(*work)};
}

std::optional<Command> command_for(action::WorkByKeys /*wish*/, const State& state,
                                   Notices& notices) {
    std::optional<Command> command = toggle_cursor(state);
    if (!command) notices.say("This picture has no bundles to move, or cells to fill");
    return command;
}

std::optional<Command> command_for(action::ExplainNext /*wish*/, const State& state,
                                   Notices& notices) {
    State behind = state;
    behind.term = nullptr;
    const std::vector<std::string> terms = prompt_of(behind).shown.terms;
    if (terms.empty()) {
        notices.say("These words have no term to explain");
        return std::nullopt;
    }
    if (!state.term) return command::Explain{terms.front()};
    const auto shown = std::ranges::find(terms, state.term, lessons::definition_of);
    return command::Explain{terms.end() - shown > 1 ? *std::next(shown) : ""};
}

}  // namespace nimstep::session
