#include "app/web/page_content.hpp"

#include "app/session/common/choices.hpp"
#include "app/session/common/home_screen.hpp"
#include "app/session/common/stage_keys.hpp"
#include "app/web/page_menus.hpp"
#include "core/base/wording.hpp"
#include "core/render/page/page_words.hpp"
#include "core/render/text/text.hpp"
#include "core/scene/stage/page_stage.hpp"

namespace nimstep::web {
using nlohmann::json;
using namespace playback;
using render::prose_json;
using scene::Control;
namespace {

/// As `prose_json`, with the first place of each term as a span of its own, which also names the
/// term.
json with_terms(const trace::Prose& words, std::vector<std::string> terms) {
    json spans = json::array();
    for (const auto& [whole, role] : words) {
        for (std::string_view text = whole; !text.empty();) {
            const auto place = [&](const std::string& term) {
                return find_word(text, term).value_or(text.size());
            };
            const auto next = std::ranges::min_element(terms, {}, place);
            const std::size_t start = next == terms.end() ? text.size() : place(*next);
            if (start > 0)
                spans.push_back(json::array({text.substr(0, start), render::class_of(role)}));
            if (start == text.size()) break;
            spans.push_back({text.substr(start, next->size()), render::class_of(role), *next});
            text.remove_prefix(start + next->size());
            terms.erase(next);
        }
    }
    return spans;
}

json control_json(Control control) {
    constexpr Names<Control::Kind, 4> kinds{"kind", {"button", "bit", "field", "choice"}};
    if (control.kind == Control::Kind::field && control.value.ends_with(Control::caret))
        control.value.pop_back();
    return {{"kind", kinds[control.kind]},
            {"label", control.label},
            {"value", control.value},
            {"role", render::class_of(control.role)}};
}

json words_json(const Shown& shown, const State& state) {
    const scene::Prompt& prompt = shown.prompt;
    const bool is_silent = state.on_script() && shown.view.hides(scene::StagePart::narration);
    const trace::Prose& words = !prompt.ask.empty() ? prompt.ask
                                : is_silent         ? trace::Prose()
                                                    : shown.step.narration;
    json controls = json::array();
    for (const Control& control : prompt.controls) controls.push_back(control_json(control));
    return {{"say", with_terms(words, prompt.terms)},
            {"direction", render::direction_of(trace::plain_text(words))},
            {"points", render::points_of(shown.step)},
            {"remark", prose_json(prompt.remark)},
            {"status", prose_json(prompt.status)},
            {"controls", controls},
            {"described", render::picture_in_words(shown.step, shown.view)}};
}

json menus_json(const BrowserSession& session) {
    json menus;
    for (const Menu menu : menu_names.values()) {
        json& items = menus[menu_names[menu]] = json::array();
        for (const session::MenuItem& item : items_of(menu, session)) {
            items.push_back({{"label", item.label},
                             {"detail", item.detail},
                             {"keys", item.keys},
                             {"selected", item.selected},
                             {"enabled", item.action.has_value()}});
        }
    }
    return menus;
}

/// Past so many piles, the field says only how many there are.
json position_json(const State& state) {
    constexpr std::size_t most_editable_piles = 200;
    if (!session::offers_position(state)) return nullptr;
    const Piles& piles = state.open_lesson().piles();
    const bool is_short = piles.size() <= most_editable_piles;
    return {{"text", is_short ? spelled(piles.position()) : ""},
            {"summary", counted(piles.size(), state.lesson().has_sizes() ? "pile" : "number")}};
}

json rule_json(const session::TypedRule& rule) {
    return {{"text", rule.text},
            {"script", rule.is_script},
            {"start", rule.start},
            {"misere", rule.misere}};
}

json rule_dialog_json(BrowserSession& session) {
    const deck::OpenLesson& opened = session.state().open_lesson();
    const lessons::Lesson& lesson = opened.lesson();
    const bool is_graph = lesson.takes == lessons::Takes::nodes;
    json presets = json::array();
    for (const auto& [label, rule] :
         is_graph ? session::graph_presets(lesson, "") : session::pile_presets(""))
        presets.push_back({{"label", label}, {"rule", rule_json(rule)}});
    return {{"graph", is_graph},
            {"endings", is_graph || lesson.takes == lessons::Takes::one_pile},
            {"presets", presets},
            {"rule", rule_json(session.take_rule_to_edit())}};
}

json home_json(BrowserSession& session, render::PageShapes& shapes) {
    constexpr Rect poster{0, 0, 320, 170};
    const storage::LessonRecord record = session.records().lessons();
    const scene::View view{session.state().view().theme};
    json cards = json::array();
    for (const scene::HomeCard& card : session::home_cards(record, session.records().record())) {
        const scene::Scene picture =
            scene::poster_picture(card.poster, poster, view, session.fonts());
        cards.push_back({{"title", card.title},
                         {"teaches", card.teaches},
                         {"standing", prose_json(card.standing)},
                         {"done", card.done},
                         {"poster", picture_json(picture, shapes)}});
    }
    return {{"cards", cards}, {"frame", {poster.x, poster.y, poster.w, poster.h}}};
}

/// The browser has its own uses for Tab, the function keys and Ctrl, but for undoing.
bool is_free(const session::Shortcut& shortcut) {
    const std::string_view name = shortcut.name;
    return shortcut.listed && !(name.size() > 1 && name.starts_with('F')) &&
           (!name.starts_with("Ctrl+") || name == "Ctrl+Z" || name == "Ctrl+Y");
}

json keys_json() {
    json groups = json::array();
    for (const auto& [title, bindings] : session::key_map()) {
        json rows = json::array();
        for (const auto& [shortcuts, meaning, action] : bindings) {
            json names = json::array();
            for (const session::Shortcut& shortcut : shortcuts) {
                if (is_free(shortcut)) names.push_back(shortcut.name);
            }
            if (!names.empty() && (!action || BrowserSession::offers(*action)))
                rows.push_back({{"keys", names}, {"meaning", meaning}});
        }
        if (rows.size() > 2) groups.push_back({{"title", title}, {"rows", rows}});
    }
    return {{"groups", groups}};
}

json practice_json() {
    json topics = json::array();
    for (const lessons::Lesson& lesson : lessons::catalog()) {
        const auto is_taught_here = [&](const practice::Drill& drill) {
            return std::ranges::count(drill.topics, lesson.name) > 0;
        };
        if (std::ranges::any_of(practice::drills(), is_taught_here))
            topics.push_back({{"name", lesson.name}, {"title", lesson.title}});
    }
    return {{"topics", topics}, {"levels", practice::highest_level}};
}

}  // namespace

json picture_json(const scene::Scene& scene, render::PageShapes& shapes) {
    json items = json::array();
    for (const scene::Item& item : scene.items) {
        if (item.opacity <= 0 || !scene::has_ink(item.shape)) continue;
        json& entry = items.emplace_back(json::array());
        entry.push_back(shapes.row_for(item.shape));
        entry.push_back(render::rounded(item.opacity));
    }
    return items;
}

json surroundings_json(const BrowserSession& session) {
    const State& state = session.state();
    const Shown& shown = session.playback().shown();
    const trace::Prose& heading = shown.step.heading;
    const auto [x, y, w, h] = scene::page_frame(state.prefs.page_shape.value());
    const std::optional<Address> address = session.address();
    const session::Notice* const notice = session.notice();
    return {{"title", heading.empty() ? shown.step.place.title : trace::plain_text(heading)},
            {"colours", render::colours_json(scene::theme(shown.view.theme))},
            {"light", shown.view.theme.base == scene::ThemeName::light},
            {"frame", {x, y, w, h}},
            {"words", words_json(shown, state)},
            {"menus", menus_json(session)},
            {"position", position_json(state)},
            {"count", state.in_exercise()
                          ? ""
                          : fmt::format("{} of {}", state.index() + 1, state.trace().size())},
            {"address", address ? json(*address) : json()},
            {"notice", notice ? json{{"lines", notice->lines}, {"error", notice->error}} : json()},
            {"cursor", state.hand.cursor.has_value()},
            {"workable", state.takes_typing() && session::toggle_cursor(state).has_value()}};
}

json part_json(PagePart part, BrowserSession& session, render::PageShapes& shapes) {
    json content = json::object();
    if (part == PagePart::home) content = home_json(session, shapes);
    if (part == PagePart::keys) content = keys_json();
    if (part == PagePart::rule) content = rule_dialog_json(session);
    if (part == PagePart::practice) content = practice_json();
    content["part"] = page_part_names[part];
    return content;
}

}  // namespace nimstep::web
