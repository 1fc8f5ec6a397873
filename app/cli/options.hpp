#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace nimstep::cli {

/// The arguments, sorted into their places and still as they were typed.
struct Request {
    bool command_named = false;      ///< False where `open` was taken for granted.
    std::vector<std::string> words;  ///< What is no option: a lesson and position, or a deck.
    std::optional<std::string> input;
    std::optional<std::string> take;
    std::optional<std::string> cases;
    std::optional<std::string> case_number;
    std::vector<std::string> program;  ///< What follows "--", for `check`.
    std::vector<std::string> rules;
    std::optional<std::string> graph;
    std::optional<std::string> max_piles;
    std::optional<std::string> min_size;
    std::optional<std::string> max_size;
    std::optional<std::string> timeout;
    std::optional<std::string> upto;
    std::optional<std::string> step;
    std::optional<std::string> steps;
    std::optional<std::string> lang;
    std::optional<std::string> theme;
    std::optional<std::string> hide;
    std::optional<std::string> only;
    std::optional<std::string> layout;
    std::optional<std::string> speak_with;
    std::optional<std::string> music;
    std::optional<std::string> music_level;
    std::optional<std::string> scale;
    std::optional<std::string> size;
    std::optional<std::string> fps;
    std::optional<std::string> move;
    std::optional<std::string> hold;
    std::optional<std::string> at;
    std::optional<std::string> topic;
    std::optional<std::string> level;
    std::optional<std::string> count;
    std::optional<std::string> seed;
    std::vector<std::string> exercises;
    std::optional<std::string> title;
    std::optional<std::string> paper;
    std::optional<std::string> output;
    bool misere = false;
    bool all = false;
    bool transparent = false;
    bool speak = false;
    bool draft = false;
    bool force = false;
    bool json = false;
};

struct Option {
    using Flag = bool Request::*;
    using Value = std::optional<std::string> Request::*;
    using Values = std::vector<std::string> Request::*;  ///< It may be given many times.

    std::string_view name;
    std::variant<Flag, Value, Values> field;
    std::string_view placeholder;
    std::string_view help;
    std::string_view letter;
};

/// Each subcommand takes some of these.
inline constexpr auto options = std::to_array<Option>({
    {"--output", &Request::output, "FILE",
     "its extension picks the format; %03d in .png or .svg gives every step", "-o"},
    {"--input", &Request::input, "FILE", "read the position from a file; - is standard input"},
    {"--take", &Request::take, "PART",
     "of a table: all, after-count, or a column's name or number"},
    {"--cases", &Request::cases, "FORM", "the input is many positions: counted, sizes or lines"},
    {"--case", &Request::case_number, "N", "with --cases, the one to use, from 1"},
    {"--rule", &Request::rules, "RULE",
     "the moves that a pile allows: one for all piles, or one each"},
    {"--graph", &Request::graph, "FILE", "for graph: an arrow a line, as 3 5 or 3 -> 5"},
    {"--misere", &Request::misere, "", "the last move loses: for one pile, or one token"},
    {"--all", &Request::all, "", "give every winning move"},
    {"--max-piles", &Request::max_piles, "N", "the most numbers in a position; the default is 10"},
    {"--min-size", &Request::min_size, "N", "the smallest of them; the default is 0"},
    {"--max-size", &Request::max_size, "N",
     "the largest; the default is all that nimstep can answer"},
    {"--timeout", &Request::timeout, "SECONDS", "for each run of the program; the default is 3"},
    {"--upto", &Request::upto, "N", "the last pile to list, 10000000 at most"},
    {"--step", &Request::step, "STEP", "a step's number (from 1), its id, or last"},
    {"--steps", &Request::steps, "A..B", "a range of steps, with both ends in it"},
    {"--lang", &Request::lang, "NAME", "the listing: python (the default), cpp or javascript"},
    {"--theme", &Request::theme, "NAME",
     "dark (the default), light, contrast, or your own FILE.toml"},
    {"--hide", &Request::hide, "PARTS",
     "leave out any of narration, heading, notes, buttons and the panels"},
    {"--only", &Request::only, "PANELS",
     "piles, columns, bundles, listing, board, values, graph or plot, alone"},
    {"--layout", &Request::layout, "SHAPE",
     "wide, square or tall; the default is the nearest to --size"},
    {"--transparent", &Request::transparent, "", "no ground, in .png, .svg, .webm and .mov"},
    {"--speak", &Request::speak, "", "espeak-ng speaks the narration that has no clip"},
    {"--speak-with", &Request::speak_with, "COMMAND",
     "the same, by a program that reads words and writes a WAV to {out}"},
    {"--music", &Request::music, "FILE", "lay this under the whole video"},
    {"--music-level", &Request::music_level, "DB",
     "its decibels from a voice's; the default is -18"},
    {"--draft", &Request::draft, "",
     "the quickest video that shows the same; its frame rate varies"},
    {"--scale", &Request::scale, "FACTOR",
     "of the controls, 0.75 to 4; the default is the monitor's"},
    {"--size", &Request::size, "WxH", "in pixels; the default is 1920x1080, or 960x540 for a GIF"},
    {"--fps", &Request::fps, "N", "frames a second; the default is 60, or 25 for a GIF"},
    {"--move", &Request::move, "SECONDS",
     "how long each step's motion takes; by default, as it needs"},
    {"--hold", &Request::hold, "SECONDS", "how long it then stays; the default is time to read it"},
    {"--at", &Request::at, "T", "for a picture, this far into the step's motion, from 0 to 1"},
    {"--topic", &Request::topic, "LESSONS",
     "only the exercises on these: nim, nim,sum or binary..nim"},
    {"--level", &Request::level, "LEVELS",
     "only these, from 1 (binary) to 8 (other games): 3, 1,3 or 1..4"},
    {"--count", &Request::count, "N",
     "how many exercises (15 on a sheet), or random positions (120)"},
    {"--seed", &Request::seed, "N", "the same exercises or positions each time, on any machine"},
    {"--exercise", &Request::exercises, "TEXT", "one's own, as in 'xor:5 3; 12 10'"},
    {"--title", &Request::title, "TEXT", "of a sheet"},
    {"--paper", &Request::paper, "SIZE", "of a sheet in PDF: a4 (the default) or letter"},
    {"--force", &Request::force, "", "replace a file that exists"},
    {"--json", &Request::json, "", "print JSON"},
});

}  // namespace nimstep::cli
