#include "app/cli/dialogue.hpp"

#include <optional>
#include <utility>

#include "app/cli/commands.hpp"
#include "app/platform/console.hpp"
#include "app/platform/environment.hpp"
#include "app/ui/window.hpp"
#include "core/base/unicode.hpp"
#include "core/playback/quiz.hpp"
#include "core/render/worksheet.hpp"

namespace nimstep::cli {

using namespace platform;
using namespace practice;

namespace {

constexpr std::size_t longest_reply = 4096;

std::optional<std::string> next_line(std::istream& input) {
    std::string line;
    for (char c = 0; input.get(c) && c != '\n'; line += c) {
        if (line.size() == longest_reply)
            throw BadInput("that reply passes the limit of {} bytes; give one a line",
                           longest_reply);
    }
    return input || !line.empty() ? std::optional(line) : std::nullopt;
}

/// The end of the input is as good as "quit".
std::string next_reply(std::istream& input) {
    while (true) {
        print("> ");
        flush_output();
        const std::string line = next_line(input).value_or("quit");
        const std::size_t first = line.find_first_not_of(" \t\r");
        if (first == std::string::npos) continue;
        return lower_case(line.substr(first, line.find_last_not_of(" \t\r") + 1 - first));
    }
}

void show_lesson(const deck::OpenLesson& study) {
    if (has_display()) {
        print("Close the window to go on.\n");
        flush_output();
        return ui::run_window({{.source = study}});
    }
    print_steps(study.trace(), trace::all_steps(study.trace()), scene::View{});
}

std::optional<Count> answer_in(const std::string& reply, const trace::Question& question) {
    try {
        return playback::read_answer(reply, question);
    } catch (const BadInput& error) {
        print(fmt::format("{}\n", error.what()));
        return std::nullopt;
    }
}

}  // namespace

bool put_to_learner(const playback::State& state, Count number, std::istream& input,
                    const Send& send) {
    const Task task = state.practice()->task;
    const Exercise& exercise = task.exercise;
    print(fmt::format("\n{}. {} (level {})\n{}{}\n", number, task.drill->title, task.drill->level,
                      render::numbered_code(exercise), render::statement(exercise)));

    while (true) {
        const std::string reply = next_reply(input);
        if (reply == "quit" || reply == "q") return false;
        if (reply == "show" || reply == "show me" || reply == "skip") {
            reply == "skip" ? send(playback::command::Skip{}) : send(playback::command::ShowMe{});
            if (reply != "skip") show_lesson(state.open_lesson());
            print(exercise.answer + '\n');
            return true;
        }
        const std::optional<Count> answer = answer_in(reply, exercise.question);
        if (!answer) continue;
        send(playback::command::Answer{*answer});
        const bool right = !state.is_asking();
        print((right ? "Right. " + exercise.answer : trace::plain_text(state.remark)) + '\n');
        if (right) return true;
    }
}

std::string farewell_text(const Tally& today) {
    std::string text = fmt::format("\n{} of {} right at the first try.\n\nProblems to try next:\n",
                                   today.right, today.asked);
    for (const Problem& problem : problems_to_try())
        text += fmt::format("  {:<36}after: nimstep {}\n", problem.name, problem.lesson);
    return text;
}

}  // namespace nimstep::cli
