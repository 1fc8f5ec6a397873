// A table of Grundy values, with the moves from one pile.

#include <fmt/ranges.h>

#include <algorithm>
#include <string>

#include "core/render/text/panel_text.hpp"

namespace nimstep::render {

using namespace trace;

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
    if (!panel.reached.empty()) {
        lines.push_back(say("{} → {}", panel.current.value(), fmt::join(panel.reached, ", ")));
    }
    for (const SplitOption& split : panel.splits) {
        lines.push_back(say("{} → {} and {}{}{}", panel.current.value(), split.second, split.first,
                            split.working.empty() ? "" : ": ", split.working));
    }
    if (const auto& mex = panel.mex) {
        lines.push_back(say("mex{{{}}} = [focus:{}]", fmt::join(mex->seen, ", "),
                            mex->gap ? std::to_string(*mex->gap) : "?"));
    } else if (!panel.note.empty()) {
        lines.push_back({{plain_text(panel.note), Role::dimmed}});
    }
    return lines;
}

}  // namespace nimstep::render
