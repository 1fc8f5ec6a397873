#include "core/scene/motion/transition.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "core/base/overloaded.hpp"

namespace nimstep::scene {
namespace {

/// Old words are gone by this point, and new ones start only then, so the two never overlap.
constexpr float handover = 0.4F;

/// The share of a transition over which delayed items are spread.
constexpr float stagger = 0.35F;

using scene::mix;
float mix(float a, float b, float t) { return std::lerp(a, b, t); }
Point mix(Point a, Point b, float t) { return {mix(a.x, b.x, t), mix(a.y, b.y, t)}; }
Rect mix(Rect a, Rect b, float t) {
    return {mix(a.x, b.x, t), mix(a.y, b.y, t), mix(a.w, b.w, t), mix(a.h, b.h, t)};
}

Box mix(const Box& a, const Box& b, float t) {
    const bool dashed = a.outline.a == 0 || (b.outline.a > 0 && t > 0.5F) ? b.dashed : a.dashed;
    return {
        mix(a.rect, b.rect, t),       mix(a.radius, b.radius, t),         mix(a.fill, b.fill, t),
        mix(a.outline, b.outline, t), mix(a.line_width, b.line_width, t), dashed};
}

Curve mix(const Curve& a, const Curve& b, float t) {
    return {mix(a.from, b.from, t), mix(a.control, b.control, t), mix(a.to, b.to, t),
            mix(a.color, b.color, t), mix(a.line_width, b.line_width, t)};
}

Wedge mix(const Wedge& a, const Wedge& b, float t) {
    return {mix(a.tip, b.tip, t), mix(a.base, b.base, t), mix(a.width, b.width, t),
            mix(a.color, b.color, t)};
}

Text mix(const Text& a, Text b, float t) {
    b.origin = mix(a.origin, b.origin, t);
    b.color = mix(a.color, b.color, t);
    return b;
}

float ease(Easing easing, float t) {
    switch (easing) {
        case Easing::in: return t * t * t;
        case Easing::out: return 1 - ease(Easing::in, 1 - t);
        case Easing::in_and_out: break;
    }
    return t * t * (3 - 2 * t);
}

bool can_glide(const Item& a, const Item& b) {
    if (a.layer != b.layer || a.shape.index() != b.shape.index()) return false;
    const auto* const before = std::get_if<Text>(&a.shape);
    const auto* const after = std::get_if<Text>(&b.shape);
    return !before || std::tie(before->string, before->face, before->size) ==
                          std::tie(after->string, after->face, after->size);
}

/// The item as it is when off the stage.
Item absent(Item item) {
    const Point by = item.motion.away;
    item.opacity = 0;
    std::visit(Overloaded{
                   [&](Box& box) {
                       box.rect = {box.rect.x + by.x, box.rect.y + by.y, box.rect.w, box.rect.h};
                   },
                   [&](Curve& curve) { curve.control = curve.to = curve.from; },
                   [&](Wedge& wedge) {
                       wedge = {wedge.tip + by, wedge.base + by, wedge.width, wedge.color};
                   },
                   [&](Text& text) { text.origin = text.origin + by; },
               },
               item.shape);
    return item;
}

Tween gliding(const Item& from, const Item& to, Easing easing) {
    const float start = stagger * to.motion.delay;
    return {from, to, start, to.motion.delay > 0 ? start + 1 - stagger : 1, easing};
}

Tween entering(const Item& item, Easing easing) {
    return {absent(item), item, handover + stagger * item.motion.delay, 1, easing};
}

Tween leaving(const Item& item, bool replaced, Easing easing) {
    // What travels as it goes needs time to be seen going.
    const bool travels = !replaced && item.motion.away != Point{};
    return {item, absent(item), 0, travels ? 0.9F : handover, easing};
}

Item at(const Tween& tween, float t) {
    if (t <= tween.start) return tween.from;
    if (t >= tween.end) return tween.to;
    const float progress = ease(tween.easing, (t - tween.start) / (tween.end - tween.start));
    Item item = tween.to;
    item.opacity = mix(tween.from.opacity, tween.to.opacity, progress);
    std::visit([&]<typename Kind>(
                   Kind& shape) { shape = mix(std::get<Kind>(tween.from.shape), shape, progress); },
               item.shape);
    return item;
}

}  // namespace

Transition transition(const Scene& from, const Scene& to, Easing easing) {
    std::unordered_map<std::string_view, const Item*> unpaired;
    for (const Item& item : to.items) unpaired.emplace(item.key, &item);

    Transition result{from.ground, to.ground};
    for (const Item& item : from.items) {
        const auto twin = unpaired.find(item.key);
        if (twin != unpaired.end() && can_glide(item, *twin->second)) {
            result.tweens.push_back(gliding(item, *twin->second, easing));
            unpaired.erase(twin);
        } else {
            result.tweens.push_back(leaving(item, twin != unpaired.end(), easing));
        }
    }
    for (const Item& item : to.items) {
        if (unpaired.contains(item.key)) result.tweens.push_back(entering(item, easing));
    }
    std::ranges::stable_sort(result.tweens, {}, [](const Tween& tween) {
        return std::tie(tween.to.layer, tween.to.key);
    });
    return result;
}

Transition reversed(Transition forward) {
    std::swap(forward.from_ground, forward.to_ground);
    for (Tween& tween : forward.tweens) {
        std::swap(tween.from, tween.to);
        tween.start = 1 - std::exchange(tween.end, 1 - tween.start);
        if (tween.easing == Easing::in_and_out) continue;
        tween.easing = tween.easing == Easing::in ? Easing::out : Easing::in;
    }
    return forward;
}

Scene sample(const Transition& transition, float t) {
    Scene scene{.ground = mix(transition.from_ground, transition.to_ground, t)};
    scene.items.reserve(transition.tweens.size());
    for (const Tween& tween : transition.tweens) {
        if (Item item = at(tween, t); item.opacity > 0) scene.items.push_back(std::move(item));
    }
    return scene;
}

namespace {

/// Goals that come faster than this (a held key, a drag) are shown at once. Animated, the words
/// would stay faded out for as long as they kept coming.
constexpr Time rapid = std::chrono::milliseconds(120);

}  // namespace

void Animation::move_to(Scene goal, Time now, Time duration, Direction direction) {
    if (goal == goal_) return;
    if (start_ && now > *start_ && now - *start_ < rapid) {
        duration = {};
    } else if (now < end_) {
        // Already in motion, so it should not slow to a stop and start again.
        transition_ = transition(frame(now), goal, Easing::out);
    } else if (direction == Direction::backward) {
        transition_ = reversed(transition(goal, goal_));
    } else {
        transition_ = transition(goal_, goal);
    }
    goal_ = std::move(goal);
    start_ = now;
    end_ = now + duration;
}

Scene Animation::frame(Time now) const {
    if (!start_ || now >= end_) return goal_;
    using Seconds = std::chrono::duration<float>;
    return sample(transition_, Seconds(now - *start_) / Seconds(end_ - *start_));
}

}  // namespace nimstep::scene
