#include "core/deck/pace.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "core/base/unicode.hpp"
#include "core/text/segments.hpp"

namespace nimstep::deck {
namespace {

using namespace std::chrono_literals;
using Tenths = std::chrono::duration<int, std::deci>;

/// All that is new on it: a point that comes by itself has the rest before it, already read.
std::string words_to_read(const trace::Step& step) {
    const auto* const card = step.panel<trace::CardPanel>();
    if (card && step.place.id.starts_with("point/")) return plain_text(card->points_shown().back());
    std::string words = plain_text(step.narration);
    if (card) {
        words += plain_text(card->heading);
        for (const trace::Prose& point : card->points_shown()) words += plain_text(point);
    }
    for (std::size_t i = 0; step.poll && i < step.poll->choices.size(); ++i)
        words += step.poll->revealed ? step.poll->choices[i].reason : step.poll->choices[i].text;
    return words;
}

/// In Latin letters.
long letters_of(const trace::Step& step) {
    return std::lround(text::reading_length(code_points(words_to_read(step))));
}

/// Such a deck may have a track of sound timed to it, so each step keeps its length. Where the
/// author set neither time, the motion borrows from the hold.
Pace format_1_pace(const trace::Step& step, std::optional<Time> move, std::optional<Time> hold) {
    Pace pace{move.value_or(format_1_move),
              hold.value_or(std::chrono::ceil<Tenths>(800ms + letters_of(step) * 40ms))};
    pace.motion =
        move || hold ? pace.move : std::min(step.motion_length(), pace.move + pace.hold * 3 / 4);
    return pace;
}

}  // namespace

Pace pace_of(const trace::Step& step, TimingRules rules, std::optional<Time> move,
             std::optional<Time> hold) {
    if (rules == TimingRules::format_1) return format_1_pace(step, move, hold);

    // At five letters a word, with its space, this is 150 words a minute. They are read during the
    // move too, and after it there is always time for a look at the result.
    const Time thinking = step.poll && !step.poll->revealed ? 3s : 0s;
    const Time reading = letters_of(step) * 80ms + thinking;
    const Time look = std::chrono::round<Time>(1200ms * step.haste());
    const Time moving = move.value_or(step.motion_length());
    return {moving, hold.value_or(std::chrono::ceil<Tenths>(std::max(reading - moving, look))),
            moving};
}

}  // namespace nimstep::deck
