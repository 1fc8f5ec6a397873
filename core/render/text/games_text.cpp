// Games side by side, as text: a line for each pile, with its rule and its value.

#include "core/base/wording.hpp"
#include "core/render/text/panel_text.hpp"

namespace nimstep::render {

using namespace trace;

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
    if (panel.folded > 0)
        lines.push_back({{"… " + counted(panel.folded, "more pile"), Role::dimmed}});
    if (!panel.note.empty()) lines.push_back(panel.note);
    if (!panel.badge.empty()) lines.push_back(panel.badge);
    return lines;
}

}  // namespace nimstep::render
