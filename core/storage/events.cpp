#include "core/storage/events.hpp"

#include <limits>
#include <map>

#include "core/base/wording.hpp"
#include "core/input/number.hpp"
#include "core/storage/deck_keys.hpp"

namespace nimstep::storage {
using namespace playback;
using namespace std::chrono_literals;
namespace {

/// How long a recording that was cut short stays on its last picture.
constexpr Time last_look = 2s;

template <typename Kind>
concept Recordable = requires {
    Kind::name;
};

template <typename Kind, typename Fields>
void visit_fields(Kind& command, Fields& fields) {
    if constexpr (requires { command.fields(fields); }) command.fields(fields);
}

// Each of the three visitors below knows every type of field that a command may have.

/// The keys that the fields are kept under.
struct FieldKeys {
    void operator()(std::string_view key, const auto& /*value*/) { keys.push_back(key); }
    template <typename Enum, std::size_t Size>
    void operator()(const Names<Enum, Size>& names, Enum /*value*/) {
        keys.push_back(names.kind);
    }
    void operator()(const scene::View&) {
        keys.insert(keys.end(), {"theme", "lang", "hide", "only"});
    }
    void operator()(const deck::OpenLesson&) {
        keys.insert(keys.end(), {"lesson", "position", "rule"});
    }
    void operator()(const std::optional<Point>&) { keys.insert(keys.end(), {"x", "y"}); }
    void operator()(const games::Move&) { keys.insert(keys.end(), {"pile", "leaves", "split"}); }
    void operator()(const std::optional<trace::Slot>&) {
        keys.insert(keys.end(), {"row", "column"});
    }
    void at_most(std::string_view key, unsigned /*number*/, unsigned /*most*/) {
        keys.push_back(key);
    }
    void speed(std::string_view key, int /*percent*/) { keys.push_back(key); }
    void slide(std::string_view key, std::size_t /*slide*/) { keys.push_back(key); }
    void step(std::size_t /*index*/) {}
    void landing() {}

    std::vector<std::string_view> keys{"time", "do", "step"};
};

struct FieldWriter {
    void operator()(std::string_view key, bool on) { text += fmt::format("{} = {}\n", key, on); }
    void operator()(std::string_view key, std::unsigned_integral auto number) {
        text += count_key(key, number);
    }
    void operator()(std::string_view key, const std::optional<Count>& number) {
        if (number) text += count_key(key, *number);
    }
    void operator()(std::string_view key, const std::string& words) {
        text += text_key(key, words);
    }
    template <typename Enum, std::size_t Size>
    void operator()(const Names<Enum, Size>& names, Enum value) {
        text += text_key(names.kind, names[value]);
    }
    void operator()(const scene::View& view) {
        deck::Settings settings = deck::settings_of(view);
        if (view.only.empty()) settings.only.reset();
        text += settings_keys(settings);
    }
    void operator()(const deck::OpenLesson& lesson) { text += lesson_keys(lesson); }
    void operator()(const std::optional<Point>& point) {
        if (point) text += fmt::format("x = {}\ny = {}\n", point->x, point->y);
    }

    /// The tray is the slot with no column.
    void operator()(const std::optional<trace::Slot>& slot) {
        if (slot) text += count_key("row", slot->row);
        if (slot && !slot->is_tray()) text += count_key("column", slot->column);
    }
    /// Each key has a number, or for a move in several places a list.
    void operator()(const games::Move& move) {
        const auto write = [&](std::string_view key, auto member) {
            std::vector<std::string> numbers;
            for (const games::Change& change : move.changes)
                numbers.push_back(std::to_string(change.*member));
            text +=
                numbers.size() == 1 ? count_key(key, move.only().*member) : list_key(key, numbers);
        };
        write("pile", &games::Change::index);
        write("leaves", &games::Change::leaves);
        // Only a move in one place splits it.
        const Position& parts = move.changes.front().split_off;
        text += parts.size() == 1 ? count_key("split", parts.front())
                                  : list_key("split", in_digits(parts));
    }

    void at_most(std::string_view key, unsigned number, unsigned /*most*/) { (*this)(key, number); }
    void speed(std::string_view key, int percent) { text += count_key(key, percent); }
    void slide(std::string_view key, std::size_t index) { text += count_key(key, index + 1); }
    void step(std::size_t /*index*/) { landing(); }

