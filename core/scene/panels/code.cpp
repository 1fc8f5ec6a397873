// The listing with its current line, and the variables under it.

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <string_view>
#include <vector>

#include "core/scene/panels/painters.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;
namespace {

enum class Syntax { plain, keyword, number, comment };

struct CodeToken {
    std::size_t column = 0;
    std::string_view text;
    Syntax syntax = Syntax::plain;
};

// The listings use no keyword of one language as a name in another, so one list serves all three.
constexpr auto keywords = std::to_array<std::string_view>(
    {"None",  "True", "False",    "and",    "auto", "bool",     "const", "def", "else",
     "false", "for",  "function", "if",     "in",   "let",      "new",   "not", "null",
     "of",    "or",   "return",   "size_t", "true", "uint64_t", "while"});

bool in_word(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

CodeToken token_at(std::string_view line, std::size_t column) {
    const std::string_view rest = line.substr(column);
    if (rest.starts_with('#') || rest.starts_with("//")) return {column, rest, Syntax::comment};
    if (!in_word(rest.front())) return {column, rest.substr(0, 1), Syntax::plain};
    const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, in_word));
    if (std::isdigit(static_cast<unsigned char>(word.front())))
        return {column, word, Syntax::number};
    const bool is_keyword = std::ranges::find(keywords, word) != keywords.end();
    return {column, word, is_keyword ? Syntax::keyword : Syntax::plain};
}

/// Splits a line of one of our own listings into runs of one colour.
std::vector<CodeToken> colour_runs(std::string_view line) {
    std::vector<CodeToken> runs;
    for (std::size_t column = line.find_first_not_of(' '); column < line.size();) {
        const CodeToken token = token_at(line, column);
        column += token.text.size();
        if (!runs.empty() && runs.back().syntax == token.syntax) {
            runs.back().text = line.substr(runs.back().column, column - runs.back().column);
        } else {
            runs.push_back(token);
        }
    }
    return runs;
}

constexpr float code_gap = 16;
constexpr float gutter = 74;
constexpr float least_line_pitch = 34;

Color color_of(Syntax syntax, const Theme& colors) {
    switch (syntax) {
        case Syntax::keyword: return colors.focus;
        case Syntax::number: return colors.literal;
        case Syntax::comment: return colors.muted;
        case Syntax::plain: break;
    }
    return colors.ink;
}

void paint_line(Painter& painter, const CodeLine& line, std::size_t number, Rect row, float size) {
    const Theme& colors = painter.colors();
    const float y = row.centre().y;
    const float cell = painter.fonts().width(Face::mono, size, " ");
    painter.text(fmt::format("code/{}", number), std::to_string(number), {row.x + 44, y},
                 {Face::mono, 22, colors.muted, Align::right});
    for (const CodeToken& run : colour_runs(line.text)) {
        painter.text(fmt::format("code/{}/{}", number, run.column), std::string(run.text),
                     {row.x + gutter - 12 + cell * static_cast<float>(run.column), y},
                     {Face::mono, size, color_of(run.syntax, colors), Align::left});
    }
    if (!line.tag.empty())
        painter.region(fmt::format("code/{}/row", number), row, subject::CodeLine{line.tag});
}

/// A bar in the place of a line that is still to come.
void paint_outline(Painter& painter, const CodeLine& line, std::size_t number, Rect row,
                   float size) {
    const std::size_t indent = line.text.find_first_not_of(' ');
    if (indent == std::string::npos) return;
    const float cell = painter.fonts().width(Face::mono, size, " ");
    const Rect bar{row.x + gutter - 12 + cell * static_cast<float>(indent), row.centre().y - 5,
                   cell * static_cast<float>(line.text.size() - indent), 10};
    painter.add(fmt::format("code/{}/outline", number), Layer::band,
                Box{bar, 5, painter.colors().edge});
}

