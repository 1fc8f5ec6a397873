#include "core/storage/lesson_record.hpp"

#include "core/base/wording.hpp"
#include "core/input/number.hpp"
#include "core/storage/deck_keys.hpp"
#include "core/storage/toml_table.hpp"

namespace nimstep::storage {

void LessonProgress::add(const LessonProgress& later) {
    finished |= later.finished;
    won |= later.won;
    if (later.right > right ||
        (later.right == right && later.asked > 0 && (asked == 0 || later.asked < asked))) {
        asked = later.asked;
        right = later.right;
    }
    stop = later.stop;
}

namespace {

Stop read_stop(const TomlTable& lesson) {
    Stop stop{.rules = lesson.texts("rule"),
              .step = lesson.text("step").value_or(""),
              .steps = lesson.require("steps", input::parse_count),
              .mode = lesson.require(
                  "mode", [](std::string_view name) { return deck::mode_names.parse(name); })};
    stop.number = count_between(lesson, "number", 1, stop.steps);
    for (const std::string& pile : lesson.texts("position"))
        stop.position.push_back(
            lesson.blaming("position", [&] { return input::parse_count(pile); }));
    return stop;
}

std::string stop_keys(const Stop& stop) {
    std::vector<std::string> piles;
    for (const Count pile : stop.position) piles.push_back(std::to_string(pile));
    return list_key("position", piles) + list_key("rule", stop.rules) +
           text_key("step", stop.step) + count_key("number", stop.number) +
           count_key("steps", stop.steps) + text_key("mode", deck::mode_names[stop.mode]);
}

}  // namespace

LessonRecord read_lesson_record(std::string_view text, std::string file_name) {
    const TomlTable top = TomlTable::parse(text, std::move(file_name));
    check_format(top, lesson_record_format);
    top.allow({"format", "last", "lesson"});
    LessonRecord record{.last = top.text("last").value_or("")};
    for (const TomlTable& lesson : top.tables("lesson")) {
        lesson.allow({"name", "finished", "won", "asked", "right", "position", "rule", "step",
                      "number", "steps", "mode"});
        LessonProgress progress{lesson.require("finished", read_flag),
                                lesson.require("won", read_flag),
                                lesson.require("asked", input::parse_count)};
        progress.right = count_between(lesson, "right", 0, progress.asked);
        if (lesson.has("step")) progress.stop = read_stop(lesson);
        const std::string name =
            lesson.require("name", [](const std::string& value) { return value; });
        if (!record.lessons.emplace(name, progress).second)
            lesson.fail("name", fmt::format("{} is listed twice", in_quotes(name)));
    }
    return record;
}

std::string lesson_record_text(const LessonRecord& record) {
    std::string text = count_key("format", lesson_record_format) + text_key("last", record.last);
    for (const auto& [name, progress] : record.lessons) {
        text += "\n[[lesson]]\n" + text_key("name", name) +
                fmt::format("finished = {}\nwon = {}\n", progress.finished, progress.won) +
                count_key("asked", progress.asked) + count_key("right", progress.right);
        if (progress.stop) text += stop_keys(*progress.stop);
    }
    return text;
}

}  // namespace nimstep::storage
