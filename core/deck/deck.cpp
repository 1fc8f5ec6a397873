#include "core/deck/deck.hpp"

#include <utility>

namespace nimstep::deck {
using namespace trace;

const Trace& Slide::whole() const { return card() ? *card()->trace : lesson()->trace(); }

SharedTrace Slide::shown() const {
    std::map<std::size_t, Prose> words;
    for (const auto& [index, script] : scripts) {
        if (script.say) words[index] = {{*script.say}};
    }
    return std::make_shared<const Trace>(
        whole().excerpt(steps.first, steps.size(), std::move(words)));
}

StepScript Slide::script(std::size_t index) const {
    const auto found = scripts.find(steps.first + index);
    return found == scripts.end() ? StepScript{} : found->second;
}

std::string Slide::title() const {
    return card() ? card()->panel.heading : std::string(lesson()->lesson().title);
}

std::optional<Slide> Slide::on(const OpenLesson& other) const {
    if (!lesson() || &lesson()->lesson() != &other.lesson()) return std::nullopt;
    bool has_all = true;
    const auto place_of = [&](std::size_t index) {
        const auto found = other.trace().find(whole().id_at(index));
        has_all &= found.has_value();
        return found.value_or(0);
    };
    const bool to_the_end = steps.last + 1 == whole().size();
    Slide moved{other,
                {steps.first == 0 ? 0 : place_of(steps.first),
                 to_the_end ? other.trace().size() - 1 : place_of(steps.last)},
                mode,
                notes,
                settings};
    for (const auto& [index, script] : scripts) moved.scripts[place_of(index)] = script;
    return has_all && moved.steps.first <= moved.steps.last ? std::optional(moved) : std::nullopt;
}

Slide lesson_slide(const OpenLesson& opened) { return {opened, all_steps(opened.trace())}; }

Slide card_slide(const CardPanel& card, const std::string& deck_title) {
    const Trace trace(deck_title == card.heading ? "" : deck_title,
                      {{"card", "", {still("card", {.panels = {card}})}}});
    return {Card{card, std::make_shared<const Trace>(trace)}};
}

void Deck::impose(const Settings& imposed) {
    settings = imposed.over(settings);
    for (Slide& slide : slides) {
        slide.settings = imposed.over(slide.settings);
        for (auto& [index, script] : slide.scripts) script.pace = imposed.over(script.pace);
    }
}

Pace Deck::pace(std::size_t slide, std::size_t index, const Step& step) const {
    const Slide& part = slides.at(slide);
    const Settings set = part.script(index).pace.over(part.settings).over(settings);
    return pace_of(step, timing, set.move, set.hold);
}

}  // namespace nimstep::deck