void paint_listing(Painter& painter, const CodePanel& panel, Rect area, const Step& step) {
    const Painter::Scope card = painter.card("code", area);
    const auto& lines = panel.listings->in(painter.view().language).lines();
    const std::optional<std::size_t> current = step.line_number(painter.view().language);
    const auto length = [](const CodeLine& line) { return line.text.size(); };
    const auto longest = static_cast<float>(length(std::ranges::max(lines, {}, length)));
    const float cell = painter.fonts().width(Face::mono, 1, " ");

    // On the wide canvas every listing has room. Elsewhere a long one scrolls.
    const bool is_wide = painter.view().shape == CanvasShape::wide;
    const auto room = static_cast<std::size_t>((area.h - 32) / least_line_pitch);
    const std::size_t shown = is_wide ? lines.size() : std::min(lines.size(), room);
    const std::size_t reached = current.value_or(panel.result.empty() ? 1 : lines.size());
    const std::size_t first = first_in_view(lines.size(), shown, reached - 1);
    const float pitch = std::min(54.0F, std::floor((area.h - 32) / static_cast<float>(shown)));
    const float size = std::floor(std::min(is_wide ? 28 : std::min(34.0F, pitch * 0.78F),
                                           (area.w - gutter - 16) / (longest * cell)));

    Rect rows = Rect::around(area.centre(), area.w - 24, pitch * static_cast<float>(shown));
    for (std::size_t i = first; i < first + shown; ++i) {
        const Rect row = rows.cut_top(pitch);
        const bool taught = !panel.unfolding || i < current;
        taught ? paint_line(painter, lines[i], i + 1, row, size)
               : paint_outline(painter, lines[i], i + 1, row, size);
        if (current != i + 1) continue;
        const Theme& colors = painter.colors();
        painter
            .add("code/current", Layer::band, Box{row, 6, mix(colors.panel, colors.focus, 0.18F)})
            .motion.hops = true;
        painter.add("code/edge", Layer::shape, Box{{row.x, row.y, 6, row.h}, 3, colors.focus})
            .motion.hops = true;
    }
}

void paint_variable(Painter& painter, const Variable& variable, Rect area) {
    const Theme& colors = painter.colors();
    const std::string key = "variable/" + variable.name;
    const auto value = variable.value_in(painter.view().language);
    const Role role = value ? variable.role : Role::dimmed;
    const float x = area.centre().x;
    const Painter::Scope whole = painter.group(key, area.centre());
    painter.chip(key, area, role);
    painter.text(key + "/name", variable.name, {x, area.y + area.h * 0.27F},
                 {Face::mono, 24, colors.muted, Align::centre, area.w - 16});
    painter.text(keys::variable(variable.name), value ? std::to_string(*value) : "–",
                 {x, area.y + area.h * 0.67F},
                 {Face::mono_bold, std::min(52.0F, std::floor(area.h * 0.38F)), colors.of(role),
                  Align::centre, area.w - 24});
}

void paint_variables(Painter& painter, const CodePanel& panel, Rect area, std::size_t rows) {
    const std::size_t across = (panel.variables.size() + rows - 1) / rows;
    const float width = (area.w + code_gap) / static_cast<float>(across);
    const float height = (area.h + code_gap) / static_cast<float>(rows);
    for (std::size_t i = 0; i < panel.variables.size(); ++i) {
        const std::size_t row = i / across;
        paint_variable(
            painter, panel.variables[i],
            {area.x + width * static_cast<float>(i % across),
             area.y + height * static_cast<float>(row), width - code_gap, height - code_gap});
    }
}

}  // namespace

Demand demand(const CodePanel& panel, const View& view) {
    constexpr float fewest_lines = 5;
    const auto lines = static_cast<float>(panel.listings->in(view.language).lines().size());
    const float rest = view.shape == CanvasShape::square ? 32 : 166;
    const float height = rest + (view.shape == CanvasShape::wide ? 40 : 0) + 38 * lines;
    return {view.shape == CanvasShape::square ? 1300.0F : 700.0F, 0, height,
            height - rest - least_line_pitch * fewest_lines};
}

void paint(Painter& painter, const CodePanel& panel, Rect area, const Step& step) {
    // Long numbers need boxes twice as wide, and so two rows of them.
    const CanvasShape shape = painter.view().shape;
    const bool beside = shape == CanvasShape::square;
    const bool is_long = panel.largest > 99'999'999 && shape == CanvasShape::wide;
    const std::size_t rows = is_long || beside ? 2 : 1;
    const float height = shape == CanvasShape::tall ? 110 : 150;
    Rect below = beside ? area.cut_right(520) : area.cut_bottom(is_long ? 190 : height);
    below = below.inset(0, std::max(0.0F, below.h - 300) / 2);
    beside ? area.cut_right(24) : area.cut_bottom(24);
    paint_listing(painter, panel, area, step);
    if (panel.result.empty()) {
        paint_variables(painter, panel, below, rows);
    } else {
        const Painter::Scope result = painter.group("result", below.centre());
        painter.chip("result", below, Role::plain);
        painter.spans("result", panel.result, below.centre(),
                      {Face::mono, 34, painter.colors().ink, Align::centre, below.w - 40});
    }
}

}  // namespace nimstep::scene
