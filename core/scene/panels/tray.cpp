// The tray in which a mex is found, and the options of one game set out over it.

#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "core/base/wording.hpp"
#include "core/scene/panels/painters.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;
namespace {

void paint_tile(Painter& painter, const MexWorking& mex, Count value, Rect tile) {
    const Theme& colors = painter.colors();
    const std::string key = keys::tile(value);
    const bool seen = std::ranges::binary_search(mex.seen, value);
    const bool is_gap = value == mex.gap;
    const Color missing = is_gap ? colors.focus : colors.muted.faded(0.45F);
    const Painter::Scope whole = painter.group(key, tile.centre());
    painter.add(key, Layer::shape,
                Box{tile, 12, seen ? colors.wash(Role::value) : colors.panel,
                    seen ? colors.literal : missing, 3, !seen});
    painter.text(keys::tile_value(value), std::to_string(value), tile.centre(),
                 {Face::mono_bold, std::min(50.0F, tile.h * 0.55F), seen ? colors.literal : missing,
                  Align::centre, tile.w - 10});
}

void paint_marker(Painter& painter, const MexWorking& mex, Rect tile) {
    const Color color = painter.colors().focus;
    const Point tip{tile.centre().x, tile.bottom() + 8};
    painter.add("mex/marker", Layer::shape, Wedge{tip, tip + Point{0, 24}, 30, color});
    if (!mex.gap) return;
    const bool on_the_left = 2 * *mex.gap >= mex.tiles;
    painter.text("mex/gap", "first gap", tip + Point{on_the_left ? -26.0F : 26.0F, 16},
                 {Face::sans, 26, color, on_the_left ? Align::right : Align::left});
}

/// "mex{0, 2, 3} = 1". In a long set, dots stand for the middle of a run, and never hide a gap.
Prose formula(const MexWorking& mex) {
    constexpr std::size_t most_in_full = 7;
    const std::vector<Count>& seen = mex.seen;
    std::vector<std::string> values;
    for (std::size_t first = 0; first < seen.size(); ++first) {
        values.push_back(std::to_string(seen[first]));
        std::size_t last = first;
        while (last + 1 < seen.size() && seen[last + 1] == seen[last] + 1) ++last;
        if (seen.size() <= most_in_full || last - first < 3) continue;
        values.insert(values.end(), {"…", std::to_string(seen[last])});
        first = last;
    }
    return {{fmt::format("mex{{{}}} = ", fmt::join(values, ", "))},
            {std::to_string(mex.gap.value()), Role::focus}};
}

void paint_option(Painter& painter, const DrawnOption& option, std::size_t index, Rect area,
                  Role role) {
    const Theme& colors = painter.colors();
    const std::string key = keys::option(index);
    const Painter::Scope whole = painter.group(key, area.centre());
    painter.chip(key, area, role);
    painter.spans(
        key + "/value",
        say("{}[value:{}]", option.working.empty() ? "value " : option.working, option.value),
        {area.centre().x, area.bottom() - 26},
        {Face::sans_bold, 28, colors.muted, Align::centre, area.w - 16});

    const Rect line = area.inset(10, 8).cut_top(52);
    const Painter::Scope stones = painter.group(keys::option_stones(index), line.centre());
    const Position& parts = option.parts;
    if (parts.front() > 0 && parts.front() < 12 && std::reduce(parts.begin(), parts.end()) < 12)
        return paint_parts(painter, key, parts, line);
    const std::string size = parts.front() == 0 ? "empty" : sum_of_parts(parts);
    painter.text(key + "/size", size, line.centre(),
                 {Face::mono, 28, colors.ink, Align::centre, line.w});
}

}  // namespace

void paint_parts(Painter& painter, const std::string& key, std::span<const Count> parts,
                 Rect area) {
    constexpr Count most_stones = 24;
    const Count stones = std::reduce(parts.begin(), parts.end());
    if (stones > most_stones) return;
    const auto places = static_cast<float>(stones + parts.size() - 1);
    const float pitch = std::min(area.h * 0.72F, area.w / places);
    Point at{area.centre().x - pitch * (places - 1) / 2, area.centre().y};
    Count number = 0;
    for (const Count part : parts) {
        for (Count i = 0; i < part; ++i, at.x += pitch) {
            painter.disc(fmt::format("{}/stone/{}", key, number++), at, pitch * 0.42F,
                         painter.colors().lit_stone);
        }
        at.x += pitch;
    }
}

void paint_tray(Painter& painter, const MexWorking& mex, Rect area) {
    const Theme& colors = painter.colors();
    const Rect heading = area.cut_top(area.h * 0.32F);
    painter.text("mex/name", "values one move away", {heading.x, heading.centre().y},
                 {Face::sans, 26, colors.muted, Align::left});
    // The word comes with the first gap that it names.
    if (mex.gap) {
        painter.spans("mex/formula", formula(mex), {heading.right(), heading.centre().y},
                      {Face::mono_bold, 38, colors.ink, Align::right, heading.w - 300});
    }

    area.cut_bottom(52);
    const auto tiles = static_cast<float>(mex.tiles);
    const float side = std::min(area.h, 104.0F);
    const float pitch = std::min(side * 1.25F, (area.w - 40) / tiles);
    area = Rect::around(area.centre(), pitch * tiles, side);
    for (Count value = 0; value < mex.tiles; ++value) {
        const Rect tile = area.cut_left(pitch).inset(pitch * 0.08F, 0);
        paint_tile(painter, mex, value, tile);
        if (value == (mex.gap ? mex.gap : mex.marker)) paint_marker(painter, mex, tile);
    }
}

Demand demand(const OptionsPanel&) { return {700, 1, 310, 0, true}; }

void paint(Painter& painter, const OptionsPanel& panel, Rect area, const Step& /*step*/) {
    const Theme& colors = painter.colors();
    const Painter::Scope card = painter.card("options", area);
    area = area.inset(24, 0);
    Rect row = area.cut_top(130).inset(0, 10);
    row.y += 4;
    paint_tray(painter, panel.mex, area);

    painter.note("options/name", say("one move\ncan leave"), row.cut_left(130), 26);
    if (panel.more > 0) {
        painter.text("options/more", fmt::format("+{} more", panel.more),
                     row.cut_right(130).centre(),
                     {Face::sans, 24, colors.muted, Align::centre, 130});
    }
    const float pitch = std::min(
        300.0F, row.w / static_cast<float>(std::max<std::size_t>(panel.options.size(), 1)));
    for (std::size_t i = 0; i < panel.options.size(); ++i)
        paint_option(painter, panel.options[i], i, row.cut_left(pitch).inset(6, 0),
                     i == panel.chosen ? Role::focus : Role::plain);
}

}  // namespace nimstep::scene
