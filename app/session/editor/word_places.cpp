#include "app/session/editor/word_places.hpp"

#include "app/session/common/key_map.hpp"
#include "core/scene/painter.hpp"

namespace nimstep::session {
using deck::Field;
using namespace scene;
namespace {

/// The places of the title and of the chapter's name.
std::pair<Rect, Rect> top_places(const View& view) {
    const Canvas canvas = view.canvas();
    Rect title{canvas.margin - 20, 30, canvas.whole.w - 2 * canvas.margin + 40, 82};
    if (view.shape == CanvasShape::tall)
        return {{title.x, 16, title.w, 88}, {title.x + 140, 108, title.w - 280, 52}};
    const Rect chapter = title.cut_right(chapter_room + 20);
    return {title.cut_left(title.w - 16), chapter};
}

/// Round all the items whose keys begin so.
std::optional<Rect> hull_of(const Scene& picture, std::string_view prefix) {
    std::optional<Rect> all;
    for (const Item& item : picture.items) {
        if (item.key.starts_with(prefix))
            all = bounds(item.shape).joined(all.value_or(bounds(item.shape)));
    }
    return all;
}

WordPlace place_round(const Scene& picture, std::string_view prefix, Field field,
                      WordPlace otherwise) {
    const std::optional<Rect> words = hull_of(picture, prefix);
    return words ? WordPlace{field, words->inset(-28, -20)} : otherwise;
}

bool has_words(const Scene& picture, std::string_view prefix) {
    return hull_of(picture, prefix).value_or(Rect()).w > 0;
}

void add_card_places(std::vector<WordPlace>& places, const deck::Slide& slide,
                     const Scene& picture) {
    const Rect rule = hull_of(picture, "card/rule").value_or(picture.canvas);
    places.push_back(place_round(
        picture, "card/heading", {Field::Kind::heading},
        {{Field::Kind::heading}, Rect::around(rule.centre() - Point{0, 60}, 700, 90), "Heading"}));
    if (slide.question) return;
    const Point below =
        slide.card()->panel().image ? Point{240, rule.y + 80} : rule.centre() + Point{0, 90};
    const bool has_none = slide.card()->panel().points.empty();
    places.push_back(place_round(picture, "card/point", {Field::Kind::points},
                                 {{Field::Kind::points},
                                  Rect::around(below, 380, 80),
                                  has_none ? "Click to add points" : "The points come next"}));
}

void add_choice_places(std::vector<WordPlace>& places, const trace::Poll& poll,
                       const Scene& picture) {
    for (std::size_t i = 0; i < poll.choices.size(); ++i) {
        const Field field{poll.revealed ? Field::Kind::reason : Field::Kind::choice, i};
        const std::string name = trace::Poll::button_for(i);
        if (const auto button = hull_of(picture, "control/" + name))
            places.push_back({field, *button});
        if (const auto tile = hull_of(picture, "card/" + name))
            places.push_back(
                {field, *tile, poll.choices[i].text.empty() ? "Click to write a choice" : ""});
    }
}

void add_foot_place(std::vector<WordPlace>& places, const playback::State& state,
                    const Scene& picture) {
    const deck::Slide& slide = state.deck()->current();
    const std::size_t step = state.spot().step;
    const bool is_empty = !has_words(picture, "narration");
    const Canvas canvas = state.view().canvas();
    const Rect foot =
        Rect(canvas.whole).cut_bottom(canvas.footer_strip).inset(canvas.margin - 20, 14);
    if (step < slide.whole().size()) {
        if (state.view().hides(scene::StagePart::narration)) return;
        places.push_back({{Field::Kind::narration, slide.card() ? 0 : step},
                          foot,
                          is_empty ? "Click to add narration" : ""});
    } else if (slide.lesson() && step == slide.question_steps()->first) {
        places.push_back({{Field::Kind::ask},
                          Rect(foot).cut_top(62),
                          is_empty ? "Click to write the question" : ""});
    } else {
        places.push_back({{Field::Kind::reason, slide.question->poll.right}, foot});
    }
}

void paint_left_out(Painter& painter) {
    const Canvas canvas = painter.view().canvas();
    const Rect panels = canvas.stage().inset(-canvas.margin, 0);
    painter.add("editor/veil", Layer::card,
                Box{.rect = panels, .fill = painter.colors().ground.faded(0.55F)});
    const Point at{panels.centre().x, panels.bottom() - 50};
    painter.chip("editor/left-out", Rect::around(at, 1060, 84), trace::Role::focus);
    painter.text("editor/left-out/words",
                 fmt::format("This step is not in the slide. {} puts it in.",
                             shortcut_for(deck::edit::ToggleStep{})),
                 at, {text::Face::sans_bold, 42, painter.colors().ink});
}

}  // namespace

std::vector<WordPlace> word_places(const playback::Playback& stage) {
    const playback::State& state = stage.state();
    const Scene& picture = stage.resting_picture();
    const deck::Slide& slide = state.deck()->current();
    const auto [title, chapter] = top_places(state.view());
    const bool lacks_title = slide.card() && state.deck()->deck->title.empty();
    std::vector<WordPlace> places{
        {{slide.card() ? Field::Kind::deck_title : Field::Kind::heading},
         title,
         lacks_title ? "Click to name the deck" : ""},
        {{Field::Kind::chapter},
         chapter,
         has_words(picture, "chapter") ? "" : "Click to start a chapter"}};
    if (!slide.recording.empty()) return {places.back()};
    if (slide.card()) add_card_places(places, slide, picture);
    if (const auto poll = slide.question ? state.step().poll : std::nullopt)
        add_choice_places(places, *poll, picture);
    add_foot_place(places, state, picture);
    return places;
}

std::optional<WordPlace> word_place_at(const playback::Playback& stage, Point point) {
    for (const WordPlace& place : word_places(stage)) {
        if (place.rect.contains(point)) return place;
    }
    return std::nullopt;
}

void overlay_editing(Scene& frame, const playback::Playback& stage, std::optional<Field> typed_in,
                     const text::Fonts& fonts) {
    const playback::State& state = stage.state();
    const View view = state.view();
    Painter painter(view, fonts);
    const Theme& colors = painter.colors();
    if (!state.deck()->current().shows(state.spot().step)) paint_left_out(painter);
    // The ground goes on past a narrow canvas, and an author must see where the picture ends.
    if (view.shape != CanvasShape::wide)
        painter.add("editor/canvas", Layer::card, Box{view.canvas().whole, 0, {}, colors.edge, 4});
    std::size_t count = 0;
    for (const auto& [field, rect, placeholder] : word_places(stage)) {
        const std::string key = fmt::format("editor/place/{}", count++);
        const bool is_lit =
            typed_in ? field == *typed_in : state.mouse && rect.contains(*state.mouse);
        if (is_lit || !placeholder.empty())
            painter.add(key, Layer::text,
                        Box{rect, 14, {}, is_lit ? colors.focus : colors.edge, 3, !is_lit});
        if (!placeholder.empty())
            painter.text(key + "/words", std::string(placeholder), rect.centre(),
                         {text::Face::sans, 34, colors.muted});
    }
    for (Item& item : flattened(std::move(painter).finish()).items)
        frame.items.push_back(std::move(item));
}

}  // namespace nimstep::session
