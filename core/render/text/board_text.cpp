// The boards of the games that are not played on piles.

#include <algorithm>

#include "core/render/text/panel_text.hpp"

namespace nimstep::render {

using namespace trace;

namespace {

std::string entry_of(const TrackCell& cell, TrackPanel::Look look) {
    if (look == TrackPanel::Look::stairs) return std::to_string(cell.stones);
    if (look == TrackPanel::Look::coins) return cell.stones > 0 ? "H" : "T";
    return cell.stones > 0 ? "●" : ".";
}

Prose hidden_line(const HiddenPile& pile) {
    const std::string place = pile.first == pile.last
                                  ? fmt::format("at {}", pile.first)
                                  : fmt::format("between {} and {}", pile.first, pile.last);
    if (!pile.lifted) return say("a Nim pile hides {}", place);
    Prose line{{fmt::format("Nim pile {}: {}", place, pile.size), pile.role}};
    if (pile.target) line.push_back({fmt::format(" → {}", *pile.target), Role::focus});
    return line;
}

Span sign_of(const GridPanel& panel, Square square) {
    if (square == panel.queen) return {"Q", Role::focus};
    if (std::ranges::count(panel.lost, square) > 0) return {"●", Role::even};
    return panel.is_struck(square) ? Span{"×", Role::odd} : Span{".", Role::dimmed};
}

}  // namespace

Lines panel_lines(const TrackPanel& panel, const Step& /*step*/, const scene::View& /*view*/) {
    constexpr std::array names{"stair ", "square", "place "};
    constexpr std::array holds{"stones", "coin  ", "coin  "};
    Prose numbers{{names.at(static_cast<std::size_t>(panel.look)), Role::dimmed}};
    Prose entries{{holds.at(static_cast<std::size_t>(panel.look)), Role::dimmed}};
    const auto skip = [&] {
        numbers.push_back({"  …", Role::dimmed});
        entries.push_back({"   "});
    };
    for (std::size_t i = 0; i < panel.cells.size(); ++i) {
        const TrackCell& cell = panel.cells[i];
        if (panel.skips_before(i)) skip();
        const std::size_t width = fmt::format_int(std::max(cell.number, cell.stones)).size() + 2;
        numbers.push_back({fmt::format("{:>{}}", cell.number, width), Role::dimmed});
        entries.push_back({fmt::format("{:>{}}", entry_of(cell, panel.look), width), cell.role});
    }
    if (panel.goes_on) skip();

    Lines lines{numbers, entries};
    if (panel.arrow) lines.push_back(say("[odd:{} → {}]", panel.arrow->from, panel.arrow->to));
    std::ranges::transform(panel.piles, std::back_inserter(lines), hidden_line);
    if (!panel.note.empty()) lines.push_back({{plain_text(panel.note), Role::dimmed}});
    return lines;
}

Lines panel_lines(const GridPanel& panel, const Step& /*step*/, const scene::View& /*view*/) {
    constexpr Count last_drawn = 20;
    Lines lines;
    if (panel.last <= last_drawn) {
        Prose columns{{"  "}};
        for (Count n = 0; n <= panel.last; ++n) {
            const Count row = panel.last - n;
            Prose& line = lines.emplace_back(Prose{{fmt::format("{:>2}", row), Role::dimmed}});
            for (Count column = 0; column <= panel.last; ++column) {
                const Span sign = sign_of(panel, {column, row});
                line.push_back({"  " + sign.text, sign.role});
            }
            columns.push_back({fmt::format("{:>3}", n), Role::dimmed});
        }
        lines.push_back(columns);
    } else if (!panel.lost.empty()) {
        Prose& line = lines.emplace_back(say("lost:"));
        for (const auto& [column, row] : panel.lost) {
            if (column <= row) line.push_back({fmt::format(" ({}, {})", column, row), Role::even});
        }
    }
    if (panel.queen)
        lines.push_back(say("queen at ({}, {})", panel.queen->column, panel.queen->row));
    if (panel.goal)
        lines.back().push_back(
            {fmt::format(" → ({}, {})", panel.goal->column, panel.goal->row), Role::focus});
    if (!panel.note.empty()) lines.push_back({{plain_text(panel.note), Role::dimmed}});
    return lines;
}

}  // namespace nimstep::render
