#include "app/cli/arguments.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <cctype>
#include <utility>

#include "app/cli/options.hpp"
#include "core/base/error.hpp"
#include "core/base/wording.hpp"

namespace nimstep::cli {
namespace {

void keep(const Option& option, const std::string& text, Request& request) {
    if (const auto* const values = std::get_if<Option::Values>(&option.field)) {
        (request.**values).push_back(text);
        return;
    }
    auto& value = request.*std::get<Option::Value>(option.field);
    if (value) throw BadInput("{} is given twice; give it once", option.name);
    value = text;
}

void declare(CLI::App& parser, const Option& option, Request& request) {
    std::string names(option.name);
    if (!option.letter.empty()) names += fmt::format(",{}", option.letter);
    if (const auto* const flag = std::get_if<Option::Flag>(&option.field)) {
        parser.add_flag(names, request.**flag);
        return;
    }
    // Binding the field itself would turn an empty value into no value.
    const auto store = [&option, &request](const std::string& text) {
        keep(option, text, request);
    };
    parser.add_option(names)->type_name(std::string(option.placeholder))->take_all()->each(store);
}

/// A negative number is no option: the position reader has a better message for it.
bool looks_like_option(std::string_view word) {
    return word.starts_with("--") ||
           (word.size() > 1 && word[0] == '-' && std::isalpha(static_cast<unsigned char>(word[1])));
}

[[noreturn]] void refuse_option(std::string_view word, const Subcommand& command) {
    const std::string_view name = word.substr(0, word.find('='));
    const auto* const known = std::ranges::find_if(options, [&](const Option& option) {
        return name == option.name || name == option.letter;
    });
    if (known != options.end()) {
        std::vector<std::string> owners;
        for (const Subcommand& other : subcommands()) {
            if (other.takes(known->name)) owners.emplace_back(other.name);
        }
        throw BadInput("{} does not take {}; use it after {}", command.name, name,
                       listed(owners, "or"));
    }
    std::vector<std::string> names(command.options.begin(), command.options.end());
    names.insert(names.end(), {"--help", "--version"});
    throw BadInput("{}", unknown_name("option", name, names));
}

/// The words are CLI11's leftovers, since as a positional it would take "[3,4,5]" apart.
std::vector<std::string> words_among(std::vector<std::string> leftovers,
                                     const Subcommand& command) {
    std::erase(leftovers, "--");
    for (const std::string& word : leftovers) {
        if (looks_like_option(word)) refuse_option(word, command);
    }
    return leftovers;
}

}  // namespace

Invocation parse_arguments(std::vector<std::string> arguments) {
    Invocation call{.command = &subcommands().front()};
    if (!arguments.empty() && arguments.front() == "help") {
        call.help = true;
        arguments.erase(arguments.begin());
    }
    if (const auto* const named = arguments.empty() ? nullptr : find_subcommand(arguments[0])) {
        call.command = named;
        call.request.command_named = true;
        arguments.erase(arguments.begin());
    }

    CLI::App parser;
    parser.allow_extras()->set_help_flag();
    parser.add_flag("-h,--help", call.help);
    parser.add_flag("--version", call.version);
    for (const Option& option : options) {
        if (call.command->takes(option.name)) declare(parser, option, call.request);
    }
    try {
        std::ranges::reverse(arguments);  // CLI11 reads them from the back.
        parser.parse(std::move(arguments));
    } catch (const CLI::ParseError& error) {
        throw BadInput("{}; see nimstep {} --help", error.what(), call.command->name);
    }
    call.request.words = words_among(parser.remaining(), *call.command);
    return call;
}

}  // namespace nimstep::cli
