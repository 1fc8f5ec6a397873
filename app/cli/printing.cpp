#include "app/cli/choices.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/meter.hpp"
#include "core/input/number.hpp"
#include "core/render/json.hpp"

// The commands that print a result: list, solve, trace and values.

namespace nimstep::cli {
using namespace platform;
using namespace trace;

void run_list(const Request& request) {
    if (!request.words.empty()) {
        throw BadInput("list takes no lesson or position; leave out {}",
                       in_quotes(request.words[0]));
    }
    platform::print(request.json ? render::lessons_json(lessons::catalog())
                                 : render::lessons_text(lessons::catalog()));
}

namespace {

games::SharedGame game_of_case(const ChosenInput& chosen, std::size_t index,
                               const games::TableMaker& tables) {
    try {
        return chosen.lesson.game(Piles(chosen.cases->position(index)), chosen.rules, tables);
    } catch (const BadInput& error) {
        throw BadInput("case {}: {}", index + 1, error.what());
    }
}

std::size_t case_with_tallest_pile(const input::Cases& cases) {
    std::pair<Count, std::size_t> tallest;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        for (const Count pile : cases[index])
            tallest = pile > tallest.first ? std::pair(pile, index) : tallest;
    }
    return tallest.second;
}

/// None unless they are asked for.
std::optional<std::vector<games::Move>> all_moves(const Request& request,
                                                  const lessons::Lesson& lesson,
                                                  const games::Game& game) {
    constexpr Count most_numbers = 50'000'000;
    if (!request.all) return std::nullopt;
    std::optional<std::vector<games::Move>> moves = game.all_winning_moves();
    if (!moves) {
        throw BadInput(
            "--all: there are more moves to try than the limit of {} million; leave it out for one "
            "that wins",
            games::Game::most_moves_tried / 1'000'000);
    }
    if (request.json && lesson.kind.tells_position_after &&
        Count{moves->size()} * game.piles().size() > most_numbers) {
        throw BadInput(
            "--all: the positions after its {} winning moves pass the limit of {} million numbers; "
            "leave out --json",
            moves->size(), most_numbers / 1'000'000);
    }
    return moves;
}

void solve_each_case(const Request& request, const ChosenInput& chosen) {
    std::optional<Meter> meter(std::in_place, "Working out values");
    const games::TableMaker tables(Progress{.listener = [&](double done) {
        if (meter) meter->progress().report(done);
    }});
    // Its table serves all the others, so the slow part and its refusals come before any result.
    game_of_case(chosen, case_with_tallest_pile(*chosen.cases), tables);
    meter.reset();
    const render::Colouring colouring = output_colouring();
    for (std::size_t index = 0; index < chosen.cases->size(); ++index) {
        const games::SharedGame game = game_of_case(chosen, index, tables);
        const auto moves = all_moves(request, chosen.lesson, *game);
        if (request.json) {
            render::write_solution_json(print, chosen.lesson, *game, moves);
            continue;
        }
        std::string text = render::solution_text(chosen.lesson, *game, colouring);
        std::replace(text.begin(), text.end() - 1, '\n', ' ');
        print(fmt::format("Case {}: {}", index + 1, text));
        if (moves) render::write_moves_text(print, chosen.lesson, *game, *moves);
    }
}

}  // namespace

void run_solve(const Request& request) {
    if (const lessons::Lesson& lesson = chosen_lesson(request); !lesson.takes_position())
        throw BadInput("{0} has no position to solve; try: nimstep trace {0}", lesson.name);
    const ChosenInput chosen = chosen_input(request);
    if (chosen.cases && !request.case_number) return solve_each_case(request, chosen);
    const games::SharedGame game = chosen.game();
    const auto moves = all_moves(request, chosen.lesson, *game);
    if (request.json) return render::write_solution_json(print, chosen.lesson, *game, moves);
    print(render::solution_text(chosen.lesson, *game, output_colouring()));
    if (moves) render::write_moves_text(print, chosen.lesson, *game, *moves);
}

void print_steps(const Trace& trace, StepRange steps, const scene::View& view) {
    const render::Colouring colouring = output_colouring();
    if (steps.first == 0) platform::print(trace.title() + "\n\n");
    for (std::size_t index = steps.first; index <= steps.last; ++index)
        platform::print(render::step_text(trace, index, view, colouring));
}

void run_trace(const Request& request) {
    if (request.json && request.hide)
        throw BadInput("--hide is for text; leave it out with --json");
    const scene::View view = chosen_view(request);
    const deck::OpenLesson opened = chosen_open_lesson(request);
    const Trace& trace = opened.trace();
    const StepRange steps = chosen_steps(request, trace).value_or(all_steps(trace));
    if (!request.json) {
        print_steps(trace, steps, view);
        return;
    }
    for (std::size_t index = steps.first; index <= steps.last; ++index)
        platform::print(render::step_json(trace, index, view.language));
}

namespace {

constexpr Count longest_list = 10'000'000;

Count chosen_last_pile(const Request& request) {
    const auto upto = read_option("--upto", request.upto, input::parse_count);
    if (!upto) throw BadInput("values needs the last pile to list; add --upto 100");
    if (*upto > longest_list) {
        throw BadInput(
            "--upto: values lists piles up to {}; for one larger pile, use nimstep solve grundy",
            longest_list);
    }
    return *upto;
}

games::GrundyTable chosen_table(const Request& request, Count upto) {
    const std::vector<games::Rule> rules = chosen_rules(request);
    if (rules.size() != 1) throw BadInput("values needs one rule, such as --rule subtract:1,3,4");
    return {rules.front(), upto, Meter("Working out values").progress()};
}

}  // namespace

void run_values(const Request& request) {
    if (!request.words.empty()) {
        throw BadInput("values takes --rule RULE and --upto N; leave out {}",
                       in_quotes(request.words[0]));
    }
    const Count upto = chosen_last_pile(request);
    const games::GrundyTable table = chosen_table(request, upto);
    if (request.json) {
        render::write_values_json(print, table, upto);
    } else {
        render::write_values_text(print, table, upto);
    }
}

}  // namespace nimstep::cli
