#include "app/web/page_menus.hpp"

#include "app/session/common/choices.hpp"
#include "core/playback/prompt.hpp"

namespace nimstep::web {
using namespace playback;
using namespace session;
namespace {

MenuItems lessons_and_practice(const State& state) {
    MenuItems items = lesson_items(state.open_lesson());
    if (!state.in_exercise() && !state.on_script()) return items;
    for (MenuItem& item : items) item.selected = false;
    items.push_back({.label = state.in_exercise() ? "Practice" : "A deck", .selected = true});
    return items;
}

MenuItems mode_items(const State& state) {
    const auto item = [&](const char* label, deck::Mode mode) {
        return ticked(keyed(label, command::SetMode{mode}), mode == state.mode());
    };
    if (state.in_exercise()) return {};
    MenuItems items{item("Watch", deck::Mode::watch), item("Predict", deck::Mode::predict)};
    if (offers_position(state)) items.push_back(item("Play", deck::Mode::play));
    return items;
}

MenuItems bar_items(const State& state) {
    if (!offers_position(state)) return {};
    MenuItems items{keyed("Random", action::Randomise{})};
    if (state.lesson().takes_rules()) items.push_back({"Rule…", {}, action::EditRule{}});
    return items;
}

MenuItems transport_items(const State& state) {
    const bool is_first = state.index() == 0 && state.slide_index() == 0 && !state.is_asking();
    return {keyed("Back", command::Back{}, !is_first),
            keyed("Next", command::Forward{}, !state.is_finished() && !state.is_asking()),
            keyed(state.autoplay ? "Pause" : "Run", Adjust::autoplay),
            keyed("This step's motion again", command::Replay{})};
}

MenuItems chapter_items(const State& state) {
    MenuItems items;
    for (const trace::ChapterSpan& chapter : state.trace().chapters()) {
        const bool is_here = state.index() - chapter.first < chapter.length;
        items.push_back(
            {.label = chapter.title, .action = command::GoTo{chapter.first}, .selected = is_here});
    }
    return items.size() > 1 && !state.in_exercise() ? items : MenuItems();
}

MenuItems slides_and_way_out(const State& state) {
    if (!state.deck()) return {};
    MenuItems items = slide_items(*state.deck());
    items.push_back({.label = "Close the deck", .action = command::CloseDeck{}});
    return items;
}

/// What can be clicked in the picture, for those who cannot see or point at it.
MenuItems stage_items(const BrowserSession& session) {
    const Shown& shown = session.playback().shown();
    MenuItems items;
    const auto add = [&](std::string label, const scene::Subject& subject) {
        if (const auto result = click_result(subject, session.state()))
            items.push_back({.label = std::move(label), .action = result->command});
    };
    for (std::size_t i = 0; shown.step.poll && i < shown.step.poll->choices.size(); ++i) {
        add(fmt::format("{}: {}", trace::Poll::letter_of(i), shown.step.poll->choices[i].text),
            scene::subject::Button{trace::Poll::button_for(i)});
    }
    if (const auto* const list = shown.step.panel<trace::ListPanel>()) {
        for (const trace::ListEntry& entry : list->entries)
            add(fmt::format("Retry {}", items.size() + 1), scene::subject::Button{entry.button});
    }
    const auto status = scene::subject::Button{std::string(scene::status_button)};
    if (const auto result = click_result(status, session.state()))
        add(result->tip.empty() ? trace::plain_text(shown.prompt.status) : result->tip, status);
    if (shown.step.offer && shown.prompt.controls.empty())
        add(shown.step.offer->sentence(), scene::subject::Offer{});
    return items;
}

MenuItems notice_items(const Notice* notice) {
    MenuItems items;
    if (!notice) return items;
    for (const Suggestion& suggestion : notice->suggestions)
        items.push_back({suggestion.label, {}, action::TakeSuggestion{items.size()}});
    items.push_back({"Close", {}, action::Dismiss{}});
    return items;
}

MenuItems only_with_a_position(const State& state, MenuItems items) {
    return offers_position(state) ? std::move(items) : MenuItems();
}

}  // namespace

MenuItems items_of(Menu menu, const BrowserSession& session) {
    const State& state = session.state();
    switch (menu) {
        case Menu::lesson: return lessons_and_practice(state);
        case Menu::mode: return mode_items(state);
        case Menu::bar: return bar_items(state);
        case Menu::transport: return transport_items(state);
        case Menu::chapter: return chapter_items(state);
        case Menu::slide: return slides_and_way_out(state);
        case Menu::stage: return stage_items(session);
        case Menu::notice: return notice_items(session.notice());
        case Menu::outcome: return only_with_a_position(state, outcome_items());
        case Menu::edit:
            return only_with_a_position(state, edit_items(session.playback(), session.selection()));
        case Menu::opponent: return only_with_a_position(state, opponent_items(state));
        case Menu::language: return language_items(state);
        case Menu::theme: return theme_items(state);
        case Menu::speed: return speed_items(state.prefs.speed_percent);
        case Menu::motion: break;
    }
    return {ticked(keyed("Reduce motion", Adjust::motion), state.prefs.reduced_motion)};
}

}  // namespace nimstep::web
