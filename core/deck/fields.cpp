#include "core/deck/fields.hpp"

#include <algorithm>
#include <utility>

#include "core/deck/marks.hpp"

namespace nimstep::deck {
using namespace trace;
using Kind = Field::Kind;
namespace {

Prose as_lines(const std::vector<Prose>& points) {
    Prose all;
    for (const Prose& point : points) {
        if (!all.empty()) append(all, "\n", Role::plain);
        for (auto [text, role] : point) {
            std::ranges::replace(text, '\n', ' ');  // Or it would come back as two points.
            append(all, text, role);
        }
    }
    return all;
}

/// An empty line is no point.
std::vector<Prose> as_points(const Prose& words) {
    std::vector<Prose> points(1);
    for (const auto& [text, role] : words) {
        bool starts_line = false;
        for (const std::string_view piece : split(text, '\n')) {
            if (std::exchange(starts_line, true)) points.emplace_back();
            if (!piece.empty()) append(points.back(), piece, role);
        }
    }
    std::erase(points, Prose());
    return points;
}

Prose lessons_narration(Deck deck, std::size_t slide, std::size_t step) {
    deck.slides[slide].scripts.erase(step);
    const SharedTrace steps = deck.editable(slide);
    return steps->at(steps->if_shown(step).value()).narration;
}

void reword_narration(Deck& deck, std::size_t slide, std::size_t step, const Prose& words) {
    const bool is_own = with_marks(words) != with_marks(lessons_narration(deck, slide, step));
    auto& scripts = deck.slides[slide].scripts;
    scripts[step].say = is_own ? std::optional(words) : std::nullopt;
    if (scripts[step] == StepScript{}) scripts.erase(step);
}

void reword_card(Slide& slide, Kind kind, const Prose& words) {
    CardPanel panel = slide.card()->panel();
    if (kind == Kind::heading) panel.heading = words;
    if (kind == Kind::points) panel.points = as_points(words);
    if (panel == slide.card()->panel()) return;
    slide.content = Card(std::move(panel), slide.card()->one_at_a_time());
    slide.steps = all_steps(slide.whole());
}

}  // namespace

bool Field::takes_colours() const {
    return kind == Kind::heading || kind == Kind::points || kind == Kind::ask ||
           kind == Kind::narration;
}

bool Field::takes_lines() const {
    return kind == Kind::points || kind == Kind::narration || kind == Kind::notes;
}

std::string Field::label() const {
    switch (kind) {
        case Kind::heading: return "Heading";
        case Kind::points: return "Points";
        case Kind::ask: return "Question";
        case Kind::choice: return fmt::format("Choice {}", Poll::letter_of(index));
        case Kind::reason: return fmt::format("Reason {}", Poll::letter_of(index));
        case Kind::narration: return "Narration";
        case Kind::notes: return "Notes";
        case Kind::chapter: return "Chapter";
        case Kind::deck_title: break;
    }
    return "Title of the deck";
}

std::vector<Field> fields_at(const Deck& deck, Spot spot) {
    const Slide& slide = deck.slides.at(spot.slide);
    const bool in_question = spot.step >= slide.whole().size();
    std::vector<Field> fields;
    if (slide.card()) fields.push_back({Kind::heading});
    if (slide.card() && !slide.question) fields.push_back({Kind::points});
    if (!slide.card() && in_question) fields.push_back({Kind::ask});
    if (slide.question && (slide.card() || in_question)) {
        for (std::size_t i = 0; i < slide.question->poll.choices.size(); ++i)
            fields.insert(fields.end(), {{Kind::choice, i}, {Kind::reason, i}});
    }
    if (!in_question) fields.push_back({Kind::narration, slide.card() ? 0 : spot.step});
    if (!slide.card()) fields.push_back({Kind::heading});
    fields.insert(fields.end(), {{Kind::notes}, {Kind::chapter}, {Kind::deck_title}});
    return fields;
}

Prose words_in(const Deck& deck, std::size_t index, Field field) {
    const Slide& slide = deck.slides.at(index);
    switch (field.kind) {
        case Kind::heading:
            if (slide.card()) return slide.card()->panel().heading;
            return slide.heading.empty() ? unmarked(deck.shown(index)->at(0).place.title)
                                         : slide.heading;
        case Kind::points: return as_lines(slide.card()->panel().points);
        case Kind::ask: return slide.question->ask;
        case Kind::choice: return unmarked(slide.question->poll.choices.at(field.index).text);
        case Kind::reason: return unmarked(slide.question->poll.choices.at(field.index).reason);
        case Kind::narration:
            if (auto say = slide.script(field.index).say) return *say;
            return lessons_narration(deck, index, field.index);
        case Kind::notes: return unmarked(slide.notes);
        case Kind::chapter: return unmarked(slide.chapter);
        case Kind::deck_title: break;
    }
    return unmarked(deck.title);
}

void reword(Deck& deck, std::size_t index, Field field, const Prose& words) {
    Slide& slide = deck.slides.at(index);
    const std::string text = plain_text(words, '\n');
    switch (field.kind) {
        case Kind::heading:
            if (slide.card()) return reword_card(slide, field.kind, words);
            slide.heading.clear();
            if (words != words_in(deck, index, field)) slide.heading = words;
            return;
        case Kind::points: return reword_card(slide, field.kind, words);
        case Kind::ask: slide.question->ask = words; return;
        case Kind::choice: slide.question->poll.choices.at(field.index).text = text; return;
        case Kind::reason: slide.question->poll.choices.at(field.index).reason = text; return;
        case Kind::narration: return reword_narration(deck, index, field.index, words);
        case Kind::notes: slide.notes = text; return;
        case Kind::chapter: slide.chapter = text; return;
        case Kind::deck_title: deck.title = text; return;
    }
}

}  // namespace nimstep::deck
