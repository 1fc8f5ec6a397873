// A heading over points or the choices of a question, with an image beside them.

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/scene/panels/painters.hpp"
#include "core/scene/stage/layout.hpp"
#include "core/scene/typeset.hpp"
#include "core/text/segments.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;
namespace {

constexpr float point_indent = 56;
constexpr float under_rule = 40;
constexpr float image_width = 680;
constexpr float beside_image = 64;
constexpr float least_image_height = 380;
constexpr float tile_gap = 20;
constexpr float tile_number_width = 96;

/// The room that a card has.
struct CardRoom {
    float width = 0;
    float height = 0;
    bool image_beside = false;  ///< Or else it is under the words.
};

CardRoom card_room(CanvasShape shape) {
    if (shape == CanvasShape::wide) return {1700, 740, true};
    const Rect stage = canvas_of(shape).stage();
    return {stage.w - 72, stage.h - 8};
}

struct Block {
    std::vector<Prose> lines;
    float size = 0;

    float height() const { return (1.36F * static_cast<float>(lines.size()) + 0.5F) * size; }
};

Block block_of(const Prose& words, Face face, float size, float width, const Fonts& fonts) {
    return {wrap(words, {face, size, width}, fonts), size};
}

struct Tile {
    Block text;
    Block reason;

    float reason_height() const {
        return reason.lines.empty() ? 0 : reason.height() - 0.5F * reason.size;
    }
};

/// A card's words, broken into lines at one size.
struct Setting {
    Block heading;
    std::vector<Block> points;
    std::vector<Tile> tiles;
    std::size_t tile_columns = 1;
    float tile_height = 0;  ///< With room for the reasons, so nothing moves when they come.
    float body_height = 0;

    bool has_words_below() const { return !points.empty() || !tiles.empty(); }
    float height() const {
        return heading.height() + (body_height > 0 ? under_rule + body_height : 0);
    }
};

float tile_width(float body_width, std::size_t columns) {
    return (body_width + tile_gap) / static_cast<float>(columns) - tile_gap;
}

void set_tiles(Setting& set, const Poll& poll, float size, float width, const Fonts& fonts) {
    const float room = tile_width(width, set.tile_columns) - tile_number_width - 24;
    for (const auto& [text, reason] : poll.choices) {
        const Tile& tile = set.tiles.emplace_back(
            Tile{block_of(unmarked(text), Face::sans_bold, size, room, fonts),
                 block_of(unmarked(reason), Face::sans,
                          std::max(std::round(size * 0.66F), smallest_text), room, fonts)});
        set.tile_height = std::max(
            {set.tile_height, 2.2F * size, tile.text.height() + tile.reason_height() + 12});
    }
    const std::size_t rows = (set.tiles.size() + set.tile_columns - 1) / set.tile_columns;
    set.body_height = static_cast<float>(rows) * (set.tile_height + tile_gap);
}

Setting set_at(const CardPanel& card, const std::optional<Poll>& poll, float size, CardRoom room,
               const Fonts& fonts) {
    const bool is_alone = card.points.empty() && !poll && !card.image;
    const float large = size * (is_alone ? 2.0F : 1.5F);
    const bool beside = card.image && room.image_beside;
    const float width = room.width - (beside ? image_width + beside_image : 0);
    const bool has_two_columns = poll && poll->choices.size() != 3 && width > 1400;
    Setting set{.heading = block_of(card.heading, Face::sans_bold, large, room.width, fonts),
                .tile_columns = has_two_columns ? 2U : 1U};
    for (const Prose& point : card.points) {
        set.points.push_back(
            block_of(point, Face::sans, size, std::min(width - point_indent, 1560.0F), fonts));
        set.body_height += set.points.back().height();
    }
    if (poll) set_tiles(set, *poll, size, width, fonts);
    return set;
}

bool has_room(const Setting& set, const CardPanel& card, CardRoom room) {
    const float over_image = room.image_beside ? set.heading.height() + under_rule : set.height();
    return set.height() <= room.height &&
           (!card.image || over_image + least_image_height <= room.height);
}

/// The largest setting that fits, or else the smallest that can be read.
Setting set(const CardPanel& card, const std::optional<Poll>& poll, CardRoom room,
            const Fonts& fonts) {
    const float largest = room.image_beside ? 48 : 56;
    const float least = room.image_beside ? 36 : 28;
    for (float size = largest; size >= least; size -= 4) {
        if (Setting setting = set_at(card, poll, size, room, fonts); has_room(setting, card, room))
            return setting;
    }
    return set_at(card, poll, least * leeway, room, fonts);
}

float widest(const std::vector<Block>& blocks, const Fonts& fonts) {
    float width = 0;
    for (const Block& block : blocks) {
        for (const Prose& line : block.lines)
            width = std::max(width, fonts.width(Face::sans, block.size, plain_text(line)));
    }
    return width;
}

/// As large as fits in the room, in its own shape.
Rect image_place(const CardImage& image, Rect room) {
    const Size size = image.bitmap ? image.bitmap->size : Size{4, 3};
    const Point sides{static_cast<float>(size.width), static_cast<float>(size.height)};
    const float scale = std::min(room.w / sides.x, room.h / sides.y);
    return Rect::around(room.centre(), sides.x * scale, sides.y * scale);
}

void paint_image(Painter& painter, const CardImage& image, Rect room) {
    const Rect place = image_place(image, room);
    if (image.bitmap) {
        painter.add("card/image", Layer::shape, ImageBox{place, image.bitmap});
        return;
    }
    painter.add("card/image", Layer::shape,
                Box{place, 16, {}, painter.colors().muted, 3, /*dashed=*/true});
    painter.note("card/image/missing", say("The image could not be read"), place.inset(20, 20), 32);
}

void paint_points(Painter& painter, const CardPanel& card, const Setting& setting, Rect room) {
    const Theme& colors = painter.colors();
    std::string all;
    for (const Prose& point : card.points) all += plain_text(point) + ' ';
    const bool from_right = text::reads_right_to_left(code_points(all));
    Rect rest = Rect::around(room.centre(), widest(setting.points, painter.fonts()) + point_indent,
                             setting.body_height);
    for (std::size_t i = 0; i < card.points_shown().size(); ++i) {
        const Block& point = setting.points[i];
        const Rect row = rest.cut_top(point.height());
        const std::string key =
            fmt::format("card/point/{}/{}", i, plain_text(card.points[i]).size());
        const auto inward = [&](float by) { return from_right ? row.right() - by : row.x + by; };
        painter.disc(key, {inward(10), row.y + 0.93F * point.size}, 9, colors.focus);
        painter.paragraph(
            key, point.lines, {inward(point_indent), row.centre().y},
            {Face::sans, point.size, colors.ink, from_right ? Align::right : Align::left});
    }
}

void paint_tile(Painter& painter, const Poll& poll, std::size_t index, const Tile& tile,
                Rect rect) {
    const Theme& colors = painter.colors();
    const std::string key = "card/" + Poll::button_for(index);
    const bool is_right = poll.revealed && index == poll.right;
    const Color ink = poll.revealed && !is_right ? colors.muted : colors.ink;
    painter.chip(key, rect, is_right ? Role::focus : Role::plain);
    if (!poll.revealed)
        painter.region(key + "/region", rect, subject::Button{Poll::button_for(index)});

    const Point number = rect.cut_left(tile_number_width).centre();
    painter.disc(key + "/disc", number, 28, is_right ? colors.focus : colors.edge);
    painter.text(key + "/number", is_right ? "✓" : std::string(1, Poll::letter_of(index)), number,
                 {Face::sans_bold, 32, is_right ? colors.panel : colors.ink});
    const float below = poll.revealed ? tile.reason_height() : 0;
    Rect words = Rect::around(rect.centre(), rect.w, tile.text.height() + below);
    painter.paragraph(key + "/text", tile.text.lines,
                      {words.x, words.cut_top(tile.text.height()).centre().y},
                      {Face::sans_bold, tile.text.size, ink, Align::left});
    if (!poll.revealed) return;
    painter.paragraph(key + "/reason", tile.reason.lines, {words.x, words.centre().y - 10},
                      {Face::sans, tile.reason.size, ink, Align::left});
}

void paint_tiles(Painter& painter, const Poll& poll, const Setting& setting, Rect room) {
    Rect rest = Rect::around(room.centre(), room.w, setting.body_height - tile_gap);
    Rect row;
    for (std::size_t i = 0; i < setting.tiles.size(); ++i) {
        if (i % setting.tile_columns == 0) {
            row = rest.cut_top(setting.tile_height);
            rest.cut_top(tile_gap);
        }
        paint_tile(painter, poll, i, setting.tiles[i],
                   row.cut_left(tile_width(room.w, setting.tile_columns)));
        row.cut_left(tile_gap);
    }
}

}  // namespace

