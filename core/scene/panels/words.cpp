// A few rows of short entries under their headings, and a note.

#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/scene/layout.hpp"
#include "core/scene/panels/painters.hpp"
#include "core/scene/typeset.hpp"
#include "core/text/segments.hpp"

// The panels that are only words: tables, lists and cards.

namespace nimstep::scene {

using namespace text;
using namespace trace;
namespace {

/// A first column with no heading names the rows. Each name stands over its row, to save width.
std::size_t first_entry(const TablePanel& panel) {
    return !panel.headings.empty() && panel.headings.front().empty() ? 1 : 0;
}

}  // namespace

Demand demand(const TablePanel& panel) {
    return {std::max(460.0F, 136 * static_cast<float>(panel.headings.size()) + 48), 0};
}

void paint(Painter& painter, const TablePanel& panel, Rect area, const Step& /*step*/) {
    const Theme& colors = painter.colors();
    const Painter::Scope card = painter.card(panel.key, area);
    area = area.inset(24, 24);
    if (!panel.note.empty())
        painter.note(panel.key + "/note", panel.note, area.cut_bottom(150), 28);

    const std::size_t first = first_entry(panel);
    const bool named = first > 0;
    const float width =
        area.w / static_cast<float>(std::max<std::size_t>(panel.headings.size() - first, 1));
    Rect headings = area.cut_top(76);
    painter.line(panel.key + "/rule", {area.x, area.y}, {area.right(), area.y}, colors.muted, 2);
    for (std::size_t i = first; i < panel.headings.size(); ++i) {
        painter.text(fmt::format("{}/heading/{}", panel.key, i), panel.headings[i],
                     headings.cut_left(width).centre(),
                     {text::Face::sans, 30, colors.muted, Align::centre, width - 12});
    }

    area.cut_top(12);
    const auto count = static_cast<float>(std::max<std::size_t>(panel.rows.size(), 1));
    const float pitch = std::min(named ? 140.0F : 116.0F, area.h / count);
    const float size = std::min(named ? 38.0F : 46.0F, pitch * 0.55F);
    for (std::size_t r = 0; r < panel.rows.size(); ++r) {
        const TableRow& row = panel.rows[r];
        const std::string key = fmt::format("{}/row/{}", panel.key, r);
        Rect cells = area.cut_top(pitch);
        if (row.role != Role::plain) painter.chip(key, cells.inset(0, pitch * 0.08F), row.role);
        if (named) {
            const Rect name = cells.inset(0, pitch * 0.14F).cut_top(pitch * 0.28F);
            painter.text(key + "/name", row.cells.front().text, name.centre(),
                         {text::Face::sans, 26, colors.muted, Align::centre, name.w});
            cells.cut_top(pitch * 0.3F);
        }
        for (std::size_t i = first; i < row.cells.size(); ++i) {
            painter
                .text(fmt::format("{}/{}", key, i), row.cells[i].text,
                      cells.cut_left(width).centre(),
                      {text::Face::mono_bold, size, colors.of(row.cells[i].role), Align::centre,
                       width - 16})
                .motion.delay = static_cast<float>(r) / count;
        }
    }
}

// A list of short entries, the current one marked.

Demand demand(const ListPanel&) { return {470, 0}; }

void paint(Painter& painter, const ListPanel& panel, Rect area, const Step&) {
    const Theme& colors = painter.colors();
    const Painter::Scope card = painter.card("list", area);
    Rect rows = area.inset(12, 14);
    painter.text("list/heading", panel.heading, {rows.x + 16, rows.cut_top(56).centre().y},
                 {text::Face::sans, 26, colors.muted, Align::left, rows.w - 32});
    const float pitch = std::min(rows.h / static_cast<float>(panel.slots), 170.0F);
    const float scale = pitch > 120 ? 1.2F : 1;
    for (std::size_t i = 0; i < panel.entries.size(); ++i) {
        const ListEntry& entry = panel.entries[i];
        const std::string key = keys::list_entry(entry.key);
        const Rect row = rows.cut_top(pitch);
        const Point at{row.x + 72, row.centre().y - (entry.detail.empty() ? 0.0F : 17.0F * scale)};
        const float room = row.right() - at.x - 12;
        if (panel.current == i)
            painter.add("list/current", Layer::band, Box{row, 10, colors.wash(Role::focus)});
        const Painter::Scope whole = painter.group(key, row.centre());
        if (!entry.button.empty())
            painter.region(key + "/region", row, subject::Button{entry.button});
        painter.text(key, entry.label, at - Point{16, 0},
                     {text::Face::mono, 24, colors.muted, Align::right, 52});
        painter.spans(key + "/words", entry.words, at,
                      {text::Face::sans, std::round(28 * scale), colors.ink, Align::left, room});
        painter.spans(key + "/detail", entry.detail, at + Point{0, 36 * scale},
                      {text::Face::sans, std::round(24 * scale), colors.muted, Align::left, room});
    }
}

// A heading, and points under it.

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
    for (const float size : {48.0F, 44.0F, 40.0F, 36.0F}) {
        if (Setting setting = set_at(card, size, fonts); setting.height <= card_room)
            return setting;
    }
    return set_at(card, 36 * leeway, fonts);
}

float widest(const std::vector<Block>& blocks, const Fonts& fonts) {
    float width = 0;
    for (const Block& block : blocks) {
        for (const Prose& line : block.lines)
            width = std::max(width, fonts.width(Face::sans, block.size, plain_text(line)));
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
    const Painter::Scope whole = painter.group("card", area.centre());
    const Setting setting = set(panel, painter.fonts());
    Rect rest = Rect::around(area.centre(), widest(setting.points, painter.fonts()) + indent,
                             setting.height);
    painter.paragraph("card", setting.heading.lines,
                      rest.cut_top(setting.heading.height()).centre(),
                      {Face::sans_bold, setting.heading.size, colors.ink});
    painter.add("card/rule", Layer::shape,
                Box{Rect::around({area.centre().x, rest.y + 4}, 160, 6), 3, colors.focus});
    rest.cut_top(40);
    const bool from_right =
        text::reads_right_to_left(code_points(fmt::format("{}", fmt::join(panel.points, " "))));
    for (std::size_t i = 0; i < setting.points.size(); ++i) {
        const Block& point = setting.points[i];
        const Rect row = rest.cut_top(point.height());
        const std::string key = fmt::format("card/point/{}/{}", i, panel.points[i].size());

        const auto inward = [&](float by) { return from_right ? row.right() - by : row.x + by; };
        painter.disc(key, {inward(10), row.y + 0.93F * point.size}, 9, colors.focus);
        painter.paragraph(
            key, point.lines, {inward(indent), row.centre().y},
            {Face::sans, point.size, colors.ink, from_right ? Align::right : Align::left});
    }
}

}  // namespace nimstep::scene
