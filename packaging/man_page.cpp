#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "app/cli/options.hpp"
#include "core/lessons/catalog.hpp"
#include "packaging/manuals.hpp"

namespace nimstep::cli {
using namespace cli;
using namespace lessons;

namespace {

constexpr std::string_view last_sections = R"(.SH FILES
.TP
.I $XDG_CONFIG_HOME/nimstep/settings.toml
The window's theme, language, speed, size and recent decks.
.TP
.I $XDG_DATA_HOME/nimstep/progress.toml
Progress in practice.
.TP
.I $XDG_CACHE_HOME/nimstep/speech
Sentences that have been spoken.
.SH EXIT STATUS
0 when done, 2 for bad input or usage, and 1 for any other failure.
.SH SEE ALSO
The manual and the example decks are in
.IR share/doc/nimstep ,
under the prefix where nimstep is installed.
)";

/// Text that troff takes for no request, and whose hyphens and quotes can be pasted into a shell.
std::string roff(std::string_view text) {
    std::string escaped = "\\&";
    for (const char c : text) {
        switch (c) {
            case '\\': escaped += "\\e"; break;
            case '-': escaped += "\\-"; break;
            case '\'': escaped += "\\(aq"; break;
            case '\n': escaped += "\n\\&"; break;
            default: escaped += c;
        }
    }
    return escaped;
}

std::string entry(std::string_view term, std::string_view meaning) {
    return fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(meaning));
}

}  // namespace

std::string man_page(std::string_view version) {
    std::string page = fmt::format(
        ".\\\" -*- coding: UTF-8 -*-\n"
        ".TH NIMSTEP 1 \"\" \"nimstep {}\"\n"
        ".SH NAME\nnimstep \\- show, one step at a time, why XOR decides Nim\n"
        ".SH SYNOPSIS\n.B nimstep\n[COMMAND] [LESSON] [POSITION...] [OPTIONS]\n"
        ".SH DESCRIPTION\n{}\n.PP\n{}\n.SH COMMANDS\n",
        version, roff(about_operands), roff(about_rules));
    std::string examples;
    for (const Subcommand& command : subcommands()) {
        page += entry(fmt::format("{} {}", command.name, command.operands), command.summary);
        examples += command.examples;
    }
    page += ".SH LESSONS\n";
    for (const Lesson& lesson : catalog())
        page += entry(lesson.name, fmt::format("{}: {}", lesson.title, lesson.teaches));
    page += ".SH OPTIONS\n";
    for (const Option& option : options) page += entry(usage_of(option), option.help);
    return fmt::format("{}.SH EXAMPLES\n.nf\n{}\n.fi\n{}", page, roff(examples), last_sections);
}

}  // namespace nimstep::cli
