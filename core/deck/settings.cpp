#include "core/deck/settings.hpp"

#include <charconv>

#include "core/base/unicode.hpp"

namespace nimstep::deck {
using namespace scene;

namespace {

constexpr int shortest_side = 16;
constexpr int most_fps = 240;
constexpr double most_seconds = 3600;

enum class Part { narration, listing };
constexpr Names<Part, 2> part_names{"part to hide", {"narration", "listing"}};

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
    return {first_of(theme, outer.theme), first_of(language, outer.language),
            first_of(hidden, outer.hidden), first_of(move, outer.move), first_of(hold, outer.hold)};
}

View Settings::over(View view) const {
    view.theme = theme.value_or(view.theme);
    view.language = language.value_or(view.language);
    if (hidden) {
        view.hide_narration = hidden->narration;
        view.hide_listing = hidden->listing;
    }
    return view;
}

Settings settings_of(const View& view) {
    return {view.theme, view.language, Hidden{view.hide_narration, view.hide_listing}};
}

Settings changes_between(const View& before, const View& view) {
    const Settings old = settings_of(before);
    Settings changes = settings_of(view);
    if (changes.theme == old.theme) changes.theme.reset();
    if (changes.language == old.language) changes.language.reset();
    if (changes.hidden == old.hidden) changes.hidden.reset();
    return changes;
}

Hidden read_hidden(std::string_view text) {
    Hidden hidden;
    if (text.empty()) return hidden;
    for (std::string_view name : split(text, ',')) {
        if (name.starts_with(' ')) name.remove_prefix(1);
        (part_names.parse(name) == Part::narration ? hidden.narration : hidden.listing) = true;
    }
    return hidden;
}

std::string hidden_text(Hidden hidden) {
    return fmt::format("{}{}{}", hidden.narration ? "narration" : "",
                       hidden.narration && hidden.listing ? "," : "",
                       hidden.listing ? "listing" : "");
}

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

}  // namespace nimstep::deck
