#include "core/render/text/panel_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <string>

namespace nimstep::render {
using namespace scene;
using namespace trace;
namespace {

/// Taller piles are shown by their number alone.
constexpr Count most_stones = 40;

/// Wider numbers are written as bytes, without a heading for each column.
constexpr int most_headed_columns = 10;
constexpr int column_width = 5;

std::size_t digits(Count number) { return fmt::format_int(number).size(); }

Prose variables_line(const CodePanel& panel, Language language) {
    Prose line;
    for (const Variable& variable : panel.variables) {
        if (const auto value = variable.value_in(language)) {
            if (!line.empty()) line.push_back({"   "});
            line.push_back({fmt::format("{} = {}", variable.name, *value), variable.role});
        }
    }
    return line;
}

/// Stones that would go are crosses, and stones that the pile would need are rings.
Prose stones(const Pile& pile) {
    const Count target = pile.target.value_or(pile.size);
    const Count kept = std::min(pile.size, target);
    return {{fmt::format("{:●<{}}", "", kept), pile.role},
            {fmt::format("{:×<{}}", "", pile.size - kept), Role::leaving},
            {fmt::format("{:○<{}}", "", target - kept), Role::odd}};
}

/// The measures that all rows of a table of bits share.
struct Grid {
    int columns = 1;
    std::size_t name_width = 0;
    std::size_t value_width = 0;

    bool headed() const { return columns <= most_headed_columns; }

    std::string label(std::string_view name, std::string_view value) const {
        return fmt::format("{:<{}}  {:>{}} ", name, name_width, value, value_width);
    }

    std::string cell(int bit, std::string_view text) const {
        const bool starts_byte = bit % 8 == 7 || bit == columns - 1;
        const int packed_width = starts_byte ? 2 : 1;
        return fmt::format("{:>{}}", text, headed() ? column_width : packed_width);
    }

