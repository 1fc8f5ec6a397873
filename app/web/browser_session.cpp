#include "app/web/browser_session.hpp"

#include "app/session/common/choices.hpp"
#include "app/session/common/file_kind.hpp"
#include "app/session/common/home_screen.hpp"
#include "app/session/common/stage_fonts.hpp"
#include "app/session/common/stage_keys.hpp"

namespace nimstep::web {
using namespace playback;
using namespace session;
namespace {

State first_state(const Browser& browser, UserRecords& records) {
    State state{.seed = browser.seed};
    records.restore_choices(state.prefs);
    state.prefs.reduced_motion |= browser.prefers_less_motion;
    state.prefs.page_shape = browser.shape;
    return state;
}

std::optional<PagePart> part_for(MenuName name) {
    switch (name) {
        case MenuName::lesson: return PagePart::lesson;
        case MenuName::slide: return PagePart::slide;
        case MenuName::outcome:
        case MenuName::edit:
        case MenuName::opponent:
        case MenuName::view: return PagePart::options;
        default: return std::nullopt;
    }
}

}  // namespace

BrowserSession::BrowserSession(Browser browser)
    : browser_(std::move(browser)),
      records_(browser_.storage, browser_.storage),
      random_(browser_.seed),
      playback_(first_state(browser_, records_), fonts_) {}

bool BrowserSession::advance(Time now) {
    now_ = std::max(now_, now);
    const bool had_notice = notice() != nullptr;
    notices_.advance(now_);
    const std::optional<Command> due = playback_.due(now_);
    send_if_any(due);
    return due || had_notice != (notice() != nullptr);
}

std::optional<Time> BrowserSession::next_change() const {
    return earliest(playback_.next_change(now_), notice() ? notice()->until : std::nullopt);
}

bool BrowserSession::offers(const Action& action) {
    using namespace action;
    if (const auto* const command = std::get_if<Command>(&action))
        return !is<command::Erase>(*command);
    if (const auto* const menu = std::get_if<OpenMenu>(&action))
        return part_for(menu->name).has_value();
    if (const auto* const wish = std::get_if<FileAction>(&action))
        return *wish == FileAction::practise;
    if (const auto* const adjust = std::get_if<Adjust>(&action))
        return *adjust != Adjust::narration;
    return is_one_of<Randomise, EditPile, EditPosition, EditRule, PositionRequest, Nudge,
                     ToggleHelp, ToggleHome, WorkByKeys, ExplainNext, Dismiss, TakeSuggestion,
                     Practise>(action);
}

void BrowserSession::perform(const Action& action) {
    if (!offers(action)) return;
    if (const std::string_view why = obstacle_in_lesson(action, state()); !why.empty())
        return notices_.say(std::string(why));
    notices_.attempt([&] { dispatch(action); });
}

void BrowserSession::dispatch(const Action& action) {
    using namespace action;
    std::visit(Overloaded{
                   [&](const Command& command) { send(as_meant(command, state())); },
                   [&](Adjust which) { send(command_for(which, state())); },
                   [&](Nudge nudge) { send(command_for(nudge, playback_.progress(now_))); },
                   [&](const PositionRequest& request) { load(request); },
                   [&](Randomise wish) {
                       load(change_position(state().open_lesson(), Deal{wish.outcome, random_()}));
                   },
                   [&](EditPile change) { edit_pile(change.edit); },
                   [&](const Practise& wish) { send(start_of_practice(wish.syllabus)); },
                   [&](WorkByKeys wish) { send_if_any(command_for(wish, state(), notices_)); },
                   [&](ExplainNext wish) { send_if_any(command_for(wish, state(), notices_)); },
                   [&](TakeSuggestion button) {
                       for (const Action& next : notices_.take_suggestion(button.index))
                           perform(next);
                   },
                   [&](Dismiss) { notices_.drop_seen(); },
                   [&](OpenMenu menu) { part_to_open_ = part_for(menu.name); },
                   [&](FileAction) { part_to_open_ = PagePart::practice; },
                   [&](EditPosition) { part_to_open_ = PagePart::position; },
                   [&](EditRule) { part_to_open_ = PagePart::rule; },
                   [&](ToggleHome) { part_to_open_ = PagePart::home; },
                   [&](ToggleHelp) { part_to_open_ = PagePart::keys; },
                   [](const auto& /*for_the_window*/) {},
               },
               action);
}

void BrowserSession::press(const Keystroke& stroke) {
    const std::optional<Action> action = action_for(stroke, state());
    const auto* const command = action ? std::get_if<Command>(&*action) : nullptr;
    // As the page's Next button does, and a handout.
    if (command && is<command::Forward>(*command) && state().is_asking())
        return notices_.say("Answer the question, or choose Skip");
    if (action) perform(*action);
}

void BrowserSession::send(const Command& command) {
    const Preferences before = state().prefs;
    const deck::SharedTrace seen = state().source_trace();
    const bool had_deck = state().deck() != nullptr;
    playback_.apply(command, now_);
    if (had_deck && !state().deck()) cut_to(state());  // Out of its typefaces.
    selection_.follow(command);
    if (is<command::PointAt>(command)) return;
    if (seen != state().source_trace() || (notice() && notice()->until)) notices_.drop_seen();
    remember(before);
}

void BrowserSession::send_if_any(const std::optional<Command>& command) {
    if (command) send(*command);
}

/// A page may be closed at any moment, and is given no time to save then.
void BrowserSession::remember(const Preferences& before) {
    records_.keep_choices(before, state().prefs);
    records_.follow_practice(state());
    tracker_.follow(state(), now_);
    tracker_.save();
    if (auto trouble = records_.take_messages(); !trouble.empty())
        notices_.post({.lines = std::move(trouble), .error = true});
}

void BrowserSession::cut_to(State state) {
    use_fonts_of(state, fonts_);
    playback_ = Playback(std::move(state), fonts_);
    selection_ = {};
    ++cuts_;
    remember(playback_.state().prefs);
}

void BrowserSession::reshape(scene::CanvasShape shape) {
    State reshaped = state();
    reshaped.prefs.page_shape = shape;
    reshaped.mouse.reset();
    cut_to(std::move(reshaped));
}

void BrowserSession::go_to(const Address& address) {
    notices_.drop_seen();
    if (address.empty()) return greet();
    try {
        arrive_at(read_address(address));
    } catch (const std::runtime_error& error) {
        notices_.post({.lines = {"This address cannot be opened:", error.what()}, .error = true});
    }
}

void BrowserSession::greet() {
    State greeted = state();
    greeted.is_newcomer = records_.lessons().lessons.empty();
    cut_to(std::move(greeted));
    if (!state().is_newcomer && !notice()) welcome_back(records_.lessons(), notices_);
}

/// Nothing changes unless all of it can be opened.
void BrowserSession::arrive_at(const Destination& wanted) {
    State arrived{.prefs = state().prefs, .seed = random_()};
    arrived.prefs.view = wanted.settings.over(arrived.prefs.view);
    arrived.prefs.players = wanted.players;
    if (wanted.request) {
        const Loaded found = loaded(*wanted.request);
        if (!found.opened) throw BadInput("{}", found.messages.at(0));
        const LessonStart& start = wanted.request->start.value();
        const std::size_t step =
            start.step.empty() ? 0 : trace::find_step(found.opened->trace(), start.step);
        playback::apply(arrived, command::StartLesson{*found.opened, start.mode, step});
    } else {
        playback::apply(arrived, start_of_practice(wanted.syllabus));
    }
    arrived.history = {};
    cut_to(std::move(arrived));
}

Loaded BrowserSession::loaded(const PositionRequest& request) {
    browser_.before_long_work();
    return session::load(request, files_.opener(), {.listener = browser_.on_progress});
}

void BrowserSession::load(const PositionRequest& request) {
    notices_.drop_seen();
    Loaded found = loaded(request);
    send_if_any(command_for(found));
    // The page has no list in which to choose among a judge's cases.
    std::erase_if(found.alternatives,
                  [](const Alternative& other) { return other.request.reading.cases.has_value(); });
    if (!found.messages.empty()) notices_.post(notice_of(std::move(found)));
}

TypedRule BrowserSession::take_rule_to_edit() {
    const std::optional<std::string> script = std::exchange(script_to_edit_, std::nullopt);
    return script ? TypedRule{*script, true} : as_typed(state().open_lesson());
}

void BrowserSession::use_rule(TypedRule typed) {
    notices_.drop_seen();
    notices_.attempt([&] {
        const TypedRule before = as_typed(state().open_lesson());
        if (typed.text == before.text) typed.untyped = before.untyped;
        load(change_rule(state().open_lesson(), typed));
    });
}

void BrowserSession::open(DroppedFiles files) {
    notices_.drop_seen();
    files_ = std::move(files);
    notices_.attempt([&] {
        const std::filesystem::path file = files_.main_file();
        const lessons::Lesson& lesson = state().lesson();
        switch (kind_of(file, lesson)) {
            case FileKind::deck: return open_deck(file);
            case FileKind::script: return open_script(file);
            case FileKind::graph: return load({.lesson = &lesson, .source = GraphFile{file}});
            case FileKind::position: return load(change_position(state().open_lesson(), file));
            case FileKind::sound: return refuse("This page plays no sound");
            case FileKind::image:
                return refuse("An image goes with its deck; choose or drop them together");
        }
    });
}

void BrowserSession::open_deck(const std::filesystem::path& file) {
    browser_.before_long_work();
    storage::ReadDeck read = files_.deck_in(file);
    if (read.document.recording)
        read.notes.emplace_back(
            "This is a recording. Here you can step through its slides; "
            "the desktop program plays it.");
    State opened = state();
    opened.is_newcomer = false;
    playback::apply(opened, command::OpenDeck{
                                std::make_shared<const deck::Deck>(std::move(read.document.deck))});
    cut_to(std::move(opened));
    if (!read.notes.empty()) notices_.post({.lines = first_few(std::move(read.notes))});
}

/// A script for a graph needs a position to start at, and so goes to the editor.
void BrowserSession::open_script(const std::filesystem::path& file) {
    const TypedRule typed{.text = files_.text_of(file), .is_script = true};
    const deck::OpenLesson opened = lesson_for(typed.text, state().open_lesson());
    if (opened.lesson().takes != lessons::Takes::nodes) return load(change_rule(opened, typed));
    if (opened != state().open_lesson()) send(command::Open{opened});
    script_to_edit_ = typed.text;
    part_to_open_ = PagePart::rule;
}

Command BrowserSession::start_of_practice(const practice::Syllabus& syllabus) {
    auto tutor = std::make_shared<const practice::Tutor>(syllabus, random_(), records_.record());
    syllabus_ = syllabus;
    return command::StartPractice{std::move(tutor)};
}

void BrowserSession::edit_pile(PileEdit edit) {
    selection_.grip(playback_);
    send_if_any(selection_.command_for(playback_, edit));
}

}  // namespace nimstep::web
