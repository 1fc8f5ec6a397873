#include "core/render/text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <variant>

#include "core/base/unicode.hpp"
#include "core/render/text/panel_text.hpp"

namespace nimstep::render {

using namespace trace;

namespace {

constexpr std::size_t heading_width = 78;

Prose heading(const Place& place, std::size_t index, std::size_t size) {
    const std::string title =
        fmt::format("Step {} of {}: {}", index + 1, size, place.chapter_title);
    const std::size_t used = code_points(title + place.id).size();
    const std::size_t rule = std::max(heading_width, used + 4) - used - 2;
    return {{title}, {fmt::format(" {:─<{}} {}", "", rule, place.id), Role::dimmed}};
}

}  // namespace

std::string lessons_text(std::span<const lessons::Lesson> lessons) {
    std::size_t width = 0;
    for (const lessons::Lesson& lesson : lessons) width = std::max(width, lesson.name.size());
    std::string text;
    for (const lessons::Lesson& lesson : lessons) {
        text += fmt::format("{:<{}}  {}: {}\n", lesson.name, width, lesson.title, lesson.teaches);
    }
    return text;
}

std::string panels_text(const Step& step, const scene::View& view, Colouring colouring) {
    std::string text;
    for (const Panel& panel : step.panels) {
        const Lines lines =
            std::visit([&](const auto& kind) { return panel_lines(kind, step, view); }, panel);
        if (!lines.empty()) text += '\n';
        for (Prose line : lines) {
            line.insert(line.begin(), {"  "});
            text += painted(line, colouring);
        }
    }
    return text;
}

std::string step_text(const Trace& trace, std::size_t index, const scene::View& view,
                      Colouring colouring) {
    const Step step = trace.at(index);
    std::string text = painted(heading(step.place, index, trace.size()), colouring);
    if (!view.hide_narration) text += painted(step.narration, colouring);
    return text + panels_text(step, view, colouring) + '\n';
}

}  // namespace nimstep::render