    std::size_t cells_width() const {
        return headed() ? columns * column_width : columns + (columns + 7) / 8;
    }
};

Grid grid_of(const BitsPanel& panel) {
    Grid grid{.columns = panel.width, .value_width = digits(~Count{0} >> (64 - panel.width))};
    const auto fit = [&](const BitRow& row) {
        grid.name_width = std::max(grid.name_width, row.name.size());
    };
    std::ranges::for_each(panel.rows, fit);
    if (panel.target) fit(*panel.target);
    if (panel.total) fit(*panel.total);
    return grid;
}

Prose headings(const Grid& grid) {
    std::string text = grid.label("", "");
    if (grid.headed()) {
        for (int bit = grid.columns - 1; bit >= 0; --bit) text += grid.cell(bit, column_name(bit));
    } else {
        const std::string first = ' ' + column_name(grid.columns - 1);
        text += fmt::format("{:<{}}{}", first, grid.cells_width() - 2, column_name(0));
    }
    return {{text, Role::dimmed}};
}

Prose rule(const Grid& grid) {
    const std::size_t width = grid.label("", "").size() + grid.cells_width();
    return {{fmt::format("{:─<{}}", "", width), Role::dimmed}};
}

Prose bits_line(const BitRow& row, const Grid& grid) {
    Prose line{
        {grid.label(row.name, row.unknown != 0 ? "?" : std::to_string(row.value)), row.role}};
    for (int bit = grid.columns - 1; bit >= 0; --bit) {
        const char* const digit = has_bit(row.value, bit) ? "1" : "0";
        line.push_back({grid.cell(bit, has_bit(row.unknown, bit) ? "?" : digit),
                        has_bit(row.marked, bit) ? Role::focus : row.role});
    }
    if (row.role == Role::dimmed || row.waiting != 0)
        line.push_back({"   not counted yet", Role::dimmed});
    return line;
}

/// A line with one word under each odd column, and another under each even one.
Prose parity_line(Span label, Count sum, const Grid& grid, std::string_view odd,
                  std::string_view even) {
    Prose line{std::move(label)};
    for (int bit = grid.columns - 1; bit >= 0; --bit) {
        line.push_back(has_bit(sum, bit) ? Span{grid.cell(bit, odd), Role::odd}
                                         : Span{grid.cell(bit, even), Role::even});
    }
    return line;
}

}  // namespace

Prose code_state(const CodePanel& panel, Language language) {
    return panel.result.empty() ? variables_line(panel, language) : panel.result;
}

Lines panel_lines(const CardPanel& panel, const Step& step, const View&) {
    Lines lines{{{plain_text(panel.heading), Role::focus}}};
    for (const Prose& point : panel.points_shown()) lines.push_back({{"- " + plain_text(point)}});
    if (panel.image) lines.push_back({{"An image, " + in_quotes(panel.image->file), Role::dimmed}});
    for (std::size_t i = 0; step.poll && i < step.poll->choices.size(); ++i) {
        const auto& [text, reason] = step.poll->choices[i];
        const bool is_right = step.poll->revealed && i == step.poll->right;
        lines.push_back(
            {{fmt::format("({}) {}{}", Poll::letter_of(i), text, is_right ? " ✓" : "")}});
        if (step.poll->revealed && !reason.empty()) lines.push_back({{"    " + reason}});
    }
    return lines;
}

Lines panel_lines(const TrophyPanel& panel, const Step&, const View&) {
    return {{{panel.heading, Role::odd}}, {{panel.detail}}};
}

Lines panel_lines(const ListPanel& panel, const Step&, const View&) {
    Lines lines;
    for (const ListEntry& entry : panel.entries) {
        lines.push_back({{fmt::format("{} {} {}", entry.label, plain_text(entry.words),
                                      plain_text(entry.detail))}});
    }
    return lines;
}

Lines panel_lines(const CodePanel& panel, const Step& step, const View& view) {
    if (view.hides(scene::StagePart::listing)) return {};
    Lines lines;
    if (const auto number = step.line_number(view.language)) {
        const std::string& code = panel.listings->in(view.language).lines()[*number - 1].text;
        lines.push_back({{fmt::format("line {:<2} │ ", *number), Role::dimmed},
                         {code.substr(code.find_first_not_of(' '))}});
    }
    Prose state = code_state(panel, view.language);
    if (!state.empty()) {
        if (!lines.empty()) state.insert(state.begin(), {"        │ ", Role::dimmed});
        lines.push_back(std::move(state));
    }
    return lines;
}

Prose target_line(const TargetPile& target) {
    Prose line{{fmt::format("  its target is {}", target.size), Role::focus}};
    if (!target.verdict.text.empty())
        line.push_back({": " + target.verdict.text, target.verdict.role});
    return line;
}

Lines panel_lines(const PilesPanel& panel, const Step& step, const View& /*view*/) {
    Lines lines;
    const auto fold = [&](std::size_t count) {
        if (count > 0) lines.push_back({{"… " + counted(count, "more pile"), Role::dimmed}});
    };
    fold(panel.before);
    for (const Pile& pile : panel.piles) {
        Prose line{{fmt::format("pile {:<{}}  {:>{}}  ", pile.index,
                                digits(panel.piles.back().index), pile.size, digits(panel.tallest)),
                    pile.role}};
        if (panel.tallest <= most_stones) std::ranges::move(stones(pile), std::back_inserter(line));
        if (step.pointer == pile.index) line.push_back({"  ← " + panel.pointer, Role::focus});
        lines.push_back(std::move(line));
        if (panel.beside && panel.beside->pile == pile.index)
            lines.push_back(target_line(*panel.beside));
    }
    fold(panel.after);
    return lines;
}

Lines panel_lines(const BitsPanel& panel, const Step& /*step*/, const View& /*view*/) {
    const Grid grid = grid_of(panel);
    Lines lines{headings(grid)};
    for (const BitRow& row : panel.rows) lines.push_back(bits_line(row, grid));
    if (const auto& total = panel.total) {
        const Span label{grid.label(total->name, std::to_string(total->value)), total->role};
        lines.push_back(rule(grid));
        lines.push_back(total->unknown != 0 ? bits_line(*total, grid)
                                            : parity_line(label, total->value, grid, "1", "0"));
        if (grid.headed() && total->unknown == 0)
            lines.push_back(parity_line({grid.label("", "")}, total->value, grid, "odd", "even"));
    }
    if (panel.target || !panel.note.empty()) lines.emplace_back();
    if (panel.target) lines.push_back(bits_line(*panel.target, grid));
    if (!panel.note.empty()) lines.push_back(panel.note);
    return lines;
}

}  // namespace nimstep::render