    /// Where the playhead ended up, which holds even if a later version adds steps on the way.
    void landing() { text += text_key("step", after.trace().id_at(after.index())); }

    const State& after;
    std::string text;
};

float coordinate(std::string_view text) {
    constexpr Rect canvas = scene::wide_canvas;
    if (const auto value = read_real(text); value && *value >= 0 && *value <= canvas.w)
        return static_cast<float>(*value);
    throw BadInput("{} is not on the canvas, which is {} by {}", in_quotes(text), canvas.w,
                   canvas.h);
}

struct FieldReader {
    void operator()(std::string_view key, bool& on) const { on = event.require(key, read_flag); }
    template <std::unsigned_integral Number>
    void operator()(std::string_view key, Number& number) const {
        number =
            static_cast<Number>(count_between(event, key, 0, std::numeric_limits<Number>::max()));
    }
    void operator()(std::string_view key, std::optional<Count>& number) const {
        number = event.read(key, input::parse_count);
    }
    void operator()(std::string_view key, std::string& words) const {
        words = event.require(key, [](const std::string& value) { return value; });
    }
    template <typename Enum, std::size_t Size>
    void operator()(const Names<Enum, Size>& names, Enum& value) const {
        value = event.require(names.kind, [&](std::string_view name) { return names.parse(name); });
    }
    void operator()(scene::View& view) const { view = read_settings(event).over(before.view()); }
    void operator()(deck::OpenLesson& lesson) const {
        lesson = read_open_lesson(event, event, tables);
    }
    void operator()(std::optional<Point>& point) const {
        if (event.has("x") || event.has("y"))
            point = Point{event.require("x", coordinate), event.require("y", coordinate)};
    }

    void operator()(trace::Slot& slot) const {
        (*this)("row", slot.row);
        slot.column = event.has("column") ? static_cast<int>(count_between(event, "column", 0, 63))
                                          : trace::Slot::tray;
    }
    void operator()(std::optional<trace::Slot>& slot) const {
        if (event.has("row") || event.has("column")) (*this)(slot.emplace());
    }
    void operator()(games::Move& move) const {
        const Position piles = counts("pile");
        const Position leaves = counts("leaves");
        Position parts = event.has("split") ? counts("split") : Position();
        std::erase(parts, 0);
        move.changes.clear();
        if (before.playing() && leaves.size() == piles.size()) {
            for (std::size_t i = 0; i < piles.size() && piles[i] <= before.piles().size(); ++i)
                move.changes.push_back(
                    {static_cast<std::size_t>(piles[i]), leaves[i], std::exchange(parts, {})});
        }
        const bool whole = !piles.empty() && move.changes.size() == piles.size();
        if (!whole || !before.playing()->match.allows(before.index(), move))
            event.fail("leaves", "that is not a legal move at this point of the recording");
    }

    void at_most(std::string_view key, unsigned& number, unsigned most) const {
        number = static_cast<unsigned>(count_between(event, key, 0, most));
    }
    void speed(std::string_view key, int& percent) const { percent = read_speed(event, key); }
    void slide(std::string_view key, std::size_t& index) const {
        index = static_cast<std::size_t>(
            count_between(event, key, 1, before.deck()->deck->slides.size()) - 1);
    }
    void step(std::size_t& index) const {
        index = event.require(
            "step", [&](std::string_view name) { return trace::find_step(before.trace(), name); });
    }

    /// `read_events` sees to it, for any event that names a step.
    void landing() const {}

    Position counts(std::string_view key) const {
        if (!event.is_list(key)) return {event.require(key, input::parse_count)};
        Position numbers;
        for (const std::string& text : event.texts(key))
            numbers.push_back(event.blaming(key, [&] { return input::parse_count(text); }));
        return numbers;
    }

