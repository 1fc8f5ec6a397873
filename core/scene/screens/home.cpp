#include "core/scene/screens/home.hpp"

#include <algorithm>

#include "core/scene/panels/painters.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;

namespace {

/// What a panel draws, without its cards, when it has about the room that it asks for.
std::vector<Item> ink_of(Panel panel, const View& view, const Fonts& fonts) {
    if (auto* const bundles = std::get_if<BundlesPanel>(&panel)) {
        bundles->digits = bundles->lit = false;
        for (BundleRow& row : bundles->rows) {
            row.name.clear();
            row.role = Role::plain;
        }
    }
    std::visit(
        [](auto& kind) {
            if constexpr (requires { kind.note.clear(); }) kind.note.clear();
        },
        panel);
    Painter painter(view, fonts);
    std::visit(
        [&](const auto& kind) {
            paint(painter, kind, {0, 0, std::max(demand_of(panel, view).width, 640.0F), 620},
                  Step{});
        },
        panel);
    std::vector<Item> items = flattened(std::move(painter).finish()).items;
    std::erase_if(items, [&](const Item& item) {
        const auto* const box = std::get_if<Box>(&item.shape);
        const auto* const words = std::get_if<Text>(&item.shape);
        return !has_ink(item.shape) || (words && words->string.empty()) ||
               (item.layer == Layer::card && box && box->fill == theme(view.theme).panel);
    });
    return items;
}

/// The panel in small. Words that would be specks are left out.
void paint_poster(Painter& painter, const std::string& key, const Panel& panel, Rect area) {
    constexpr float least_legible = 11;
    const std::vector<Item> items = ink_of(panel, painter.view(), painter.fonts());
    Rect ink = bounds(items.front().shape);
    for (const Item& item : items) ink = ink.joined(bounds(item.shape));
    const float scale = std::min(area.w / ink.w, area.h / ink.h);
    const Pose into{area.centre() - ink.centre() * scale, {scale, scale}};
    for (const Item& large : items) {
        const Item item = into(large);
        const auto* const words = std::get_if<Text>(&item.shape);
        if (words && words->size < least_legible) continue;
        painter
            .add(fmt::format("{}/{}", key, item.key), std::max(item.layer, Layer::band), item.shape)
            .opacity = item.opacity;
    }
}

void paint_home_card(Painter& painter, const HomeCard& card, std::size_t index, Rect area,
                     bool selected) {
    const Theme& colors = painter.colors();
    const std::string key = fmt::format("home/{}", index);
    painter.add(
        key, Layer::card,
        Box{area, 18, colors.panel, selected ? colors.focus : colors.edge, selected ? 5.0F : 2.0F});
    painter.region(key + "/region", area, subject::Button{std::to_string(index)});
    const Point badge{area.x + 6, area.y + 6};
    painter.disc(key + "/badge", badge, 25, card.done ? colors.focus : colors.edge);
    painter.text(key + "/number", card.done ? "✓" : std::to_string(index + 1), badge,
                 {Face::sans_bold, 28, card.done ? colors.ground : colors.ink});
    area = area.inset(14, 8);
    painter.note(key + "/standing", card.standing.empty() ? unmarked(card.teaches) : card.standing,
                 area.cut_bottom(62), 22);
    painter.text(key + "/title", card.title, area.cut_bottom(38).centre(),
                 {Face::sans_bold, 30, colors.ink, Align::centre, area.w});
    paint_poster(painter, key + "/poster", card.poster, area.inset(16, 6));
}

/// At the end of a row it runs back between the rows, to the start of the next.
void paint_way(Painter& painter, std::size_t index, Rect from, Rect to, bool trodden) {
    std::vector<Point> corners{{from.right(), from.centre().y}};
    if (to.y > from.y) {
        const float between = (from.bottom() + to.y) / 2 - 8;
        const float right = from.right() + 26;
        const float left = to.x - 36;
        corners.insert(
            corners.end(),
            {{right, from.centre().y}, {right, between}, {left, between}, {left, to.centre().y}});
    }
    const Point tip{to.x - 2, to.centre().y};
    corners.push_back(tip - Point{14, 0});
    const Color color = trodden ? painter.colors().focus : painter.colors().stone;
    for (std::size_t i = 1; i < corners.size(); ++i)
        painter.line(fmt::format("home/way/{}/{}", index, i), corners[i - 1], corners[i], color, 5);
    painter.add(fmt::format("home/way/{}", index), Layer::link,
                Wedge{tip, corners.back(), 22, color});
}

}  // namespace

Scene poster_picture(const Panel& poster, Rect area, const View& view, const Fonts& fonts) {
    Painter painter(view, fonts);
    paint_poster(painter, "poster", poster, area);
    return flattened(std::move(painter).finish());
}

Scene home_picture(std::span<const HomeCard> cards, std::size_t selected, const Prose& caption,
                   const View& view, const Fonts& fonts) {
    Painter painter(view, fonts);
    const Theme& colors = painter.colors();
    Rect area = wide_canvas.inset(64, 0);
    Rect heading = area.cut_top(116);
    const Rect back = heading.cut_right(330).inset(0, 29);
    painter.chip("home/back", back, Role::plain);
    painter.spans("home/back/label", say("Back to the stage  [dimmed:Esc]"), back.centre(),
                  {Face::sans, 28, colors.ink});
    painter.region("home/back/region", back, subject::Button{std::string(home_back_button)});
    painter.text("home/title", "The lessons, from binary to any game",
                 {heading.x, heading.centre().y}, {Face::sans_bold, 44, colors.ink, Align::left});
    painter.spans("home/caption", caption, area.cut_bottom(84).centre() - Point{0, 8},
                  {Face::sans, 34, colors.ink, Align::centre, area.w});

    const std::size_t rows = (cards.size() + home_cards_across - 1) / home_cards_across;
    const Point pitch{area.w / home_cards_across, area.h / static_cast<float>(rows)};
    const auto place = [&](std::size_t i) {
        const std::size_t row = i / home_cards_across;
        return Rect{area.x + pitch.x * static_cast<float>(i % home_cards_across),
                    area.y + pitch.y * static_cast<float>(row), pitch.x, pitch.y}
            .inset(18, 18);
    };
    for (std::size_t i = 0; i < cards.size(); ++i) {
        paint_home_card(painter, cards[i], i, place(i), i == selected);
        if (i > 0) paint_way(painter, i, place(i - 1), place(i), cards[i - 1].done);
    }
    return flattened(std::move(painter).finish());
}

}  // namespace nimstep::scene
