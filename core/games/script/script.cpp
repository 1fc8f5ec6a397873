#include "core/games/script/script.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/games/script/sandbox.hpp"

namespace nimstep::games {

Script::Script(std::string source, std::string name)
    : source_(std::move(source)), name_(std::move(name)) {
    if (source_.size() > most_bytes)
        throw ScriptLimit(name_, {}, fmt::format("the limit is {} KiB of text", most_bytes >> 10U));
    if (source_.starts_with('\x1B') || !is_utf8(source_))
        throw RuleError(name_, {}, "a rule is Lua as text, and never bytecode");

    const Sandbox trial(*this, {});
    defines_options_ = trial.defines("options");
    defines_moves_ = trial.defines("moves");
    if (!defines_options_ && !defines_moves_) {
        throw RuleError(name_, {},
                        "it must define function options(n) or function moves(position), with "
                        "no \"local\" before it");
    }
}

std::string Script::description() const {
    constexpr std::size_t longest = 160;
    std::string_view line = source_;
    line.remove_prefix(std::min(line.find_first_not_of(" \n"), line.size()));
    if (!line.starts_with("--")) return {};
    line = line.substr(0, std::min(line.find('\n'), line.find(". ")));
    line.remove_prefix(std::min(line.find_first_not_of("- "), line.size()));
    line = line.substr(0, line.find_last_not_of(". ") + 1);

    // In a lesson's own sentences, brackets would be read as marks.
    const bool is_plain = line.find_first_of("[]") == std::string::npos && printable(line) == line;
    if (line.empty() || line.size() > longest || !is_plain) return {};
    return lower_case(line.substr(0, 1)).append(line.substr(1));
}

}  // namespace nimstep::games