bool card_fits(const CardPanel& card, const std::optional<Poll>& poll, const Fonts& fonts) {
    const CardRoom room = card_room(CanvasShape::wide);
    return has_room(set(card, poll, room, fonts), card, room);
}

Demand demand(const CardPanel&) { return {600, 1, 740}; }

void paint(Painter& painter, const CardPanel& panel, Rect area, const Step& step) {
    const Theme& colors = painter.colors();
    const Painter::Scope whole = painter.group("card", area.centre());
    const CardRoom room = card_room(painter.view().shape);
    const Setting setting = set(panel, step.poll, room, painter.fonts());
    const float height = panel.image ? std::max(room.height, setting.height()) : setting.height();
    Rect rest = Rect::around(area.centre(), room.width, height);
    painter.paragraph("card/heading", setting.heading.lines,
                      rest.cut_top(setting.heading.height()).centre(),
                      {Face::sans_bold, setting.heading.size, colors.ink});
    painter.add("card/rule", Layer::shape,
                Box{Rect::around({area.centre().x, rest.y + 4}, 160, 6), 3, colors.focus});
    rest.cut_top(under_rule);
    if (panel.image && !room.image_beside) {
        paint_image(painter, *panel.image,
                    rest.cut_bottom(std::max(rest.h - setting.body_height - 16, 16.0F)));
    } else if (panel.image && setting.has_words_below()) {
        paint_image(painter, *panel.image, rest.cut_right(image_width));
        rest.cut_right(beside_image);
    } else if (panel.image) {
        paint_image(painter, *panel.image, rest);
    }
    step.poll ? paint_tiles(painter, *step.poll, setting, rest)
              : paint_points(painter, panel, setting, rest);
}

}  // namespace nimstep::scene
