#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

#include "core/base/unicode.hpp"
#include "core/input/number.hpp"
#include "core/storage/deck_keys.hpp"
#include "core/storage/events.hpp"

namespace nimstep::storage {

using namespace playback;

namespace {

using namespace command;
using namespace std::chrono_literals;
using Table = const TomlTable&;

/// How long a recording that was cut short stays on its last picture.
constexpr Time last_look = 2s;

Count count(Table event, std::string_view key) { return event.require(key, input::parse_count); }
bool flag(Table event, std::string_view key) { return event.require(key, read_flag); }

std::string text(Table event) {
    return event.require("text", [](const std::string& value) { return value; });
}

template <typename Enum, std::size_t Size>
Enum named(Table event, const Names<Enum, Size>& names) {
    return event.require(names.kind, [&](std::string_view name) { return names.parse(name); });
}

float coordinate(std::string_view text) {
    float value = 0;
    const char* const end = text.data() + text.size();
    if (std::from_chars(text.data(), end, value).ptr == end && value >= 0 && value <= canvas.w)
        return value;
    throw BadInput("{} is not on the canvas, which is {} by {}", in_quotes(text), canvas.w,
                   canvas.h);
}

std::size_t step_of(Table event, const State& state) {
    return event.require(
        "step", [&](std::string_view name) { return trace::find_step(state.trace(), name); });
}

Command point(Table event, const State&) {
    if (!event.has("x") && !event.has("y")) return PointAt{};
    return PointAt{Point{event.require("x", coordinate), event.require("y", coordinate)}};
}

Command play(Table event, const State& state) {
    const games::Change move{count(event, "pile"), count(event, "leaves"),
                             event.read("split", input::parse_count).value_or(0)};
    if (state.contest && state.contest->match.allows(state.index, move)) return Play{move};
    event.fail("leaves", "that is not a legal move at this point of the recording");
}

template <typename Kind>
Command plain(Table, const State&) {
    return Kind{};
}

using Readers = std::map<std::string, Command (*)(Table, const State&)>;

Readers readers() {
    using S = const State&;
    // clang-format off
    return {
        {"forward", plain<Forward>}, {"back", plain<Back>}, {"first", plain<First>},
        {"last", plain<Last>}, {"add-pile", plain<AddPile>}, {"undo", plain<Undo>},
        {"redo", plain<Redo>}, {"submit", plain<Submit>}, {"skip", plain<Skip>},
        {"retry", plain<Retry>}, {"hint", plain<Hint>}, {"point", point}, {"play", play},
        {"go-to", [](Table e, S s) -> Command { return GoTo{step_of(e, s)}; }},
        {"autoplay", [](Table e, S) -> Command { return Autoplay{flag(e, "on")}; }},
        {"columns", [](Table e, S) -> Command { return ShowColumns{flag(e, "on")}; }},
        {"reduce-motion", [](Table e, S) -> Command { return ReduceMotion{flag(e, "on")}; }},
        {"view", [](Table e, S s) -> Command { return SetView{read_settings(e).over(s.view)}; }},
        {"open", [](Table e, S) -> Command { return Open{read_open_lesson(e, e)}; }},
        {"mode", [](Table e, S) -> Command { return SetMode{named(e, mode_names)}; }},
        {"type", [](Table e, S) -> Command { return Type{text(e)}; }},
        {"key", [](Table e, S) -> Command { return ShowKey{text(e)}; }},
        {"answer", [](Table e, S) -> Command { return Answer{count(e, "value")}; }},
        {"remove-pile", [](Table e, S) -> Command { return RemovePile{count(e, "pile")}; }},
        {"resize", [](Table e, S) -> Command {
            return Resize{count(e, "pile"), count(e, "stones")}; }},
        {"speed", [](Table e, S) -> Command {
            return SetSpeed{read_speed(e, "percent")}; }},
        {"opponent", [](Table e, S) -> Command {
            return SetOpponent{named(e, games::opponent_names), flag(e, "first")}; }},
        {"scene", [](Table e, S s) -> Command {
            return GoToSlide{count_between(e, "scene", 1, s.deck->slides.size()) - 1}; }},
    };
    // clang-format on
}

Command read_command(Table event, const std::string& name, const Readers& known,
                     const State& state) {
    if (const auto reader = known.find(name); reader != known.end())
        return reader->second(event, state);
    std::vector<std::string> names{"end"};
    for (const auto& reader : known) names.push_back(reader.first);
    event.fail("do", unknown_name("event", name, names));
}

}  // namespace

deck::Recording read_events(std::span<const TomlTable> events, State start) {
    constexpr Count latest = 1000h / 1ms;
    const Readers known = readers();
    State state = std::move(start);
    deck::Recording recording;
    Time now{};
    for (const TomlTable& event : events) {
        event.allow({"time",    "rule",  "split",    "do",    "step",   "on",
                     "percent", "theme", "lang",     "hide",  "lesson", "position",
                     "x",       "y",     "mode",     "pile",  "stones", "leaves",
                     "text",    "value", "opponent", "first", "scene"});
        now = 1ms * static_cast<Time::rep>(count_between(event, "time", now / 1ms, latest));
        const std::string name =
            event.require("do", [](const std::string& value) { return value; });
        recording.length = name == "end" ? now : now + last_look;
        if (name == "end") continue;

        const auto run = [&](Command command) {
            event.blaming("do", [&] { playback::apply(state, command); });
            recording.cues.push_back({now, std::move(command)});
        };
        run(read_command(event, name, known, state));
        if (event.has("step") && step_of(event, state) != state.index)
            run(GoTo{step_of(event, state)});
    }
    return recording;
}

std::size_t length_untorn(std::string_view text) {
    constexpr std::string_view heading = "\n[[event]]";
    // A crash of the whole machine can leave zeros where the last block was to go.
    const std::string_view written = text.substr(0, text.find_last_not_of('\0') + 1);
    const std::size_t last_line = written.rfind('\n');
    if (last_line != std::string_view::npos && last_line + 1 < written.size() &&
        heading.starts_with(written.substr(last_line))) {
        return last_line;
    }
    const std::size_t last = written.rfind(heading);
    if (last == std::string_view::npos) return written.size();
    const std::string_view event = written.substr(last);
    const auto is_whole_do = [&](std::string_view line) {
        const bool ended = line.end() != event.end() ||
                           std::ranges::count(line, '"') + std::ranges::count(line, '\'') >= 2;
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        return ended && lower_case(line).starts_with("do");
    };
    return std::ranges::any_of(split(event, '\n'), is_whole_do) ? written.size() : last;
}

}  // namespace nimstep::storage
