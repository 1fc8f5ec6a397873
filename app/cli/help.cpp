#include <fmt/format.h>

#include "app/cli/commands.hpp"

namespace nimstep::cli {
namespace {

std::string option_line(const Option& option) {
    return fmt::format("  {:<18} {}\n", usage_of(option), option.help);
}

}  // namespace

std::string usage_of(const Option& option) {
    return fmt::format("{}{}{} {}", option.letter, option.letter.empty() ? "" : ", ", option.name,
                       option.placeholder);
}

std::string general_help() {
    std::string commands;
    std::string examples;
    for (const Subcommand& command : subcommands()) {
        commands += fmt::format("  {:<10}{}\n", command.name, command.summary);
        examples += command.examples;
    }
    std::string all_options;
    for (const Option& option : options) all_options += option_line(option);
    return fmt::format(
        "nimstep shows, one step at a time, why XOR decides Nim.\n\n"
        "Usage: nimstep [COMMAND] [LESSON] [POSITION...] [OPTIONS]\n"
        "       nimstep [open | export] DECK.toml [OPTIONS]\n"
        "       nimstep [COMMAND] --help\n"
        "       nimstep --version\n\n"
        "{}{}\nCommands (open, unless named):\n{}\nOptions:\n{}\nExamples:\n{}\n"
        "Exit status: 0 done, 2 bad input or usage, 1 any other failure.\n",
        about_operands, about_rules, commands, all_options, examples);
}

std::string help_for(const Subcommand& command) {
    std::string text =
        fmt::format("{}.\n\nUsage: nimstep {} [OPTIONS]", command.summary, command.name);
    if (command.operands.empty()) {
        text += '\n';
    } else {
        text += fmt::format(" {}\n\n{}", command.operands, about_operands);
    }
    if (command.takes("--rule")) text += fmt::format("\n{}", about_rules);
    text += "\nOptions:\n";
    for (const Option& option : options) {
        if (command.takes(option.name)) text += option_line(option);
    }
    return fmt::format("{}\nExamples:\n{}", text, command.examples);
}

}  // namespace nimstep::cli
