// Plots and graphs, as lists.

#include <fmt/ranges.h>

#include <algorithm>
#include <string>

#include "core/render/text/panel_text.hpp"

namespace nimstep::render {
using namespace trace;

namespace {

Prose mex_line(const MexWorking& mex) {
    if (!mex.gap) return say("values one move away: {{{}}}", fmt::join(mex.seen, ", "));
    return say("mex{{{}}} = [focus:{}]", fmt::join(mex.seen, ", "), *mex.gap);
}

}  // namespace

Lines panel_lines(const PlotPanel& panel, const Step& /*step*/, const scene::View& /*view*/) {
    constexpr std::size_t line_width = 72;
    const std::size_t width = fmt::format_int(panel.highest).size() + 1;
    Lines lines{{{panel.title + ':', Role::dimmed}}};
    for (std::size_t i = 0; i < panel.points.size(); ++i) {
        if (i % (line_width / width) == 0) lines.emplace_back();
        const PlotPoint& point = panel.points[i];
        lines.back().push_back({fmt::format("{:>{}}", point.value, width), point.role});
    }
    for (const auto& mark : {panel.mark, panel.echo}) {
        if (!mark) continue;
        const std::string end = mark->last == mark->first ? "" : fmt::format(" to {}", mark->last);
        lines.push_back(
            {{fmt::format("{}: {} {}{}", mark->label, panel.axis_name, mark->first, end),
              Role::focus}});
    }
    return lines;
}

Lines panel_lines(const GraphPanel& panel, const Step& /*step*/, const scene::View& /*view*/) {
    std::size_t width = 0;
    for (const std::string& level : panel.levels) width = std::max(width, level.size());
    Lines lines;
    for (const std::string& level : panel.levels)
        lines.push_back({{fmt::format("{:<{}}", level, width), Role::dimmed}});
    for (const GraphNode& node : panel.nodes) {
        const char* const space = node.caption.empty() ? "" : " ";
        lines.at(node.level)
            .push_back({fmt::format("   ({}){}{}", node.label, space, node.caption), node.role});
        if (node.tokens > 0)
            lines.at(node.level)
                .push_back({" [" + counted(node.tokens, "token") + "]", Role::focus});
    }
    for (const GraphNode& node : panel.nodes) {
        // Where the levels have no headings, only the arrows say what the moves are.
        if (width > 0 && node.id != panel.current) continue;
        std::vector<std::string> options;
        for (const GraphEdge& edge : panel.edges) {
            if (edge.from == node.id)
                options.push_back('(' + panel.nodes[panel.place_of(edge.to)].label + ')');
        }
        if (options.empty()) continue;
        lines.push_back({{fmt::format("({}) → {}", node.label, fmt::join(options, " ")),
                          node.id == panel.current ? Role::focus : Role::dimmed}});
    }
    if (panel.mex) lines.push_back(mex_line(*panel.mex));
    if (!panel.note.empty()) lines.push_back({{plain_text(panel.note), Role::dimmed}});
    return lines;
}

// A chalkboard, a number a line.

Lines panel_lines(const BoardPanel& panel, const Step& /*step*/, const scene::View& /*view*/) {
    const std::size_t last = panel.before + panel.numbers.size();
    const std::size_t place_width = fmt::format_int(last).size();
    const std::size_t width = fmt::format_int(panel.largest).size();
    Lines lines;
    if (!panel.heading.text.empty()) lines.push_back({panel.heading});
    if (panel.before > 0) lines.push_back(say("[dimmed:  … {} more]", panel.before));
    for (const BoardNumber& number : panel.numbers) {
        const char pointer = number.role == Role::focus ? '>' : ' ';
        Prose line = say("[dimmed:{} #{:<{}}  ]", pointer, number.place, place_width);
        line.push_back(number.erased || number.cancelled
                           ? Span{number.erased ? "erased" : "cancelled", Role::dimmed}
                           : Span{fmt::format("{:>{}}", number.value, width), number.role});
        if (!number.mark.text.empty()) line.push_back({"  " + number.mark.text, number.mark.role});
        lines.push_back(line);
    }
    if (panel.after > 0) lines.push_back(say("[dimmed:  … {} more]", panel.after));
    lines.insert(lines.end(), panel.figures.begin(), panel.figures.end());
    return lines;
}

// Games side by side, as text: a line for each pile, with its rule and its value.

Lines panel_lines(const GamesPanel& panel, const Step& /*step*/, const scene::View& /*view*/) {
    constexpr Count most_stones = 24;
    Lines lines;
    for (const Lane& lane : panel.lanes) {
        Prose line{
            {fmt::format("pile {}  {:<20} {:>2}", lane.index, lane.rule, lane.size), lane.role}};
        if (panel.largest_size <= most_stones) {
            const Count first_part = lane.size - lane.taken - lane.split_off;
            const bool apart = lane.split_off > 0 && lane.taken == 0;
            line.push_back({fmt::format("  {:●<{}}", "", first_part), lane.role});
            line.push_back({apart ? " " : fmt::format("{:×<{}}", "", lane.taken), Role::leaving});
            line.push_back({fmt::format("{:●<{}}", "", lane.split_off), lane.role});
        }
        if (lane.value) line.push_back({fmt::format("  value {}", *lane.value)});
        if (lane.target) line.push_back({fmt::format(" → {}", *lane.target), Role::focus});
        lines.push_back(std::move(line));
    }
    for (const Lane& lane : panel.lanes) {
        if (!lane.moves.empty())
            lines.push_back({{fmt::format("{}: {}", lane.rule, lane.moves), Role::dimmed}});
    }
    if (panel.folded > 0)
        lines.push_back({{"… " + counted(panel.folded, "more pile"), Role::dimmed}});
    if (!panel.note.empty()) lines.push_back(panel.note);
    if (!panel.badge.empty()) lines.push_back(panel.badge);
    return lines;
}

Lines panel_lines(const OptionsPanel& panel, const Step& /*step*/, const scene::View& /*view*/) {
    Lines lines;
    for (const DrawnOption& option : panel.options) {
        lines.push_back(
            say("→ {}, of value [value:{}]", fmt::join(option.parts, " + "), option.value));
    }
    if (panel.more > 0)
        lines.push_back({{"… " + counted(panel.more, "more option"), Role::dimmed}});
    lines.push_back(mex_line(panel.mex));
    return lines;
}

Lines panel_lines(const FormulaPanel& panel, const Step& /*step*/, const scene::View& /*view*/) {
    Lines lines;
    if (!panel.heading.empty()) lines.push_back(panel.heading);
    Prose line;
    for (const Term& term : panel.terms) {
        if (term.look == Term::Look::unwritten) continue;
        if (!line.empty()) line.push_back({" "});
        line.push_back({term.text, term.role});
        if (!term.caption.empty()) line.push_back({" (" + term.caption + ")", Role::dimmed});
    }
    if (!line.empty()) lines.push_back(std::move(line));
    return lines;
}

// A table of Grundy values, with the moves from one pile.

Lines panel_lines(const ValuesPanel& panel, const Step& /*step*/, const scene::View& /*view*/) {
    Prose piles{{"pile  ", Role::dimmed}};
    Prose entries{{fmt::format("{:<6}", panel.row_name), Role::dimmed}};
    for (const ValueCell& cell : panel.cells) {
        const std::string pile = std::to_string(cell.pile);
        const std::size_t width = std::max({pile.size(), cell.entry.size(), std::size_t{2}}) + 1;
        piles.push_back({fmt::format("{:>{}}", pile, width),
                         cell.pile == panel.current ? Role::focus : Role::dimmed});
        entries.push_back(
            {fmt::format("{:>{}}", cell.entry.empty() ? "." : cell.entry, width), cell.role});
    }
    Lines lines{piles, entries};
    if (!panel.reached.empty())
        lines.push_back(say("{} → {}", panel.current.value(), fmt::join(panel.reached, ", ")));
    for (const SplitOption& split : panel.splits) {
        lines.push_back(say("{} → {}{}{}", panel.current.value(), listed(in_digits(split.parts)),
                            split.working.empty() ? "" : ": ", split.working));
    }
    if (panel.mex) {
        lines.push_back(mex_line(*panel.mex));
    } else if (!panel.note.empty()) {
        lines.push_back({{plain_text(panel.note), Role::dimmed}});
    }
    return lines;
}

}  // namespace nimstep::render
