#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/cli/options.hpp"
#include "core/scene/view.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::cli {

struct Subcommand {
    std::string_view name;
    std::string_view operands;
    std::string_view summary;
    std::vector<std::string_view> options;
    std::string_view examples;
    void (*run)(const Request&);

    bool runs_a_program = false;  ///< The one that follows "--".

    bool takes(std::string_view option) const { return std::ranges::count(options, option) > 0; }
};

/// The first is the one that runs when none is named.
std::span<const Subcommand> subcommands();

const Subcommand* find_subcommand(std::string_view name);

void run_open(const Request& request);
void run_list(const Request& request);
void run_solve(const Request& request);
void run_trace(const Request& request);
void run_values(const Request& request);
void run_export(const Request& request);
void run_script(const Request& request);
void run_practice(const Request& request);
void run_check(const Request& request);

/// `check` has found a fault, and has said all that there is to say of it.
class ProgramIsWrong : public std::exception {};

/// The text form of `trace`, which also stands in for the window where there is no display.
void print_steps(const trace::Trace& trace, trace::StepRange steps, const scene::View& view);

struct Invocation {
    const Subcommand* command = nullptr;
    Request request;
    bool help = false;
    bool version = false;
};

/// Takes the arguments after the program's name. Throws BadInput for a wrong option.
Invocation parse_arguments(const std::vector<std::string>& arguments);

inline constexpr std::string_view about_operands =
    "LESSON is nim unless named. POSITION is the size of each pile, such as 3 4 5 or\n"
    "'[3, 4, 5]'; without one, the lesson uses its own example.\n";

inline constexpr std::string_view about_rules =
    "RULE is nim, subtract:1,3,4 or subtract:3..14 (any amounts), octal:0.77 (any code),\n"
    "kayles, dawson, grundy, squares, lasker, or your own as file:NAME.lua. The lessons\n"
    "grundy and sum take a function options(n), and graph takes moves(position).\n";

/// "-o, --output FILE".
std::string usage_of(const Option& option);

std::string general_help();
std::string help_for(const Subcommand& command);

}  // namespace nimstep::cli
