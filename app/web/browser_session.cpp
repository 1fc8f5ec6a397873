#include "app/web/browser_session.hpp"

#include "app/session/common/choices.hpp"
#include "app/session/common/home_screen.hpp"
#include "app/session/common/stage_fonts.hpp"
#include "app/session/common/stage_keys.hpp"

namespace nimstep::web {
using namespace playback;
using namespace session;
using namespace std::chrono_literals;
namespace {

State first_state(const Browser& browser, UserRecords& records) {
    State state{.seed = browser.seed};
    records.restore_choices(state.prefs);
    state.prefs.reduced_motion |= browser.prefers_less_motion;
    state.prefs.page_shape = browser.shape;
    return state;
}

std::optional<Prompted> part_for(MenuName name) {
    switch (name) {
        case MenuName::lesson: return Prompted::lesson;
        case MenuName::slide: return Prompted::slide;
        case MenuName::outcome:
        case MenuName::edit:
        case MenuName::opponent:
        case MenuName::view: return Prompted::options;
        default: return std::nullopt;
    }
}

bool needs_a_position(const Action& action) {
    using namespace action;
    return is_one_of<Randomise, EditPile, EditPosition, EditRule>(action);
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
    if (due) send(*due);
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
    return needs_a_position(action) ||
           is_one_of<PositionRequest, Nudge, ToggleHelp, ToggleHome, WorkByKeys, ExplainNext,
                     Dismiss, TakeSuggestion, Practise>(action);
}

void BrowserSession::perform(const Action& action) {
    if (!offers(action)) return;
    if (needs_a_position(action) && !offers_position(state()))
        return notices_.say("This has its own positions. For yours, choose another lesson");
    if (is_one_of<action::EditRule>(action) && !state().lesson().takes_rules()) return;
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
                   [&](WorkByKeys) {
                       send_or_say(toggle_cursor(state()),
                                   "This picture has no bundles to move, or cells to fill");
                   },
                   [&](ExplainNext) {
                       send_or_say(explain_next(state()), "These words have no term to explain");
                   },
                   [&](TakeSuggestion button) { take_suggestion(button.index); },
                   [&](Dismiss) { notices_.drop_seen(); },
                   [&](OpenMenu menu) { prompted_ = part_for(menu.name); },
                   [&](FileAction) { prompted_ = Prompted::practice; },
                   [&](EditPosition) { prompted_ = Prompted::position; },
                   [&](EditRule) { prompted_ = Prompted::rule; },
                   [&](ToggleHome) { prompted_ = Prompted::home; },
                   [&](ToggleHelp) { prompted_ = Prompted::keys; },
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

void BrowserSession::send_or_say(const std::optional<Command>& command, std::string otherwise) {
    command ? send(*command) : notices_.say(std::move(otherwise));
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
    if (state().is_newcomer || notice()) return;
    const HomeChoice next = way_on_from(records_.lessons());
    notices_.post({.lines = {"Welcome back"},
                   .until = now_ + 20s,
                   .suggestions = {{trace::plain_text(next.caption), {next.action}},
                                   {"All the lessons", {action::ToggleHome{}}}}});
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
    if (const std::optional<Command> command = command_for(found)) send(*command);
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
        const std::string extension = extension_of(file);
        const lessons::Lesson& lesson = state().lesson();
        if (extension == ".toml") return open_deck(file);
        if (extension == ".lua") return open_script(file);
        if (extension == ".txt" && lesson.takes == lessons::Takes::nodes)
            return load({.lesson = &lesson, .source = GraphFile{file}});
        load(change_position(state().open_lesson(), file));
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
    prompted_ = Prompted::rule;
}

Command BrowserSession::start_of_practice(const practice::Syllabus& syllabus) {
    auto tutor = std::make_shared<const practice::Tutor>(syllabus, random_(), records_.record());
    syllabus_ = syllabus;
    return command::StartPractice{std::move(tutor)};
}

void BrowserSession::edit_pile(PileEdit edit) {
    selection_.grip(playback_);
    if (const auto command = selection_.command_for(playback_, edit)) send(*command);
}

void BrowserSession::take_suggestion(std::size_t index) {
    if (!notice() || index >= notice()->suggestions.size()) return;
    const Actions actions = notice()->suggestions[index].actions;
    notices_.drop_seen();
    for (const Action& action : actions) perform(action);
}

}  // namespace nimstep::web
