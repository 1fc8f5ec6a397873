#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "app/cli/commands.hpp"
#include "app/cli/options.hpp"
#include "core/input/cases.hpp"
#include "core/lessons/catalog.hpp"
#include "packaging/manuals.hpp"

namespace nimstep::cli {
using namespace cli;
using namespace lessons;
using namespace scene;
using namespace trace;

namespace {

template <typename Named>
std::string names_of(const Named& all) {
    std::vector<std::string_view> names;
    for (const auto& each : all) names.push_back(each.name);
    return fmt::format("{}", fmt::join(names, " "));
}

/// The words to offer after an option; empty if its value is free.
std::string values_of(const Option& option) {
    if (option.name == "--theme") return fmt::format("{}", fmt::join(theme_names.names, " "));
    if (option.name == "--lang") return fmt::format("{}", fmt::join(language_names.names, " "));
    if (option.name == "--topic") return names_of(catalog());
    if (option.name == "--hide") return fmt::format("{}", fmt::join(part_names.names, " "));
    if (option.name == "--only")
        return fmt::format(
            "{}",
            fmt::join(
                std::span(part_names.names).subspan(static_cast<std::size_t>(StagePart::listing)),
                " "));
    if (option.name == "--layout") return fmt::format("{}", fmt::join(layout_names.names, " "));
    if (option.name == "--take") return "all after-count";
    if (option.name == "--cases")
        return fmt::format("{}", fmt::join(input::case_form_names.names, " "));
    if (option.name == "--rule") return "nim subtract: octal: kayles dawson grundy squares lasker";
    return "";
}

/// Arms of a `case` on the word before the cursor, which bash and zsh write alike.
std::string value_cases() {
    std::string arms;
    for (const Option& option : options) {
        if (option.placeholder.empty()) continue;
        const bool file = option.placeholder == "FILE";
        arms += fmt::format("        {}{}{}) offer='{}' files={} ;;\n", option.name,
                            option.letter.empty() ? "" : "|", option.letter, values_of(option),
                            file ? "yes" : "no");
    }
    return arms;
}

std::string command_case(std::string_view pattern, const Subcommand& command) {
    return fmt::format("        {}) offer='{} {} --help' ;;\n", pattern,
                       command.operands.empty() ? "" : names_of(catalog()),
                       fmt::join(command.options, " "));
}

/// Sets `offer` and `files`, given the command, the word before the cursor and the cursor's place.
std::string choose_words() {
    std::string commands;
    for (const Subcommand& command : subcommands()) commands += command_case(command.name, command);
    return fmt::format(R"(    local offer files=yes
    case $command in
{}    esac
    if ((place == 1)); then offer="{} --version $offer"; fi
    case $before in
{}    esac
)",
                       commands + command_case("*", subcommands().front()), names_of(subcommands()),
                       value_cases());
}

std::string fish_option(const Subcommand& command, const Option& option) {
    std::string line = fmt::format("complete -c nimstep -n '__fish_seen_subcommand_from {}' -l {}",
                                   command.name, option.name.substr(2));
    if (!option.letter.empty()) line += fmt::format(" -s {}", option.letter.substr(1));
    if (option.placeholder.empty()) return line + '\n';
    return line + (option.placeholder == "FILE" ? " -r\n" : " -x -a '" + values_of(option) + "'\n");
}

}  // namespace

std::string bash_completion() {
    return fmt::format(R"(_nimstep() {{
    local command=${{COMP_WORDS[1]}} place=$COMP_CWORD before=$3
{}    mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$2")
    if [[ $files == yes && ${{#COMPREPLY[@]}} == 0 ]]; then compopt -o default; fi
}}
complete -F _nimstep nimstep
)",
                       choose_words());
}

std::string zsh_completion() {
    return fmt::format(R"(#compdef nimstep
    local command=$words[2] place=$((CURRENT - 1)) before=$words[CURRENT-1]
{}    compadd -- ${{=offer}} || {{ [[ $files == yes ]] && _files }}
)",
                       choose_words());
}

std::string fish_completion() {
    std::string script = fmt::format("complete -c nimstep -n __fish_use_subcommand -a '{} {}'\n",
                                     names_of(subcommands()), names_of(catalog()));
    for (const Subcommand& command : subcommands()) {
        if (!command.operands.empty()) {
            script +=
                fmt::format("complete -c nimstep -n '__fish_seen_subcommand_from {}' -a '{}'\n",
                            command.name, names_of(catalog()));
        }
        for (const Option& option : options) {
            if (command.takes(option.name)) script += fish_option(command, option);
        }
    }
    return script;
}

}  // namespace nimstep::cli
