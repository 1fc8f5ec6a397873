#include "core/playback/quiz.hpp"

#include <algorithm>

#include "core/base/wording.hpp"
#include "core/playback/answers.hpp"

namespace nimstep::playback {
using namespace trace;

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

std::vector<std::size_t> Quiz::to_review() const {
    constexpr std::size_t most_listed = 6;
    std::vector<std::size_t> steps;
    for (const auto& [step, mark] : marks) {
        if (mark != Mark::first_time) steps.push_back(step);
    }
    std::stable_partition(steps.begin(), steps.end(),
                          [&](std::size_t step) { return marks.at(step) != Mark::on_a_retry; });
    steps.resize(std::min(steps.size(), most_listed));
    std::ranges::sort(steps);
    return steps;
}

namespace {

ListEntry missed_entry(const Quiz& quiz, std::size_t step, const Question& question) {
    const auto miss = quiz.misses.find(step);
    const std::string said = miss == quiz.misses.end()
                                 ? "You skipped it."
                                 : fmt::format("You said {}.", answer_text(miss->second, question));
    const std::string reason = miss == quiz.misses.end()
                                   ? question.otherwise
                                   : question.objection(miss->second).value_or("");
    return {.key = std::to_string(step),
            .label = quiz.marks.at(step) == Quiz::Mark::on_a_retry ? "✓" : "•",
            .words = question.ask,
            .detail = {{said + (question.accepted.size() > 1 ? " One answer is " : " It is ")},
                       {answer_text(question.accepted.front(), question), Role::focus},
                       {". " + reason}},
            .button = Quiz::button_for(step)};
}

}  // namespace

Step Quiz::review(const Trace& trace) const {
    const std::size_t missed = marks.size() - count(Mark::first_time);
    Step step{.place = trace.at(trace.size() - 1).place};
    if (missed == 0) {
        step.narration = say("You missed nothing.");
        step.panels = {
            TrophyPanel{"Full marks", fmt::format("{0} of {0}, at the first try.", marks.size())}};
        return step;
    }
    ListPanel list{.heading = "To look at again; a ✓ has been put right since"};
    for (const std::size_t index : to_review())
        list.entries.push_back(missed_entry(*this, index, trace.at(index).question.value()));
    list.slots = std::max<std::size_t>(list.entries.size(), 4);
    if (missed > list.entries.size())
        list.heading.replace(0, 2, fmt::format("{} of the {} to", list.entries.size(), missed));
    step.narration =
        say("You missed {} of {}.\n[focus:Click one to be asked it again], over its picture.",
            missed, counted(marks.size(), "question"));
    step.panels = {list};
    return step;
}

}  // namespace nimstep::playback
