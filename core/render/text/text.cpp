#include "core/render/text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <variant>

#include "core/base/unicode.hpp"
#include "core/games/grundy/guess.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/render/text/panel_text.hpp"

namespace nimstep::render {
using namespace trace;
namespace {

/// Middle tones of the 256-colour palette, which show on both dark and light terminals.
std::string_view escape_for(Role role) {
    switch (role) {
        case Role::focus:
        case Role::bits: return "\x1B[1;38;5;135m";
        case Role::odd:
        case Role::leaving: return "\x1B[38;5;172m";
        case Role::even: return "\x1B[38;5;32m";
        case Role::value: return "\x1B[38;5;36m";
        case Role::dimmed: return "\x1B[2m";
        case Role::plain: break;
    }
    return "";
}

}  // namespace

std::string painted(const Prose& line, Colouring colouring) {
    std::string text;
    for (const Span& span : line) {
        const std::string_view escape = colouring == Colouring::ansi ? escape_for(span.role) : "";
        text += escape.empty() ? span.text : fmt::format("{}{}\x1B[0m", escape, span.text);
    }
    text.erase(text.find_last_not_of(' ') + 1);
    return text + '\n';
}

namespace {

constexpr std::size_t heading_width = 78;

/// Each panel, after a blank line.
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
    for (const lessons::Lesson& lesson : lessons)
        text += fmt::format("{:<{}}  {}: {}\n", lesson.name, width, lesson.title, lesson.teaches);
    return text;
}

std::string panel_text(const Panel& panel) {
    return panels_text({.panels = {panel}}, {}, Colouring::none);
}

std::string step_text(const Trace& trace, std::size_t index, const scene::View& view,
                      Colouring colouring) {
    const Step step = trace.at(index);
    std::string text = painted(heading(step.place, index, trace.size()), colouring);
    if (!view.hides(scene::StagePart::narration)) text += painted(step.narration, colouring);
    return text + panels_text(step, view, colouring) + '\n';
}

std::string solution_text(const lessons::Lesson& lesson, const games::Game& game,
                          Colouring colouring) {
    const games::Solution solution = game.solve();
    const auto view = lesson.kind.view(game);
    trace::Prose verdict = view->grounds(solution);
    verdict.push_back(
        {solution.first_player_wins ? ": the first player wins." : ": the first player loses."});
    const std::string text = painted(verdict, colouring);
    return solution.move ? text + painted(view->advice(*solution.move), colouring) : text;
}

void write_moves_text(const Sink& sink, const lessons::Lesson& lesson, const games::Game& game,
                      std::span<const games::Move> moves) {
    if (moves.empty()) return;
    sink(moves.size() == 1 ? "No other move wins.\n"
                           : fmt::format("{} moves win:\n", moves.size()));
    const auto view = lesson.kind.view(game);
    for (std::size_t i = 0; moves.size() > 1 && i < moves.size(); ++i)
        sink(fmt::format("  {}\n", plain_text(view->advice(moves[i]))));
}

namespace {

std::string about_period(const games::GrundyTable& table, Count upto) {
    if (const auto period = games::period_proved_by(table, upto)) {
        return fmt::format("{} a period of {}, from pile {} on.",
                           table.has_closed_form() ? "Its formula has" : "These values prove",
                           period->length, period->start);
    }
    if (table.has_closed_form())
        return table.rule().misere ? "Only a pile of 1 is lost."
                                   : "There is no period: the values grow with the pile.";
    std::string text = "These values prove no period.";
    for (const games::Guess& guess : games::guess_patterns(table, upto))
        text += '\n' + guess.sentence();
    return text;
}

}  // namespace

void write_values_text(const Sink& sink, const games::GrundyTable& table, Count upto) {
    constexpr Count columns = 10;
    Count largest = 0;
    for (Count pile = 0; pile <= upto; ++pile) largest = std::max(largest, table[pile]);
    const std::size_t margin = std::max<std::size_t>(fmt::format_int(upto).size(), 4);
    const std::size_t width = std::max<std::size_t>(fmt::format_int(largest).size(), 2) + 1;

    sink(fmt::format(
        "{} under {}: {}.\n\n",
        table.rule().misere ? "Won (1) or lost (0), if the last move loses," : "Grundy values",
        table.rule().name, games::in_words(table.rule())));
    sink(fmt::format("{:>{}} ", "pile", margin));
    for (Count column = 0; column < columns && column <= upto; ++column)
        sink(fmt::format("{:>+{}}", static_cast<int>(column), width));
    for (Count pile = 0; pile <= upto; ++pile) {
        if (pile % columns == 0) sink(fmt::format("\n{:>{}}:", pile, margin));
        sink(fmt::format("{:>{}}", table[pile], width));
    }
    sink(fmt::format("\n\n{}\n", about_period(table, upto)));
}

}  // namespace nimstep::render
