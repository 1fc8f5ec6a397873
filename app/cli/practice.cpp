#include <filesystem>
#include <functional>
#include <iostream>
#include <istream>
#include <random>

#include "app/cli/choices.hpp"
#include "app/cli/commands.hpp"
#include "app/export/sheet_files.hpp"
#include "app/platform/console.hpp"
#include "app/ui/window.hpp"
#include "core/base/unicode.hpp"
#include "core/input/number.hpp"
#include "core/playback/answers.hpp"
#include "core/render/text/text.hpp"
#include "core/render/worksheet.hpp"

namespace nimstep::cli {
using namespace platform;
using namespace practice;
namespace {

constexpr std::string_view how_to_answer =
    "Type each answer and press Enter. Or type: show (the step that answers it), skip, quit.\n";

using Send = std::function<void(const playback::Command&)>;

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

void show_lesson(const playback::State& state) {
    if (has_display()) {
        print("Close the window to go on.\n");
        flush_output();
        return ui::run_window({{.source = state.open_lesson(), .source_step = state.index()}});
    }
    print_steps(state.trace(), {state.index(), state.index()}, scene::View{});
}

std::optional<Count> answer_in(const std::string& reply, const trace::Question& question) {
    try {
        return playback::read_answer(reply, question);
    } catch (const BadInput& error) {
        print(fmt::format("{}\n", error.what()));
        return std::nullopt;
    }
}

/// Asks the state's exercise until the answer is right or given up. False if the learner has quit.
/// `send` applies a command to that state.
bool put_to_learner(const playback::State& state, Count number, std::istream& input,
                    const Send& send) {
    const Task task = state.practice()->task;
    const Exercise& exercise = task.exercise;
    print(fmt::format("\n{}. {} (level {})\n{}{}\n", number, task.drill->title, task.drill->level,
                      render::numbered_code(exercise), render::statement(exercise)));
    if (exercise.work) print(render::panel_text(*exercise.work) + '\n');

    while (true) {
        const std::string reply = next_reply(input);
        if (reply == "quit" || reply == "q") return false;
        if (reply == "show" || reply == "show me" || reply == "skip") {
            reply == "skip" ? send(playback::command::Skip{}) : send(playback::command::ShowMe{});
            if (reply != "skip") show_lesson(state);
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

/// The score, and the problems to try next.
std::string farewell_text(const Tally& today) {
    std::string text = fmt::format("\n{} of {} right at the first try.\n\nProblems to try next:\n",
                                   today.right, today.asked);
    for (const Problem& problem : problems_to_try())
        text += fmt::format("  {:<36}after: nimstep {}\n", problem.name, problem.lesson);
    return text;
}

constexpr Count most_exercises = 1000;

struct Wish {
    Syllabus syllabus;
    std::optional<Count> count;
    std::optional<std::uint64_t> seed;
    std::vector<Task> own;
};

Wish chosen_wish(const Request& request) {
    if (!request.words.empty()) {
        throw BadInput("practice takes no {}; to choose a lesson, use --topic",
                       in_quotes(request.words.front()));
    }
    std::vector<Task> own;
    for (const std::string& text : request.exercises)
        std::ranges::move(read_option("--exercise", text, read_own_tasks).value(),
                          std::back_inserter(own));
    return {.syllabus =
                {read_option("--topic", request.topic, read_topics)
                     .value_or(std::vector<std::string>()),
                 read_option("--level", request.level, read_levels).value_or(std::vector<int>())},
            .count = count_option("--count", request.count, 1, most_exercises),
            .seed = read_option("--seed", request.seed, input::parse_count),
            .own = std::move(own)};
}

/// Beside one's own exercises, others come only if they are asked for.
Sheet sheet_for(const Wish& wish) {
    const bool wants_others =
        wish.own.empty() || !wish.syllabus.topics.empty() || !wish.syllabus.levels.empty();
    Sheet sheet{.tasks = wish.own};
    sheet.add_drawn(wish.syllabus, wish.count.value_or(wants_others ? default_exercises : 0),
                    wish.seed.value_or(std::random_device{}() % Sheet::short_seeds));
    return sheet;
}

/// With a seed the exercises are those of its sheet, so a whole class gets the same ones.
void practise(const Wish& wish) {
    session::UserFiles files;
    auto tutor = std::make_shared<Tutor>(wish.syllabus, std::random_device{}(), files.record());
    std::optional<Count> count = wish.count;
    if (wish.seed || !wish.own.empty()) {
        const std::vector<Task> sheet = sheet_for(wish).tasks;
        tutor->assign(sheet);
        count = sheet.size();
    }

    playback::State state;
    const Send send = [&](const playback::Command& command) {
        playback::apply(state, command);
        files.follow_practice(state);
        for (const std::string& message : files.take_messages()) tell(message);
    };
    send(playback::command::StartPractice{tutor});
    print(how_to_answer);
    for (Count number = 1; put_to_learner(state, number, std::cin, send) && number != count;
         ++number)
        send(playback::command::NextExercise{});
    print(farewell_text(state.practice()->tutor.today()));
}

}  // namespace

void run_practice(const Request& request) {
    const Wish wish = chosen_wish(request);
    if (!request.output && (request.title || request.paper))
        throw BadInput("--title and --paper are for a sheet; add -o sheet.pdf");
    if (!request.output) return practise(wish);
    Sheet sheet = sheet_for(wish);
    sheet.title = request.title.value_or(sheet.title);
    const auto read_paper = [](const std::string& name) {
        return paper_names.parse(lower_case(name));
    };
    sheet.paper = read_option("--paper", request.paper, read_paper).value_or(sheet.paper);
    const auto key = exporting::write_sheet(sheet, *request.output,
                                            request.force ? Existing::replace : Existing::keep);
    if (key) tell("the answers are in " + key->string());
}

}  // namespace nimstep::cli
