#include "app/cli/commands.hpp"

namespace nimstep::cli {
namespace {

constexpr std::string_view open_examples =
    "  nimstep\n"
    "  nimstep 13 6 8 --lang cpp --theme light\n"
    "  nimstep open nim --input piles.txt --step verdict\n"
    "  nimstep talk.toml\n";

constexpr std::string_view solve_examples =
    "  nimstep solve nim 3 4 5\n"
    "  nimstep solve nim '[1, 2, 3]' --json\n"
    "  nimstep solve nim --input test.txt --cases counted\n"
    "  nimstep solve sum 6 1e18 --rule subtract:1,3,4 --rule kayles\n"
    "  nimstep solve grundy 21 --rule subtract:1..3 --misere\n"
    "  nimstep solve wythoff 10 12 --all\n";

constexpr std::string_view trace_examples =
    "  nimstep trace nim 3 4 5 --steps verdict..last\n"
    "  nimstep trace nim 0b101 0x1F --json\n";

constexpr std::string_view values_examples =
    "  nimstep values --rule subtract:1,3,4 --upto 20\n"
    "  nimstep values --rule octal:0.77 --upto 200 --json\n";

constexpr std::string_view check_examples =
    "  nimstep check nim -- python3 mine.py\n"
    "  nimstep check staircase --max-size 1e9 -- ./a.out\n"
    "  nimstep check sum --rule file:divisors.lua -- node mine.js\n";

constexpr std::string_view export_examples =
    "  nimstep export nim 3 4 5 -o nim.mp4\n"
    "  nimstep export nim 3 4 5 -o nim.srt\n"
    "  nimstep export nim 3 4 5 -o nim.html\n"
    "  nimstep export columns 13 6 8 --steps 1..4 --hold 1 -o columns.gif\n"
    "  nimstep export nim 3 4 5 --step verdict -o verdict.svg\n"
    "  nimstep export nim 3 4 5 --step fold/2/xor --at 0.4 -o meeting.png\n"
    "  nimstep export nim 3 4 5 --size 1280x720 -o step-%03d.png\n"
    "  nimstep export nim 7 11 13 --speak --layout tall -o short.mp4\n"
    "  nimstep export nim --only columns --transparent -o columns.mov\n"
    "  nimstep export talk.toml -o talk.pdf\n"
    "  nimstep export talk.toml --theme light -o talk.webm\n";

constexpr std::string_view script_examples =
    "  nimstep script nim 3 4 5 -o mine.toml\n"
    "  nimstep script binary --steps count/start..count/binary -o counting.toml\n";

constexpr std::string_view practice_examples =
    "  nimstep practice\n"
    "  nimstep practice --topic nim,proof --level 2..4 --count 5\n"
    "  nimstep practice --seed 7 --count 20 -o homework.html\n"
    "  nimstep practice --exercise 'xor:5 3; 12 10' --title 'Year 9' -o sheet.pdf\n";

}  // namespace

std::span<const Subcommand> subcommands() {
    // clang-format off
    static const std::vector<Subcommand> all{
        {"open", "[LESSON] [POSITION...] | DECK.toml",
         "Step through a lesson or a deck in a window",
         {"--input", "--take", "--cases", "--case", "--rule", "--graph", "--misere", "--step",
          "--lang", "--theme", "--hide", "--speak-with", "--scale"},
         open_examples, run_open},
        {"list", "", "Name the lessons", {"--json"}, "  nimstep list\n", run_list},
        {"solve", "[LESSON] [POSITION...]",
         "Say who wins, and with which move",
         {"--input", "--take", "--cases", "--case", "--rule", "--graph", "--misere", "--all",
          "--json"},
         solve_examples, run_solve},
        {"trace", "[LESSON] [POSITION...]",
         "Print the steps as text, or as one JSON object a line",
         {"--input", "--take", "--cases", "--case", "--rule", "--graph", "--misere", "--step",
          "--steps", "--lang", "--hide", "--json"},
         trace_examples, run_trace},
        {"values", "",
         "List the Grundy values of a rule, and their period",
         {"--rule", "--misere", "--upto", "--json"},
         values_examples, run_values},
        {"check", "LESSON -- COMMAND [ARGUMENT...]",
         "Test your program against the solver",
         {"--rule", "--graph", "--misere", "--max-piles", "--min-size", "--max-size", "--count",
          "--timeout", "--seed", "--json"},
         check_examples, run_check, true},
        {"export", "-o FILE [LESSON] [POSITION...] | DECK.toml",
         "Save .mp4 .webm .mov .gif, .png .svg .pdf, .srt .vtt .txt, .html or .md",
         {"--output",      "--input",  "--take",   "--cases", "--case",        "--rule",
          "--graph",       "--misere", "--step",   "--steps", "--lang",        "--theme",
          "--hide",        "--only",   "--layout", "--size",  "--transparent", "--fps",
          "--move",        "--hold",   "--at",     "--speak", "--speak-with",  "--music",
          "--music-level", "--draft",  "--force"},
         export_examples, run_export},
        {"script", "-o DECK.toml [LESSON] [POSITION...]",
         "Write a deck with each step's id and words, to edit",
         {"--output", "--input", "--take", "--cases", "--case", "--rule", "--graph", "--misere",
          "--steps", "--lang", "--theme", "--hide", "--layout", "--speak", "--force"},
         script_examples, run_script},
        {"practice", "",
         "Answer exercises, or write a sheet of them (.pdf, .html or .md)",
         {"--output", "--topic", "--level", "--count", "--seed", "--exercise", "--title", "--paper",
          "--force"},
         practice_examples, run_practice},
    };
    // clang-format on
    return all;
}

const Subcommand* find_subcommand(std::string_view name) {
    const auto all = subcommands();
    const auto found = std::ranges::find(all, name, &Subcommand::name);
    return found == all.end() ? nullptr : &*found;
}

}  // namespace nimstep::cli
