#include "core/deck/slide.hpp"

#include <algorithm>
#include <utility>

namespace nimstep::deck {
using namespace trace;
namespace {

Trace steps_of(CardPanel panel, bool one_at_a_time) {
    panel.points_to_come = one_at_a_time ? panel.points.size() : 0;
    Chapter chapter{"card", "", {still("card", {.panels = {panel}})}};
    while (panel.points_to_come > 0) {
        --panel.points_to_come;
        chapter.passages.push_back(still(fmt::format("point/{}", panel.points_shown().size()),
                                         {.panels = {panel}, .lead_in = 0.6F}));
    }
    return {"", {std::move(chapter)}};
}

/// Those of the steps that are counted from `part.first` to `part.last`.
Runs clipped(const Runs& runs, StepRange part) {
    Runs kept;
    std::size_t start = 0;
    for (const StepRange run : runs) {
        const std::size_t from = std::max(start, part.first);
        const std::size_t to = std::min(start + run.size(), part.last + 1);
        if (from < to) kept.push_back({run.first + from - start, run.first + to - start - 1});
        start += run.size();
    }
    return kept;
}

/// The place in `to` of the first step of the range that it has, looking from one end.
std::optional<std::size_t> first_shared(const Trace& from, StepRange range, bool from_last,
                                        const Trace& to) {
    constexpr std::size_t farthest = 2000;
    for (std::size_t i = 0; i < std::min(range.size(), farthest); ++i) {
        if (const auto found = to.find(from.id_at(from_last ? range.last - i : range.first + i)))
            return found;
    }
    return std::nullopt;
}

void transpose_range(const Slide& old, Transposed& moved) {
    const Trace& from = old.whole();
    const Trace& to = moved.slide.whole();
    const auto end_at = [&](std::size_t index, bool is_last, std::size_t outermost) {
        if (index == (is_last ? from.size() - 1 : 0) && old.steps.size() > 1) return outermost;
        if (!to.find(from.id_at(index))) moved.ends_moved.push_back(from.id_at(index));
        return first_shared(from, old.steps, is_last, to)
            .value_or(std::min(old.steps.first, to.size() - 1));
    };
    const std::size_t first = end_at(old.steps.first, false, 0);
    moved.slide.steps = {first, old.steps.size() == 1
                                    ? first
                                    : std::max(first, end_at(old.steps.last, true, to.size() - 1))};
}

}  // namespace

Card::Card(CardPanel panel, bool one_at_a_time)
    : panel_(std::move(panel)),
      one_at_a_time_(one_at_a_time),
      trace_(std::make_shared<const Trace>(steps_of(panel_, one_at_a_time))) {}

const Trace& Slide::whole() const { return card() ? card()->trace() : lesson()->trace(); }

std::optional<StepRange> Slide::question_steps() const {
    if (!question) return std::nullopt;
    return StepRange{whole().size(), whole().size() + (card() ? 0 : 1)};
}

bool Slide::shows(std::size_t whole_index) const {
    if (match) return whole_index == steps.first;
    const auto found = scripts.find(whole_index);
    return whole_index >= whole().size() ||
           (steps.contains(whole_index) && (found == scripts.end() || !found->second.left_out));
}

Runs Slide::runs() const {
    if (match) return {{steps.first, steps.first}};
    Runs all;
    std::size_t start = steps.first;
    for (const auto& [index, script] : scripts) {
        if (!script.left_out || !steps.contains(index)) continue;
        if (start < index) all.push_back({start, index - 1});
        start = index + 1;
    }
    if (start <= steps.last) all.push_back({start, steps.last});
    if (question) all.push_back(question_steps().value());
    return part ? clipped(all, *part) : all;
}

std::size_t Slide::size() const {
    std::size_t count = 0;
    for (const StepRange run : runs()) count += run.size();
    return count;
}

void Slide::narrow(StepRange kept) {
    const std::size_t start = part ? part->first : 0;
    part = {start + kept.first, start + kept.last};
}

StepScript Slide::script(std::size_t whole_index) const {
    const bool is_point = card() && whole_index > 0 && whole_index < whole().size();
    if (is_point) return {.say = script(0).say};
    const auto found = scripts.find(whole_index);
    return found == scripts.end() ? StepScript{} : found->second;
}

std::string Slide::title() const {
    if (!recording.empty()) return "A recording";
    if (card()) return plain_text(card()->panel().heading);
    if (!heading.empty()) return plain_text(heading);
    return match ? "A match" : std::string(lesson()->lesson().title);
}

Slide lesson_slide(const OpenLesson& opened) { return {opened, all_steps(opened.trace())}; }

Slide card_slide(Card card) {
    const StepRange steps = all_steps(card.trace());
    return {std::move(card), steps};
}

Transposed transposed(const Slide& slide, const OpenLesson& other) {
    Transposed moved{slide};
    Slide& next = moved.slide;
    next.content = other;
    transpose_range(slide, moved);

    std::map<std::string, StepScript> by_id = std::exchange(next.set_aside, {});
    for (auto& [index, script] : std::exchange(next.scripts, {}))
        by_id[slide.whole().id_at(index)] = std::move(script);
    for (auto& [id, script] : by_id) {
        const std::optional<std::size_t> index = other.trace().find(id);
        if (!index && !slide.set_aside.contains(id) && script != StepScript{.left_out = true})
            ++moved.newly_set_aside;
        (index ? next.scripts[*index] : next.set_aside[id]) = std::move(script);
    }
    // A slide must show something, and its question needs the last picture.
    if (!next.match && !next.shows(next.steps.last)) next.scripts[next.steps.last].left_out = false;
    return moved;
}

}  // namespace nimstep::deck
