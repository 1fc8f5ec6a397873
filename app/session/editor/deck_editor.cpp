#include "app/session/editor/deck_editor.hpp"

#include <set>

#include "app/platform/image_file.hpp"
#include "app/session/common/key_map.hpp"
#include "app/session/files/named_files.hpp"
#include "core/base/unicode.hpp"
#include "core/deck/marks.hpp"
#include "core/deck/new_slides.hpp"

namespace nimstep::session {
using namespace playback;
using deck::Field;
namespace {

constexpr std::size_t most_versions = 200;

bool is_for_the_text(const Keystroke& stroke) {
    static const std::set<std::string_view> alone{"Left", "Right", "Backspace", "Delete",
                                                  "Tab",  "Esc",   "Enter",     "KpEnter"};
    static const std::set<std::string_view> with_control{"A", "B", "C", "V", "X", "Y", "Z"};
    if (stroke.control && stroke.key == "Enter") return false;
    return alone.contains(stroke.key) ||
           (stroke.control ? with_control.contains(stroke.key) : stroke.character != 0);
}

/// Text from another program may have its own line ends and tabs, and ends in a line end.
std::string as_typed(std::string text, bool takes_lines) {
    std::erase(text, '\r');
    while (text.size() > 1 && text.ends_with('\n')) text.pop_back();
    std::ranges::replace_if(
        text, [&](char c) { return c == '\t' || (c == '\n' && !takes_lines); }, ' ');
    return text;
}

}  // namespace

std::string_view DeckEditor::obstacle() const {
    if (live_->recorded()) return "Stop the recording first";
    if (live_->recording()) return "A recording keeps its slides as they were recorded";
    if (state().practice()) return "Finish practising first";
    return files_->is_reading() ? "A deck is still being read" : "";
}

void DeckEditor::open() {
    if (!obstacle().empty()) return notices_->say(std::string(obstacle()));
    if (!state().deck() || state().has_left_its_slide()) {
        state().deck() ? live_->keep_stage() : live_->add_slide();
        files_->mark_unsaved();
    }
    // What was done to the deck in between is undone as one change, and not along with another.
    if (left_.deck && left_.deck != state().deck()->deck) {
        past_.push_back(left_);
        future_.clear();
    }
    live_->show_in_editor(state().deck()->deck, state().spot());
}

void DeckEditor::close() {
    typing_.reset();
    if (!is_open()) return;
    left_ = {state().deck()->deck, state().spot()};
    live_->leave_editor();
}

void DeckEditor::follow_stage() {
    if (std::exchange(openings_, live_->openings()) != live_->openings()) {
        past_.clear();
        future_.clear();
        left_ = {};
        typing_.reset();
        const bool is_new = is_open() && files_->deck_path().empty() && slide().card();
        if (is_new) type_what_is_new(deck::edit::Insert{slide()});
    }
    if (!is_open()) return typing_.reset();
    if (std::exchange(checked_, state().source_trace()) != state().source_trace())
        faults_ = faults_of(open_deck(), state().slide_index(), live_->fonts());
}

std::optional<Action> DeckEditor::action_for(const Keystroke& stroke) const {
    if (typing_) {
        if (is_for_the_text(stroke)) return action::TypeKey{stroke};
        const bool is_shortcut = (stroke.control && stroke.key != "Home" && stroke.key != "End") ||
                                 (stroke.key.size() > 1 && stroke.key.starts_with('F'));
        if (!is_shortcut) return std::nullopt;
    } else if (const char32_t digit = ascii_digit(stroke.character); digit >= '1' && digit <= '9') {
        return deck::edit::MarkRight{digit - U'1'};
    }
    return bound_in_editor(stroke);
}

void DeckEditor::perform(EditorAction action) {
    if (action == EditorAction::toggle) return is_open() ? close() : open();
    if (!is_open()) return;
    const std::size_t here = state().slide_index();
    switch (action) {
        case EditorAction::previous_slide: return live_->cut(command::GoToSlide{here - 1});
        case EditorAction::next_slide: return live_->cut(command::GoToSlide{here + 1});
        case EditorAction::move_up: return perform(deck::edit::Move{here - 1});
        case EditorAction::move_down: return perform(deck::edit::Move{here + 1});
        case EditorAction::type_first_field:
            if (!slide().recording.empty()) return perform(action::TypeIn{{Field::Kind::notes}});
            return perform(action::TypeIn{fields_at(open_deck(), state().spot()).front()});
        case EditorAction::toggle: return;
    }
}

void DeckEditor::perform(const deck::Edit& change) {
    typing_.reset();
    if (is_open() && apply(change)) type_what_is_new(change);
}

void DeckEditor::perform(action::AddLesson add) {
    perform(deck::edit::Insert{deck::lesson_slide(deck::OpenLesson(*add.lesson))});
}

/// False if it was refused.
bool DeckEditor::apply(const deck::Edit& change, bool joins_last, Notice told) {
    try {
        deck::Edited result = deck::edited(open_deck(), state().spot(), change);
        if (result.deck == open_deck()) {
            live_->show_in_editor(state().deck()->deck, result.spot);
            return true;
        }
        if (!joins_last) past_.push_back({state().deck()->deck, state().spot()});
        if (past_.size() > most_versions) past_.pop_front();
        future_.clear();
        show({std::make_shared<const deck::Deck>(std::move(result.deck)), result.spot});
        if (!result.remark.empty()) told.lines.push_back(result.remark);
        if (!told.lines.empty()) notices_->post(std::move(told));
        return true;
    } catch (const BadInput& refusal) {
        notices_->say(refusal.what());
        return false;
    }
}

void DeckEditor::show(const Version& version) {
    live_->show_in_editor(version.deck, version.spot);
    files_->mark_unsaved();
}

void DeckEditor::trade(std::deque<Version>& from, std::deque<Version>& to) {
    if (from.empty()) return;
    const Version version = from.back();
    from.pop_back();
    to.push_back({state().deck()->deck, state().spot()});
    show(version);
}

/// Its words are only there to be typed over.
void DeckEditor::type_what_is_new(const deck::Edit& change) {
    using namespace deck::edit;
    if (is_one_of<AddChoice>(change))
        return perform(
            action::TypeIn{{Field::Kind::choice, slide().question->poll.choices.size() - 1}});
    if (!is_one_of<AddQuestion>(change) && !(is_one_of<Insert>(change) && slide().card())) return;
    perform(EditorAction::type_first_field);
    typing_->draft.select_all();
}

void DeckEditor::perform(action::TypeIn request) {
    if (!is_open()) return;
    const Field::Kind kind = request.field.kind;
    const bool is_of_question =
        kind == Field::Kind::ask || kind == Field::Kind::choice || kind == Field::Kind::reason;
    if (is_of_question && slide().question && slide().lesson() &&
        state().spot().step < slide().whole().size())
        live_->show_in_editor(state().deck()->deck,
                              {state().slide_index(), slide().question_steps()->first});
    if (std::ranges::count(fields_at(open_deck(), state().spot()), request.field) == 0) return;
    if (state().autoplay) live_->apply(command::Autoplay{false});
    typing_.emplace(Typing{request.field,
                           TextDraft(words_in(open_deck(), state().slide_index(), request.field))});
}

void DeckEditor::type_next_field(bool forwards) {
    const std::vector<Field> fields = fields_at(open_deck(), state().spot());
    const auto here =
        static_cast<std::size_t>(std::ranges::find(fields, typing_->field) - fields.begin());
    perform(action::TypeIn{fields[(here + (forwards ? 1 : fields.size() - 1)) % fields.size()]});
    if (!typing_->field.takes_lines()) typing_->draft.select_all();
}

void DeckEditor::perform(const action::TypeKey& key) {
    if (!typing_) return;
    const Keystroke& stroke = key.stroke;
    const bool is_enter = stroke.key == "Enter" || stroke.key == "KpEnter";
    // Narration breaks its own lines, so there Enter more likely means "done".
    const bool breaks_line = typing_->field.takes_lines() &&
                             (typing_->field.kind != Field::Kind::narration || stroke.shift);
    if (stroke.key == "Esc" || (is_enter && !breaks_line)) return stop_typing();
    if (stroke.key == "Tab") return type_next_field(!stroke.shift);
    if (!typing_->draft.press(stroke)) {
        stroke.control ? use_control_key(stroke)
                       : insert(is_enter ? "\n" : to_utf8({&stroke.character, 1}));
    }
    keep_words();
}

void DeckEditor::use_control_key(const Keystroke& stroke) {
    TextDraft& draft = typing_->draft;
    if (stroke.key == "V") return insert(clipboard_->read());
    if (stroke.key == "B") {
        const auto now =
            static_cast<std::size_t>(std::ranges::find(emphases, draft.role()) - emphases.begin());
        return perform(action::Emphasise{emphases[(now + 1) % emphases.size()]});
    }
    if (draft.selected_text().empty()) return;
    clipboard_->write(draft.selected_text());
    if (stroke.key == "X") draft.insert({});
}

void DeckEditor::insert(std::string text) {
    if (text.empty()) return notices_->say("The clipboard holds no text");
    text = as_typed(std::move(text), typing_->field.takes_lines());
    try {
        deck::check_plain(text);
        TextDraft longer = typing_->draft;
        longer.insert(code_points(text));
        if (deck::with_marks(longer.words()).size() > deck::longest_text)
            throw BadInput("these words would pass the limit of {} KiB", deck::longest_text >> 10U);
        typing_->draft = std::move(longer);
    } catch (const BadInput& refusal) {
        notices_->refuse(fmt::format("Nothing was added: {}", refusal.what()));
    }
}

void DeckEditor::perform(action::PlaceCaret place) {
    if (typing_) typing_->draft.place_caret(place);
}

void DeckEditor::perform(action::Emphasise emphasis) {
    if (!typing_) return;
    if (!typing_->field.takes_colours()) return notices_->say("These words take no colour");
    typing_->draft.emphasise(emphasis.role);
    keep_words();
}

void DeckEditor::keep_words() {
    const trace::Prose words = typing_->draft.words();
    if (words == words_in(open_deck(), state().slide_index(), typing_->field)) return;
    const std::shared_ptr<const deck::Deck> before = state().deck()->deck;
    apply(deck::edit::Reword{typing_->field, words}, typing_->has_changed);
    typing_->has_changed |= state().deck()->deck != before;
}

void DeckEditor::perform(const action::UseImage& use) {
    if (!is_open()) return;
    notices_->attempt([&] {
        const trace::CardImage image{name_in(open_deck(), use.path),
                                     platform::read_image(use.path)};
        const bool is_new_card = !slide().card();
        if (is_new_card && !apply(deck::edit::Insert{deck::title_card()})) return;
        apply(deck::edit::SetImage{image}, is_new_card);
    });
}

void DeckEditor::perform(const action::UseInDeck& use) {
    using enum action::UseInDeck::As;
    if (!is_open()) return;
    notices_->attempt([&] {
        const std::string name = name_in(open_deck(), use.path);
        platform::require_file(use.path);
        switch (use.kind) {
            case clip: return perform(deck::edit::SetVoice{{name}});
            case music: return perform(deck::edit::SetMusic{{name, open_deck().music.level}});
            case theme:
                return perform(
                    deck::edit::SetLook{{.theme = read_theme_file(open_deck().folder, name)}});
            case recording:
                apply(deck::edit::Insert{recording_slide(read_recording(use.path), name)});
        }
    });
}

/// A lesson that has been split must not change its numbers halfway, unless that is meant.
void DeckEditor::set_lesson(const deck::OpenLesson& lesson) {
    const std::size_t here = state().slide_index();
    const bool is_same_lesson = slide().lesson() && &slide().lesson()->lesson() == &lesson.lesson();
    const bool is_new = is_same_lesson && slide().lesson()->piles() != lesson.piles();
    const std::vector<std::size_t> others = parts_of_same_example(open_deck(), here);
    if (!is_new || others.empty()) return perform(deck::edit::SetLesson{lesson});

    Notice offer{.suggestions = {{others.size() == 1 ? "Change it too" : "Change them too"}}};

    std::vector<std::string> numbers;
    for (const std::size_t other : others) {
        numbers.push_back(std::to_string(other + 1));
        offer.suggestions[0].actions.insert(
            offer.suggestions[0].actions.end(),
            {command::GoToSlide{other}, deck::edit::SetLesson{lesson}});
    }
    offer.lines.push_back(fmt::format(
        "The rest of this example, on slide {}, still has the old numbers.", listed(numbers)));
    apply(deck::edit::SetLesson{lesson}, false, std::move(offer));
}

void DeckEditor::keep_exercises(std::vector<std::string> exercises) {
    if (!state().deck() || !obstacle().empty() || open_deck().exercises == exercises) return;
    const bool was_open = is_open();
    if (!was_open) open();
    apply(deck::edit::SetExercises{std::move(exercises)});
    if (!was_open) close();
}

void DeckEditor::edit_piles(const Command& command) {
    if (!slide().lesson()) return;
    State edited = state();
    playback::apply(edited, command);
    if (edited.has_left_its_slide()) return set_lesson(edited.open_lesson());
    if (!edited.remark.empty()) notices_->say(plain_text(edited.remark));
}

bool DeckEditor::takes(const Command& command) {
    using namespace command;
    if (!is_open()) return false;
    const deck::MatchSettings match = slide().match.value_or(deck::MatchSettings{});
    if (is<Undo, Redo>(command)) {
        is<Undo>(command) ? trade(past_, future_) : trade(future_, past_);
    } else if (is_edit(command)) {
        edit_piles(command);
    } else if (is<GoToSlide>(command)) {
        live_->cut(command);
    } else if (const auto* const open = std::get_if<Open>(&command)) {
        set_lesson(open->lesson);
    } else if (const auto* const mode = std::get_if<SetMode>(&command)) {
        perform(deck::edit::SetMode{mode->mode});
    } else if (const auto* const view = std::get_if<SetView>(&command)) {
        perform(deck::edit::SetLook{deck::changes_between(state().view(), view->view)});
    } else if (const auto* const rival = std::get_if<SetOpponent>(&command)) {
        perform(deck::edit::SetMatch{{{rival->opponent, rival->computer_first}, match.columns}});
    } else if (const auto* const columns = std::get_if<ShowColumns>(&command)) {
        if (slide().mode == deck::Mode::play)
            perform(deck::edit::SetMatch{{match.players, columns->on}});
    } else {
        return false;
    }
    return true;
}

}  // namespace nimstep::session
