#include "core/scene/motion/transition.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace nimstep::scene {
namespace {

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

Text mix(const Text& a, const Text& b, float t) {
    return {b.string,
            mix(a.origin, b.origin, t),
            t < 0.5F ? a.face : b.face,
            mix(a.size, b.size, t),
            mix(a.color, b.color, t),
            mix(a.width, b.width, t),
            mix(a.squeeze, b.squeeze, t)};
}

ImageBox mix(const ImageBox& a, const ImageBox& b, float t) {
    return {mix(a.rect, b.rect, t), b.bitmap};
}

Pose mix(const Pose& a, const Pose& b, float t) {
    return {mix(a.origin, b.origin, t), mix(a.scale, b.scale, t), mix(a.opacity, b.opacity, t)};
}

Item mix(const Item& a, Item b, float t) {
    b.opacity = mix(a.opacity, b.opacity, t);
    std::visit([&]<typename Kind>(Kind& shape) { shape = mix(std::get<Kind>(a.shape), shape, t); },
               b.shape);
    return b;
}

template <typename Value>
Value value_at(const Keyframes<Value>& keyframes, float t) {
    const auto next = std::ranges::upper_bound(keyframes, t, {}, &Keyframe<Value>::time);
    if (next == keyframes.begin()) return next->value;
    const Keyframe<Value>& last = *std::prev(next);
    if (next == keyframes.end()) return last.value;
    const float share = (t - last.time) / (next->time - last.time);
    return mix(last.value, next->value, next->eased ? ease(share) : share);
}

SceneTree picture_at(const Leg& leg, float t, Rect canvas) {
    SceneTree tree{
        .ground = mix(leg.from_ground, leg.to_ground, t), .groups = {}, .canvas = canvas};
    for (const GroupTrack& track : leg.groups)
        tree.groups.push_back({track.key, track.parent, value_at(track.keyframes, t)});
    const std::vector<Pose> poses = tree.poses();
    for (const ItemTrack& track : leg.items) {
        if (poses[track.group].opacity <= 0) continue;
        if (Item item = value_at(track.keyframes, t); item.opacity > 0)
            tree.leaves.push_back({std::move(item), track.group});
    }
    return tree;
}

}  // namespace

float Transition::length() const {
    float sum = 0;
    for (const Leg& leg : legs) sum += leg.length;
    return sum;
}

SceneTree sample(const Transition& transition, float t) {
    if (t <= 0) return transition.from;
    if (t >= 1) return transition.to;
    float time = t * transition.length();
    for (const Leg& leg : transition.legs) {
        if (time < leg.length) return picture_at(leg, time / leg.length, transition.to.canvas);
        time -= leg.length;
    }
    return transition.to;
}

}  // namespace nimstep::scene
