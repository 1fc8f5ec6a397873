#include <cctype>
#include <deque>

#include "app/cli/commands.hpp"
#include "core/base/unicode.hpp"

namespace nimstep::cli {

namespace {

/// A negative number is no option: the position reader has a better message for it.
bool looks_like_option(std::string_view word) {
    return word.starts_with("--") ||
           (word.size() > 1 && word[0] == '-' && std::isalpha(static_cast<unsigned char>(word[1])));
}

const Option* find_option(std::string_view name) {
    for (const Option& option : options) {
        if (name == option.name || name == option.letter) return &option;
    }
    return nullptr;
}

[[noreturn]] void refuse_option(std::string_view name, const Subcommand& command) {
    if (const Option* const known = find_option(name)) {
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

/// An option as it was typed, with any value that came in the same word: --size=64x64, or -oa.mp4.
struct Typed {
    explicit Typed(const std::string& word) {
        const bool is_long = word.starts_with("--");
        name = word.substr(0, is_long ? word.find('=') : 2);
        value = word.substr(std::min(word.size(), name.size() + (is_long ? 1 : 0)));
    }

    /// A script may spell a flag out, as in --json=false.
    bool is_on() const {
        const auto among = [&](std::string_view words) {
            return std::ranges::count(split(words, ' '), lower_case(value)) > 0;
        };
        if (value.empty() || among("true on yes enable t y 1 +")) return true;
        if (among("false off no disable f n 0 -")) return false;
        throw BadInput("{} is true or false, not {}", name, in_quotes(value));
    }

    std::string name;
    std::string value;
};

void keep(const Option& option, Typed typed, std::deque<std::string>& rest, Invocation& call) {
    if (const auto* const flag = std::get_if<Option::Flag>(&option.field)) {
        call.request.** flag = typed.is_on();
        return;
    }
    if (typed.value.empty()) {
        if (rest.empty())
            throw BadInput("{} needs a {} after it; see nimstep {} --help", option.name,
                           option.placeholder, call.command->name);
        typed.value = rest.front();
        rest.pop_front();
    }
    if (const auto* const values = std::get_if<Option::Values>(&option.field))
        return (call.request.**values).push_back(typed.value);
    auto& value = call.request.*std::get<Option::Value>(option.field);
    if (value) throw BadInput("{} is given twice; give it once", option.name);
    value = typed.value;
}

void read_option_from(const Typed& typed, std::deque<std::string>& rest, Invocation& call) {
    const Option* const option = find_option(typed.name);
    if (typed.name == "--help" || (typed.name == "-h" && typed.value.empty())) {
        call.help = typed.is_on();
    } else if (typed.name == "--version") {
        call.version = typed.is_on();
    } else if (option && call.command->takes(option->name)) {
        keep(*option, typed, rest, call);
    } else {
        refuse_option(
            typed.name.starts_with("--") || option ? typed.name : typed.name + typed.value,
            *call.command);
    }
}

}  // namespace

Invocation parse_arguments(const std::vector<std::string>& arguments) {
    std::deque<std::string> rest(arguments.begin(), arguments.end());
    Invocation call{.command = &subcommands().front()};
    if (!rest.empty() && rest.front() == "help") {
        call.help = true;
        rest.pop_front();
    }
    if (const auto* const named = rest.empty() ? nullptr : find_subcommand(rest.front())) {
        call.command = named;
        call.request.command_named = true;
        rest.pop_front();
    }
    while (!rest.empty()) {
        const std::string word = std::move(rest.front());
        rest.pop_front();
        if (word == "--" && call.command->runs_a_program) {
            call.request.program.assign(rest.begin(), rest.end());
            break;
        }
        if (word == "--") continue;  // No position looks like an option, so it has nothing to end.
        looks_like_option(word) ? read_option_from(Typed(word), rest, call)
                                : call.request.words.push_back(word);
    }
    return call;
}

}  // namespace nimstep::cli
