#include "core/playback/quiz.hpp"

#include <algorithm>

#include "core/input/number.hpp"

namespace nimstep::playback {
using namespace trace;

Count read_answer(std::string_view draft, const Question& question) {
    if (draft.empty()) {
        if (question.form == AnswerForm::bits) return 0;
        throw BadInput("Type an answer first");
    }
    const Count number = input::parse_count(draft.substr(0, draft.find_last_not_of(' ') + 1));
    if (question.form != AnswerForm::choice) return number;
    if (number < 1 || number > question.choices.size())
        throw BadInput("Choose by number, from 1 to {}", question.choices.size());
    return number - 1;
}

bool Quiz::is_settled(std::size_t step) const {
    const auto mark = marks.find(step);
    return mark != marks.end() && mark->second != Mark::wrong_so_far;
}

std::size_t Quiz::count(Mark mark) const {
    return std::ranges::count_if(marks, [&](const auto& entry) { return entry.second == mark; });
}

Prose Quiz::score(bool final) const {
    if (marks.empty() && asking) return say("What do you think?");
    if (marks.empty()) return final ? Prose{} : say("Predict: step forward for a question");
    std::string text =
        fmt::format("Score: [focus:{} of {}]", count(Mark::first_time), marks.size());
    if (final) {
        text += " first time";
        if (const auto n = count(Mark::on_a_retry)) text += fmt::format(", {} on a retry", n);
        if (const auto n = count(Mark::skipped)) text += fmt::format(", {} skipped", n);
    }
    return marked(text);
}

}  // namespace nimstep::playback
