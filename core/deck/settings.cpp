#include "core/deck/settings.hpp"

#include <fmt/ranges.h>

#include <charconv>

#include "core/base/unicode.hpp"

namespace nimstep::deck {
using namespace scene;

namespace {

constexpr int shortest_side = 16;
constexpr int most_fps = 240;
constexpr double most_seconds = 3600;

constexpr double latest_moment = 3600 * 1000;
constexpr double most_decibels = 60;

StageParts read_parts(std::string_view text, std::string_view kind, bool panels_alone) {
    std::vector<std::string> known;
    for (const StagePart part : part_names.values()) {
        if (!panels_alone || is_panel(part)) known.emplace_back(part_names[part]);
    }
    StageParts parts;
    if (text.empty()) return parts;
    for (std::string_view name : split(text, ',')) {
        if (name.starts_with(' ')) name.remove_prefix(1);
        if (std::ranges::count(known, name) == 0)
            throw BadInput("{}", unknown_name(kind, name, known));
        parts.set(part_names.parse(name), true);
    }
    return parts;
}

std::optional<int> number_between(std::string_view text, int least, int most) {
    int number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    const bool valid = error == std::errc{} && stop == end && number >= least && number <= most;
    return valid ? std::optional(number) : std::nullopt;
}

template <typename Value>
std::optional<Value> first_of(const std::optional<Value>& a, const std::optional<Value>& b) {
    return a ? a : b;
}

}  // namespace

Settings Settings::over(const Settings& outer) const {
    return {first_of(theme, outer.theme),   first_of(language, outer.language),
            first_of(hidden, outer.hidden), first_of(move, outer.move),
            first_of(hold, outer.hold),     first_of(only, outer.only)};
}

View Settings::over(View view) const {
    view.theme = theme.value_or(view.theme);
    view.language = language.value_or(view.language);
    view.hidden = hidden.value_or(view.hidden);
    view.only = only.value_or(view.only);
    return view;
}

Settings settings_of(const View& view) {
    return {
        .theme = view.theme, .language = view.language, .hidden = view.hidden, .only = view.only};
}

Settings changes_between(const View& before, const View& view) {
    const Settings old = settings_of(before);
    Settings changes = settings_of(view);
    if (changes.theme == old.theme) changes.theme.reset();
    if (changes.language == old.language) changes.language.reset();
    if (changes.hidden == old.hidden) changes.hidden.reset();
    if (changes.only == old.only) changes.only.reset();
    return changes;
}

StageParts read_hidden(std::string_view text) { return read_parts(text, "part to hide", false); }

StageParts read_only(std::string_view text) { return read_parts(text, "panel", true); }

std::string parts_text(StageParts parts) {
    std::vector<std::string_view> names;
    for (const StagePart part : part_names.values()) {
        if (parts.has(part)) names.push_back(part_names[part]);
    }
    return fmt::format("{}", fmt::join(names, ","));
}

bool names_theme_file(std::string_view name) { return lower_case(name).ends_with(".toml"); }

Size read_size(std::string_view text) {
    const std::string lower = lower_case(text);
    if (const auto sides = split(lower, 'x'); sides.size() == 2) {
        const auto width = number_between(sides[0], shortest_side, longest_side);
        const auto height = number_between(sides[1], shortest_side, longest_side);
        if (width && height) return {*width, *height};
    }
    throw BadInput("{} is no size; give a width and a height from {} to {}, as in 1280x720",
                   in_quotes(text), shortest_side, longest_side);
}

int read_fps(std::string_view text) {
    if (const auto fps = number_between(text, 1, most_fps)) return *fps;
    throw BadInput("{} is no frame rate; give a whole number from 1 to {}", in_quotes(text),
                   most_fps);
}

Time read_seconds(std::string_view text) {
    if (const auto seconds = read_real(text);
        seconds && *seconds >= 0 && *seconds <= most_seconds) {
        return std::chrono::round<Time>(std::chrono::duration<double>(*seconds));
    }
    throw BadInput("{} is no length of time; give seconds from 0 to {}, as in 1.5", in_quotes(text),
                   most_seconds);
}

Time read_moment(std::string_view text) {
    if (const auto seconds = read_real(text); seconds && *seconds >= 0 && *seconds <= latest_moment)
        return std::chrono::round<Time>(std::chrono::duration<double>(*seconds));
    throw BadInput("{} is no moment; give seconds from the start, as in 1.5", in_quotes(text));
}

Stretch read_stretch(std::string_view text) {
    const std::size_t dots = text.find("..");
    if (dots == std::string_view::npos)
        throw BadInput("{} is no stretch of time; give two moments in seconds, as in \"1.5..4\"",
                       in_quotes(text));
    const Stretch stretch{read_moment(text.substr(0, dots)), read_moment(text.substr(dots + 2))};
    if (stretch.end <= stretch.start)
        throw BadInput("{} does not end after it starts", in_quotes(text));
    return stretch;
}

std::string stretch_text(Stretch stretch) {
    return fmt::format("{}..{}", in_seconds(stretch.start), in_seconds(stretch.end));
}

double read_decibels(std::string_view text) {
    if (const auto level = read_real(text); level && std::abs(*level) <= most_decibels)
        return *level;
    throw BadInput("{} is no level; give decibels from -{} to {}, as in -18", in_quotes(text),
                   most_decibels, most_decibels);
}

}  // namespace nimstep::deck
