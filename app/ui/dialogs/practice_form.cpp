#include "app/ui/dialogs/practice_form.hpp"

#include <fmt/ranges.h>

#include <string>
#include <vector>

#include "core/lessons/catalog.hpp"

namespace nimstep::ui {

using namespace practice;

namespace {

std::string summary(const Syllabus& syllabus) {
    if (!syllabus.topic && !syllabus.level)
        return "From binary up to the code. It goes on from where you are, and what you miss comes "
               "back more often.";
    std::vector<std::string_view> titles;
    for (const Drill* const drill : syllabus.drills()) titles.push_back(drill->title);
    return fmt::format("{}", fmt::join(titles, " · "));
}

}  // namespace

Verdict PracticeForm::show(const Style& style) {
    FormRow topics{"Topic", {"All"}, &topic_};
    for (const lessons::Lesson& lesson : lessons::catalog())
        topics.choices.emplace_back(lesson.name);
    FormRow levels{"Level", {"All"}, &level_};
    for (int level = 1; level <= highest_level; ++level)
        levels.choices.push_back(std::to_string(level));

    DialogFrame frame{.title = "Practice", .accept = "Start", .width = 920};
    std::string remark;
    try {
        remark = summary(syllabus());
    } catch (const BadInput& error) {
        remark = error.what();
        frame.warning = true;
    }
    frame.remark = remark;
    const Verdict verdict = form_.show(style, frame, {topics, levels});
    return verdict == Verdict::accepted && frame.warning ? Verdict::undecided : verdict;
}

Syllabus PracticeForm::syllabus() const {
    Syllabus chosen;
    if (topic_ > 0) chosen.topic = lessons::catalog()[topic_ - 1].name;
    if (level_ > 0) chosen.level = static_cast<int>(level_);
    return chosen;
}

}  // namespace nimstep::ui
