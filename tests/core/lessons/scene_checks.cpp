#include "tests/core/lessons/scene_checks.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace nimstep::test {
using namespace scene;
using namespace text;

namespace {

using Faults = std::vector<std::string>;

void check_alone(const Item& item, const Text& text, const Fonts& fonts, Faults& faults) {
    const float least = item.key.starts_with("narration") ? 36 : 22;
    if (text.size < least) faults.push_back(fmt::format("'{}' is too small", text.string));
    if (fonts.shape(text.face, text.string).missing)
        faults.push_back(fmt::format("'{}' has a missing glyph", text.string));
}

bool clashes(const Rect& ink, const Item& other) {
    if (std::holds_alternative<Text>(other.shape)) return ink.overlaps(bounds(other.shape));
    const auto* const box = std::get_if<Box>(&other.shape);
    const bool visible = box && (box->fill.a > 0 || box->outline.a > 0);
    return visible && ink.overlaps(box->rect) && !box->rect.contains(ink);
}

}  // namespace

Faults faults_in(const Scene& scene, const Fonts& fonts) {
    Faults faults;
    std::set<std::string_view> keys;
    for (const Item& item : scene.items) {
        if (!keys.insert(item.key).second) faults.push_back(item.key + " is there twice");
        if (has_ink(item.shape) && !scene.canvas.contains(bounds(item.shape)))
            faults.push_back(item.key + " is off the canvas");
        const auto* const text = std::get_if<Text>(&item.shape);
        if (!text) continue;
        check_alone(item, *text, fonts, faults);
        // Neighbouring spans of a line touch, give or take rounding.
        const Rect ink = bounds(item.shape).inset(0.5F, 0.5F);
        for (const Item& other : scene.items) {
            if (&other == &item || !clashes(ink, other)) continue;
            faults.push_back(
                fmt::format("{} '{}' runs into {}", item.key, text->string, other.key));
        }
    }
    return faults;
}

std::string words_in(const Scene& scene, std::string_view prefix) {
    std::string words;
    for (const Item& item : scene.items) {
        const auto* const text = std::get_if<Text>(&item.shape);
        if (text && item.key.starts_with(prefix)) words += text->string;
    }
    return words;
}

const Item* find_item(const Scene& scene, std::string_view key) {
    const auto item = std::ranges::find(scene.items, key, &Item::key);
    return item == scene.items.end() ? nullptr : &*item;
}

bool look_alike(const Scene& a, const Scene& b) {
    const auto seen = [](const Item& item) { return item.opacity > 0.02F; };
    const auto alike = [](const Item& one, const Item& other) {
        const Point shift = bounds(one.shape).centre() - bounds(other.shape).centre();
        return one.key == other.key && std::hypot(shift.x, shift.y) < 1 &&
               std::abs(one.opacity - other.opacity) < 0.01F;
    };
    const auto all_in = [&](const Scene& some, const Scene& others) {
        return std::ranges::all_of(some.items, [&](const Item& item) {
            return !seen(item) || std::ranges::any_of(others.items, [&](const Item& other) {
                return alike(item, other);
            });
        });
    };
    return all_in(a, b) && all_in(b, a);
}

}  // namespace nimstep::test
