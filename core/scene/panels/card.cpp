// A heading, and points under it.

#include <algorithm>

#include "core/scene/layout.hpp"
#include "core/scene/panels/painters.hpp"
#include "core/scene/typeset.hpp"

namespace nimstep::scene {

using namespace text;
using namespace trace;

namespace {

constexpr float card_room = 740;
constexpr float indent = 56;

struct Block {
    std::vector<Prose> lines;
    float size = 0;

    float height() const { return (1.36F * static_cast<float>(lines.size()) + 0.5F) * size; }
};

struct Setting {
    Block heading;
    std::vector<Block> points;
    float height = 0;
};

Setting set_at(const CardPanel& card, float size, const Fonts& fonts) {
    const float large = size * (card.points.empty() ? 2.0F : 1.5F);
    Setting set{{wrap({{card.heading}}, {Face::sans_bold, large, 1700}, fonts), large}};
    set.height = set.heading.height() + (card.points.empty() ? 0 : 40.0F);
    for (const std::string& point : card.points) {
        set.points.push_back({wrap({{point}}, {Face::sans, size, 1560}, fonts), size});
        set.height += set.points.back().height();
    }
    return set;
}

/// The largest setting that fits, or else the smallest that can be read.
Setting set(const CardPanel& card, const Fonts& fonts) {
    for (const float size : {48.0F, 44.0F, 40.0F}) {
        if (Setting setting = set_at(card, size, fonts); setting.height <= card_room)
            return setting;
    }
    return set_at(card, 36, fonts);
}

float widest(const std::vector<Block>& blocks, const Fonts& fonts) {
    float width = 0;
    for (const Block& block : blocks) {
        for (const Prose& line : block.lines) {
            width = std::max(width, fonts.width(Face::sans, block.size, plain_text(line)));
        }
    }
    return width;
}

}  // namespace

bool card_fits(const CardPanel& card, const Fonts& fonts) {
    return set(card, fonts).height <= card_room;
}

Demand demand(const CardPanel&) { return {0, 1}; }

void paint(Painter& painter, const CardPanel& panel, Rect area, const Step&) {
    const Theme& colors = painter.colors();
    const Setting setting = set(panel, painter.fonts());
    Rect rest = Rect::around(area.centre(), widest(setting.points, painter.fonts()) + indent,
                             setting.height);
    painter.paragraph("card", setting.heading.lines,
                      rest.cut_top(setting.heading.height()).centre(),
                      {Face::sans_bold, setting.heading.size, colors.ink});
    painter.add("card/rule", Layer::shape,
                Box{Rect::around({area.centre().x, rest.y + 4}, 160, 6), 3, colors.focus});
    rest.cut_top(40);
    for (std::size_t i = 0; i < setting.points.size(); ++i) {
        const Block& point = setting.points[i];
        const Rect row = rest.cut_top(point.height());
        const std::string key = fmt::format("card/point/{}/{}", i, panel.points[i].size());
        painter.disc(key, {row.x + 10, row.y + 0.93F * point.size}, 9, colors.focus);
        painter.paragraph(key, point.lines, {row.x + indent, row.centre().y},
                          {Face::sans, point.size, colors.ink, Align::left});
    }
}

}  // namespace nimstep::scene
