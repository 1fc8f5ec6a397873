#include <fmt/format.h>

#include "app/session/session.hpp"

namespace nimstep::session {
namespace {

std::string subject_of(const playback::State& state) {
    if (state.in_exercise()) return "Exercise";
    if (state.on_script()) return state.on_script()->title();
    return std::string(state.lesson().title);
}

std::string standing(const playback::State& state) {
    if (state.playing() || state.in_exercise()) return trace::plain_text(state.step().narration);
    if (!state.predicting()) return "";
    const std::optional<trace::Question> question = state.question();
    return trace::plain_text(question ? question->ask
                                      : state.predicting()->quiz.score(state.at_end()));
}

}  // namespace

std::string window_title(const playback::State& state, std::string_view status) {
    const std::string progress = standing(state);
    const std::string title = subject_of(state);
    return fmt::format("{}{}{}{}{} – nimstep", title, progress.empty() ? "" : ": ", progress,
                       status.empty() ? "" : " – ", status);
}

}  // namespace nimstep::session
