#include "core/deck/pace.hpp"

#include "core/base/unicode.hpp"

namespace nimstep::deck {

Pace usual_pace(const trace::Step& step) {
    using namespace std::chrono_literals;
    std::string words = trace::plain_text(step.narration);
    if (const auto* const card = step.panel<trace::CardPanel>()) {
        words += card->heading;
        for (const std::string& point : card->points) words += point;
    }
    // Twenty-five letters a second is a brisk silent read.
    const auto letters = static_cast<int>(code_points(words).size());
    using Tenths = std::chrono::duration<int, std::deci>;
    return {default_move, std::chrono::ceil<Tenths>(800ms + letters * 40ms)};
}

}  // namespace nimstep::deck
