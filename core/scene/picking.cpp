#include "core/scene/picking.hpp"

#include <limits>

namespace nimstep::scene {
namespace {

bool lights(const trace::Part& pointed_at, const trace::Part& part) {
    if (!pointed_at.bit) return pointed_at == part;
    // A column lights its bundle of stones in every pile.
    const bool in_column = !pointed_at.pile && part.stone;
    return pointed_at.bit == part.bit && (pointed_at.pile == part.pile || in_column);
}

bool lights(const Subject& pointed_at, const Subject& subject) {
    const auto* const first = std::get_if<trace::Part>(&pointed_at);
    const auto* const second = std::get_if<trace::Part>(&subject);
    return first && second ? lights(*first, *second) : pointed_at == subject;
}

}  // namespace

Subject pick(const Scene& scene, Point point) {
    Subject picked;
    float least_area = std::numeric_limits<float>::infinity();
    for (const Item& item : scene.items) {
        if (item.subject == Subject{}) continue;
        const Rect rect = bounds(item.shape);
        if (rect.contains(point) && rect.w * rect.h < least_area) {
            picked = item.subject;
            least_area = rect.w * rect.h;
        }
    }
    return picked;
}

void highlight(Scene& scene, const Subject& pointed_at, const Theme& colors) {
    if (pointed_at == Subject{}) return;
    for (Item& item : scene.items) {
        auto* const box = std::get_if<Box>(&item.shape);
        if (!box || item.layer != Layer::highlight || !lights(pointed_at, item.subject)) continue;
        box->fill = colors.focus.faded(0.14F);
        if (!std::holds_alternative<trace::Part>(pointed_at)) continue;
        box->outline = colors.focus;
        box->line_width = 2;
    }
}

}  // namespace nimstep::scene
