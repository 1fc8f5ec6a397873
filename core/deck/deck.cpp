#include "core/deck/deck.hpp"

#include <set>
#include <utility>

#include "core/match/match_trace.hpp"

namespace nimstep::deck {
using namespace trace;
namespace {

/// The slide's own steps, and then those of its question.
Trace with_question(const Slide& slide) {
    if (!slide.question) return slide.whole();
    std::size_t last = slide.steps.last;
    while (last > slide.steps.first && !slide.shows(last)) --last;
    const Step picture = slide.whole().at(last);
    const Step asked{.narration = slide.question->ask,
                     .panels = picture.panels,
                     .piles = picture.piles,
                     .main_panel = picture.main_panel,
                     .poll = slide.question->poll};
    Step answered = asked;
    answered.narration = answer_words(slide);
    answered.poll->revealed = true;
    return slide.whole().followed_by(
        {slide.card() ? "card" : "question",
         slide.card() ? "" : "Question",
         {only_if(!slide.card(), still("question", asked)), still("answer", answered)}});
}

/// The lesson's own picture of a position may say who wins it.
void show_as_match(Step& step, const Slide& slide) {
    const OpenLesson& opened = *slide.lesson();
    const games::SharedGame shown = opened.game()->with_piles(step.piles.value_or(opened.piles()));
    const match::Match game(shown ? shown : opened.game(), opened.lesson().kind.view,
                            slide.match->players);
    const std::string id = step.place.id;
    step = match::match_trace(game).at(0);
    step.panels = match::match_step(game, 0, {.columns = slide.match->columns}).panels;
    step.place.id = id;
}

/// Puts what an author has written into the steps of one slide.
struct AuthorsWords {
    Slide slide;
    std::string deck_title;
    std::string chapter;

    void operator()(std::size_t index, Step& step) const {
        if (slide.match && index == slide.steps.first) show_as_match(step, slide);
        if (const auto say = slide.script(index).say) {
            step.narration = *say;
            step.offer.reset();
        }
        step.heading = slide.heading;
        if (!chapter.empty()) step.place.chapter_title = chapter;
        if (!chapter.empty() || index >= slide.whole().size()) step.place.chapter_number = 0;
        if (!slide.card()) return;
        step.place.title = deck_title == slide.title() ? "" : deck_title;
        if (slide.question && !step.poll) step.poll = slide.question->poll;
    }
};

SharedTrace revised(const Deck& deck, std::size_t index, Runs runs) {
    const Slide& slide = deck.slides.at(index);
    return std::make_shared<const Trace>(with_question(slide).excerpt(
        std::move(runs), AuthorsWords{slide, deck.title, deck.chapter_of(index)}));
}

}  // namespace

Prose answer_words(const Slide& slide) {
    const Poll& poll = slide.question.value().poll;
    const auto& [text, reason] = poll.choices.at(poll.right);
    Prose words{{"The answer: "}, {text, Role::focus}};
    if (!slide.card() && !reason.empty()) words.push_back({"\n" + reason});
    return words;
}

Prose objection_words(const Poll::Choice& choice) {
    return {{"Not quite. ", Role::focus}, {choice.reason}};
}

std::string Deck::chapter_of(std::size_t slide) const {
    while (slide > 0 && slides.at(slide).chapter.empty()) --slide;
    return slides.at(slide).chapter;
}

SharedTrace Deck::shown(std::size_t slide) const {
    return revised(*this, slide, slides.at(slide).runs());
}

SharedTrace Deck::editable(std::size_t index) const {
    const Slide& slide = slides.at(index);
    if (slide.mode == Mode::play) return shown(index);
    Runs runs{{0, slide.steps.last}};
    if (slide.question) runs.push_back(slide.question_steps().value());
    if (slide.steps.last + 1 < slide.whole().size())
        runs.push_back({slide.steps.last + 1, slide.whole().size() - 1});
    return revised(*this, index, std::move(runs));
}

std::size_t Deck::image_count() const {
    std::set<std::string_view> files;
    for (const Slide& slide : slides) {
        if (slide.card() && slide.card()->panel().image)
            files.insert(slide.card()->panel().image->file);
    }
    return files.size();
}

void Deck::impose(const Settings& imposed) {
    settings = imposed.over(settings);
    for (Slide& slide : slides) {
        slide.settings = imposed.over(slide.settings);
        for (auto& [index, script] : slide.scripts) script.pace = imposed.over(script.pace);
    }
}

Settings Deck::settings_at(std::size_t slide, std::size_t whole_index) const {
    const Slide& part = slides.at(slide);
    return part.script(whole_index).pace.over(part.settings).over(settings);
}

Pace Deck::pace(std::size_t slide, std::size_t whole_index, const Step& step) const {
    const Settings set = settings_at(slide, whole_index);
    return pace_of(step, timing, set.move, set.hold);
}

scene::CanvasShape Deck::shape() const {
    const bool follows_size = size && timing != TimingRules::format_1;
    return layout.value_or(follows_size ? scene::nearest_shape(*size) : scene::CanvasShape::wide);
}

scene::View Deck::view_of(std::size_t slide, const scene::View& outer) const {
    scene::View view = slides.at(slide).settings.over(settings).over(outer);
    view.shape = shape();
    return view;
}

bool Deck::has_own_timing() const {
    const auto has_clip = [](const auto& script) { return !script.second.audio.empty(); };
    return speak || !audio.empty() || !music.file.empty() ||
           std::ranges::any_of(slides, [&](const Slide& slide) {
               return !slide.recording.empty() || std::ranges::any_of(slide.scripts, has_clip);
           });
}

}  // namespace nimstep::deck
