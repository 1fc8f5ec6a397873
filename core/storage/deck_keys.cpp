#include "core/storage/deck_keys.hpp"

#include <fmt/ranges.h>

#include <cstdint>
#include <limits>

#include "core/games/grundy/rule_text.hpp"
#include "core/input/number.hpp"
#include "core/input/position_reader.hpp"

namespace nimstep::storage {
using namespace deck;
namespace {

constexpr Count largest_integer = std::numeric_limits<std::int64_t>::max();

/// A TOML list takes ten times the memory that text does.
constexpr std::size_t longest_list = 1000;

std::string seconds_key(std::string_view key, Time time) {
    return fmt::format("{} = {}\n", key, in_seconds(time));
}

/// A script is written out line by line, where TOML allows that, so that it can be read and edited.
std::string rule_key(std::span<const games::Rule> rules) {
    std::vector<std::string> texts = games::rule_texts(rules);
    for (std::string& text : texts) {
        const auto is_control = [](unsigned char c) {
            return (c < ' ' && c != '\n' && c != '\t') || c == 0x7F;
        };
        const bool as_lines = text.find('\n') != std::string::npos &&
                              text.find("'''") == std::string::npos && !text.ends_with('\'') &&
                              std::ranges::none_of(text, is_control);
        text = as_lines ? "'''" + text + "'''" : toml_string(text);
    }
    return texts.empty() ? "" : fmt::format("rule = [{}]\n", fmt::join(texts, ", "));
}

Position read_piles(const TomlTable& table, const lessons::Lesson& lesson) {
    const std::vector<std::string> texts = table.texts("position");
    return table.blaming("position", [&] {
        if (!table.is_list("position"))
            return input::read_position(texts.front(), {.takes_heads = lesson.kind.reads_heads})
                .position;
        Position position;
        for (const std::string& text : texts) position.push_back(input::parse_count(text));
        return position;
    });
}

}  // namespace

Settings read_settings(const TomlTable& table, const ThemeReader& own_theme) {
    const auto theme = [&](const std::string& name) -> scene::ThemeChoice {
        if (!names_theme_file(name)) return scene::theme_names.parse(name);
        if (own_theme) return own_theme(name);
        throw BadInput(
            "a theme's file is for the whole of a deck of format 2; name it before the first "
            "scene");
    };
    const auto parts = [&](std::string_view key, auto read) -> std::optional<scene::StageParts> {
        if (!table.has(key)) return std::nullopt;
        const std::string names = fmt::format("{}", fmt::join(table.texts(key), ","));
        return table.blaming(key, [&] { return read(names); });
    };
    return {.theme = table.read("theme", theme),
            .language = table.read(
                "lang", [](std::string_view name) { return trace::language_names.parse(name); }),
            .hidden = parts("hide", read_hidden),
            .move = table.read("move", read_seconds),
            .hold = table.read("hold", read_seconds),
            .only = parts("only", read_only)};
}

std::string settings_keys(const Settings& settings) {
    std::string keys;
    if (settings.theme && !settings.theme->own)
        keys += text_key("theme", scene::theme_names[settings.theme->base]);
    if (settings.language) keys += text_key("lang", trace::language_names[*settings.language]);
    if (settings.hidden) keys += text_key("hide", parts_text(*settings.hidden));
    if (settings.only) keys += text_key("only", parts_text(*settings.only));
    if (settings.move) keys += seconds_key("move", *settings.move);
    if (settings.hold) keys += seconds_key("hold", *settings.hold);
    return keys;
}

VoiceClip read_clip(const TomlTable& table, std::string file) {
    for (const std::string_view key : clip_key_names) {
        if (file.empty() && table.has(key))
            table.fail(key,
                       fmt::format("{} needs a clip, as in audio = \"voice.wav\"", in_quotes(key)));
    }
    VoiceClip clip{std::move(file), table.read("audio-part", read_stretch),
                   table.read("audio-gain", read_decibels).value_or(0)};
    const Stretch heard = clip.part.value_or(Stretch{{}, Time::max()});
    for (const std::string& text : table.texts("audio-turns")) {
        const Time turn = table.blaming("audio-turns", [&] { return read_moment(text); });
        if (turn <= (clip.turns.empty() ? heard.start : clip.turns.back()) || turn > heard.end)
            table.fail("audio-turns", "each turn must come after the last, and within the clip");
        clip.turns.push_back(turn);
    }
    clip.steps = clip.turns.size() + 1;
    if (!table.has("audio-steps")) return clip;
    if (!clip.turns.empty()) table.fail("audio-steps", "give audio-steps or audio-turns, not both");
    clip.steps =
        static_cast<std::size_t>(count_between(table, "audio-steps", 1, most_steps_in_clip));
    return clip;
}

std::string clip_keys(const VoiceClip& clip) {
    std::string keys = clip.part ? text_key("audio-part", stretch_text(*clip.part)) : "";
    if (clip.gain != 0) keys += fmt::format("audio-gain = {}\n", clip.gain);
    if (clip.turns.empty())
        return clip.steps > 1 ? keys + count_key("audio-steps", clip.steps) : keys;
    std::vector<double> turns;
    for (const Time turn : clip.turns) turns.push_back(in_seconds(turn));
    return keys + fmt::format("audio-turns = [{}]\n", fmt::join(turns, ", "));
}

OpenLesson read_open_lesson(const TomlTable& table, const TomlTable& outer,
                            const games::TableMaker& tables, const games::ReadText& files) {
    const lessons::Lesson* const lesson =
        table.require("lesson", [](std::string_view name) { return &lessons::lesson_named(name); });
    if (table.has("position")) table.blaming("position", [&] { lesson->require_position(); });
    const TomlTable& ruling = table.has("rule") || !lesson->takes_rules() ? table : outer;
    std::vector<games::Rule> rules;
    for (const std::string& name : ruling.texts("rule"))
        rules.push_back(ruling.blaming("rule", [&] { return games::read_rule(name, files); }));
    const Piles piles(table.has("position")
                          ? read_piles(table, *lesson)
                          : table.blaming("rule", [&] { return lesson->example_under(rules); }));
    return table.blaming("position", [&] { return OpenLesson(*lesson, piles, rules, tables); });
}

std::string lesson_keys(const OpenLesson& opened) {
    if (!opened.lesson().takes_position()) return text_key("lesson", opened.lesson().name);
    const Position position = opened.piles().position();
    return text_key("lesson", opened.lesson().name) + rule_key(opened.game()->rules()) +
           (opened.piles().tallest() > largest_integer || position.size() > longest_list
                ? text_key("position", spelled(position))
                : fmt::format("position = [{}]\n", fmt::join(position, ", ")));
}

std::string text_key(std::string_view key, std::string_view text) {
    return fmt::format("{} = {}\n", key, toml_string(text));
}

std::string list_key(std::string_view key, std::vector<std::string> texts) {
    for (std::string& text : texts) text = toml_string(text);
    return texts.empty() ? "" : fmt::format("{} = [{}]\n", key, fmt::join(texts, ", "));
}

std::string count_key(std::string_view key, Count count) {
    return count > largest_integer ? text_key(key, std::to_string(count))
                                   : fmt::format("{} = {}\n", key, count);
}

int check_format(const TomlTable& top, int newest) {
    const Count format = top.require("format", input::parse_count);
    if (format == 0) top.fail("format", "there is no format 0; write format = 1");
    if (format <= static_cast<Count>(newest)) return static_cast<int>(format);
    top.fail("format",
             fmt::format(
                 "format {} was made by a newer version of nimstep; this one reads up to format {}",
                 format, newest));
}

Count count_between(const TomlTable& table, std::string_view key, Count least, Count most) {
    const Count value = table.require(key, input::parse_count);
    if (value >= least && value <= most) return value;
    table.fail(key, fmt::format("{} is {}, and must be from {} to {}", key, value, least, most));
}

int read_speed(const TomlTable& table, std::string_view key) {
    return static_cast<int>(count_between(table, key, 1, 10'000));
}

bool read_flag(std::string_view text) {
    if (text != "true" && text != "false")
        throw BadInput("{} is neither true nor false", in_quotes(text));
    return text == "true";
}

}  // namespace nimstep::storage