    const TomlTable& event;
    const State& before;
    const games::TableMaker& tables;
};

/// A blank of each command that can be recorded, by its name.
template <typename... Kinds>
std::map<std::string, Command> blanks_of(const std::variant<Kinds...>& /*any*/) {
    std::map<std::string, Command> blanks;
    const auto add = [&]<typename Kind>(const Kind& blank) {
        if constexpr (Recordable<Kind>) blanks.emplace(Kind::name, blank);
    };
    (add(Kinds{}), ...);
    return blanks;
}

Command blank_named(const TomlTable& event, const std::string& name,
                    const std::map<std::string, Command>& blanks) {
    if (const auto found = blanks.find(name); found != blanks.end()) return found->second;
    std::vector<std::string> names{"end"};
    for (const auto& blank : blanks) names.push_back(blank.first);
    event.fail("do", unknown_name("event", name, names));
}

template <typename Fields>
void visit_any(Command& command, Fields& fields) {
    std::visit([&](auto& kind) { visit_fields(kind, fields); }, command);
}

std::optional<std::string_view> name_of(const Command& command) {
    return std::visit(
        []<typename Kind>(const Kind&) -> std::optional<std::string_view> {
            if constexpr (Recordable<Kind>) return Kind::name;
            return std::nullopt;
        },
        command);
}

/// In format 1 every typed answer was a number, even where bits were asked for, and handing in
/// nothing there was a 0. These commands say the same in a way that still means it.
Command as_meant_in_format_1(Command command, const State& state) {
    const std::optional<trace::Question> question = state.question();
    if (!question || question->form == trace::AnswerForm::choice) return command;
    const auto number_in = [](const std::string& draft) -> std::optional<Count> {
        try {
            return input::parse_count(draft.substr(0, draft.find_last_not_of(' ') + 1));
        } catch (const BadInput&) {
            return std::nullopt;
        }
    };
    if (auto* const type = std::get_if<command::Type>(&command)) {
        const auto number =
            question->form == trace::AnswerForm::bits ? number_in(type->draft) : std::nullopt;
        if (number && *number < weight(32)) type->draft = fmt::format("{:#b}", *number);
    } else if (is<command::Submit>(command) && !state.hand.current()) {
        if (state.draft().empty() && question->width > 0) return command::Answer{0};
        if (const auto number = number_in(state.draft())) return command::Answer{*number};
    }
    return command;
}

std::string table_text(Time time, std::string_view keys, std::string_view name) {
    return fmt::format("\n[[event]]\ntime = {}\n{}{}", time / 1ms, keys, text_key("do", name));
}

}  // namespace

bool can_be_recorded(const Command& command) { return name_of(command).has_value(); }

std::string event_text(const Cue& cue, const State& after) {
    const std::optional<std::string_view> name = name_of(cue.command);
    if (!name) throw Failure("a recording cannot hold practice, or change decks");
    Command command = cue.command;
    FieldWriter writer{after};
    visit_any(command, writer);
    return table_text(cue.time, writer.text, *name);
}

std::string end_event_text(Time time) { return table_text(time, "", "end"); }

Recording read_events(std::span<const TomlTable> events, State start,
                      const games::TableMaker& tables) {
    constexpr Count latest = 1000h / 1ms;
    std::map<std::string, Command> blanks = blanks_of(Command());
    FieldKeys allowed;
    for (auto& blank : blanks) visit_any(blank.second, allowed);

    State state = std::move(start);
    const bool is_format_1 =
        state.deck() && state.deck()->deck->timing == deck::TimingRules::format_1;
    Recording recording;
    Time now{};
    for (const TomlTable& event : events) {
        event.allow(allowed.keys);
        now = 1ms * static_cast<Time::rep>(count_between(event, "time", now / 1ms, latest));
        const std::string name =
            event.require("do", [](const std::string& value) { return value; });
        recording.length = name == "end" ? now : now + last_look;
        if (name == "end") continue;

        const FieldReader reader{event, state, tables};
        const auto run = [&](Command command) {
            event.blaming("do", [&] { playback::apply(state, command); });
            recording.cues.push_back({now, std::move(command), state.view().framing()});
        };
        Command command = blank_named(event, name, blanks);
        visit_any(command, reader);
        run(is_format_1 ? as_meant_in_format_1(std::move(command), state) : std::move(command));

        command::GoTo landing{state.index()};
        if (event.has("step")) reader.step(landing.index);
        if (landing.index != state.index()) run(landing);
    }
    return recording;
}

}  // namespace nimstep::storage
