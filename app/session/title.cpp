#include "app/session/title.hpp"

#include <fmt/format.h>

namespace nimstep::session {
namespace {

std::string subject_of(const playback::State& state) {
    if (state.in_exercise()) return "Exercise";
    if (state.on_script) return state.deck->slides[state.scene].title();
    return std::string(state.study.lesson().title);
}

std::string standing(const playback::State& state) {
    if (state.contest || state.in_exercise()) return trace::plain_text(state.step().narration);
    if (state.mode == playback::Mode::watch) return "";
    const std::optional<trace::Question> question = state.question();
    return trace::plain_text(question ? question->ask : state.quiz.score(state.at_end()));
}

}  // namespace

std::string window_title(const playback::State& state, std::string_view files) {
    const std::string status = standing(state);
    const std::string title = subject_of(state);
    return fmt::format("{}{}{}{}{} – nimstep", title, status.empty() ? "" : ": ", status,
                       files.empty() ? "" : " – ", files);
}

}  // namespace nimstep::session
