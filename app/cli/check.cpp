// nimstep check: a learner's program, against the solver.

#include "core/checking/check.hpp"

#include <fmt/ranges.h>

#include <system_error>

#include "app/cli/choices.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/meter.hpp"
#include "app/platform/console.hpp"
#include "app/platform/subprocess.hpp"
#include "core/base/wording.hpp"
#include "core/input/number.hpp"
#include "core/render/check_report.hpp"

namespace nimstep::cli {

using namespace checking;

namespace {

using Seconds = std::chrono::duration<double>;

constexpr std::size_t most_complaints = std::size_t{16} << 20U;

Run watch(platform::Subprocess& program, const std::string& input) {
    // It may answer without reading, which is no fault.
    program.write(std::as_bytes(std::span(input)));
    program.end_input();
    Run run{.output = std::string(Run::most_output + 1, '\0')};
    run.output.resize(program.read(std::as_writable_bytes(std::span(run.output))));
    if (run.output.size() > Run::most_output) {
        run.end = Run::End::flooded;
        run.how = fmt::format("{} KiB", Run::most_output >> 10U);
    } else if (const std::optional<std::string> failure = program.wait()) {
        run.end = Run::End::crashed;
        run.how = *failure;
    }
    return run;
}

Run run_once(const std::vector<std::string>& command, Seconds limit, const std::string& input) {
    const auto deadline = std::chrono::steady_clock::now() + limit;
    std::optional<platform::Subprocess> program;
    const auto floods_errors = [&] { return program->complaints_size() > most_complaints; };
    const auto must_stop = [&] {
        return platform::is_interrupt_pending() || floods_errors() ||
               std::chrono::steady_clock::now() > deadline;
    };
    Run run;
    try {
        run = watch(program.emplace(command, must_stop), input);
    } catch (const std::system_error& error) {
        throw BadInput("cannot run {}: {}", in_quotes(command.front()), error.code().message());
    } catch (const Cancelled&) {
        if (platform::is_interrupt_pending()) throw;
        run.end = floods_errors() ? Run::End::flooded : Run::End::hung;
        run.how = floods_errors() ? fmt::format("{} MiB of errors", most_complaints >> 20U)
                                  : fmt::format("{} s", limit.count());
    }
    run.complaints = program->complaints();
    return run;
}

Limits chosen_limits(const Request& request) {
    const Limits usual;
    const Count least =
        count_option("--min-size", request.min_size, 0, weight(63)).value_or(usual.least_size);
    return {
        static_cast<std::size_t>(
            count_option("--max-piles", request.max_piles, 1, 100'000).value_or(usual.most_piles)),
        least,
        count_option("--max-size", request.max_size, least, usual.largest_size)
            .value_or(usual.largest_size)};
}

Seconds chosen_timeout(const Request& request) {
    const auto read = [](const std::string& text) {
        if (const auto seconds = read_real(text); seconds && *seconds >= 0.01 && *seconds <= 3600)
            return *seconds;
        throw BadInput("{} is not a number of seconds from 0.01 to 3600", in_quotes(text));
    };
    return Seconds(read_option("--timeout", request.timeout, read).value_or(3));
}

std::string for_a_shell(const std::string& word) {
    constexpr std::string_view harmless =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.,:/+-";
    return word.find_first_not_of(harmless) == std::string::npos
               ? word
               : platform::quoted_for_a_shell(word);
}

std::string opening_command(const Request& request, const lessons::Lesson& checked,
                            const games::Game& game) {
    // With one pile there is nothing to XOR, so the fault is in its value.
    const bool is_one_value = checked.name == "sum" && game.piles().size() == 1;
    const lessons::Lesson& lesson = is_one_value ? lessons::lesson_named("grundy") : checked;
    std::string command =
        fmt::format("nimstep open {} {}", lesson.name, spelled(game.piles().position()));
    for (const std::string& rule : request.rules) command += " --rule " + for_a_shell(rule);
    if (request.graph) command += " --graph " + for_a_shell(*request.graph);
    if (request.misere) command += " --misere";
    const trace::Trace steps = lesson.trace(game);
    for (const char* const id : {"verdict", "answer/value"}) {
        if (steps.find(id)) return command + " --step " + id;
    }
    return command + " --step last";
}

}  // namespace

void run_check(const Request& request) {
    if (request.program.empty())
        throw BadInput(
            "check needs your program, after --, as in: nimstep check nim -- python3 mine.py");
    if (!chosen_lesson(request).takes_position())
        throw BadInput("{} has no position to check a program on; try nim",
                       chosen_lesson(request).name);
    const Limits limits = chosen_limits(request);
    const Seconds timeout = chosen_timeout(request);
    const auto drawn =
        static_cast<std::size_t>(count_option("--count", request.count, 0, 100'000).value_or(120));
    const Count seed = read_option("--seed", request.seed, input::parse_count).value_or(1);

    ChosenInput chosen = chosen_input(request);
    const bool is_scripted_graph = chosen.lesson.takes == lessons::Takes::nodes &&
                                   !chosen.rules.empty() && chosen.rules.front().script;
    if (request.words.size() > 1 && !is_scripted_graph)
        throw BadInput("check makes its own positions; leave out {}", in_quotes(request.words[1]));
    if (chosen.lesson.takes == lessons::Takes::piles && chosen.lesson.takes_rules()) {
        if (chosen.rules.empty())
            throw BadInput("check sum needs the rule that your program is for; add --rule");
        chosen.piles = Piles(Position(chosen.rules.size()));
    }
    const Positions positions(chosen.lesson, chosen.game(), limits, request.max_size.has_value());
    const Program program = std::bind_front(run_once, request.program, timeout);
    const Report report = check(program, positions, drawn, seed, Meter("Checking").progress());

    const std::string opening =
        report.failing ? opening_command(request, chosen.lesson, *report.failing->game) : "";
    platform::print(request.json
                        ? render::report_json(report, positions, opening)
                        : render::report_text(report, positions, opening, output_colouring()));
    if (!report.failing) return;
    platform::flush_output();
    throw ProgramIsWrong();
}

}  // namespace nimstep::cli
