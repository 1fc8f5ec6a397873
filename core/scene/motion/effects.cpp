#include "core/scene/motion/effects.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace nimstep::scene {
namespace {

Item shown(Shape shape, float opacity = 1) {
    return {.shape = std::move(shape), .opacity = opacity};
}

/// The share of its time at which an eased motion has come that share of its way.
float time_to_reach(float share) { return 0.5F - std::sin(std::asin(1 - 2 * share) / 3); }

/// An odd number of poses, so that one of them is half way.
Keyframes<Pose> poses_along(const Path& path, Interval when, float first_scale, float last_scale) {
    const int pieces = path.length() > 400 ? 24 : 14;
    Keyframes<Pose> poses;
    for (int i = 0; i <= pieces; ++i) {
        const float share = static_cast<float>(i) / static_cast<float>(pieces);
        const float scale = std::lerp(first_scale, last_scale, ease(share));
        poses.push_back({when.at(share), {path.at(ease(share)), {scale, scale}}, false});
    }
    return poses;
}

}  // namespace

void Effects::add(std::size_t group, Keyframes<Item> keyframes) {
    // The keys keep them in the order in which they were added.
    const std::string key = fmt::format("{}{:05}", effect_prefix, own_.items.size());
    for (Keyframe<Item>& frame : keyframes)
        frame.value = {key, Layer::travelling, std::move(frame.value.shape), frame.value.opacity};
    own_.items.push_back({group, std::move(keyframes)});
}

void Effects::likeness(const Figure& figure, Keyframes<Pose> poses) {
    Keyframe<Pose> before = poses.front();
    before.value.opacity = 0;
    poses.insert(poses.begin(), before);
    const std::size_t group = own_.groups.size();
    own_.groups.push_back({fmt::format("{}{}", effect_prefix, group), 0, std::move(poses)});
    const Pose centred{figure.centre() * -1};
    for (const Item& item : figure.items) add(group, {{0, centred(item)}});
}

void Effects::travel(const Figure& figure, const Path& path, Interval when, float first_scale,
                     float last_scale, const Keyframes<Pose>& after) {
    // On a shorter way there is nothing to pass over.
    constexpr float shortest_backed = 240;
    Keyframes<Pose> poses = poses_along(path, when, first_scale, last_scale);
    poses.insert(poses.end(), after.begin(), after.end());
    trail(path, when);
    carry(figure, std::move(poses), path.length() > shortest_backed || !figure.as_text(), when);
}

void Effects::travel_turning(const Figure& front, const Figure& back, const Path& path,
                             Interval when, const Keyframes<Pose>& after) {
    constexpr float turn = 0.12F;
    Keyframes<Pose> going = poses_along(path, when, 1, 1);
    for (Keyframe<Pose>& pose : going) {
        const float from_half = std::abs(pose.time - when.at(0.5F)) / (when.end - when.start);
        pose.value.scale.x = std::clamp(from_half / turn, 0.04F, 1.0F);
    }
    Keyframes<Pose> coming(going.begin() + std::ssize(going) / 2, going.end());
    coming.insert(coming.end(), after.begin(), after.end());
    going.resize(going.size() / 2 + 1);
    going.emplace_back(coming.front()).value.opacity = 0;

    trail(path, when);
    carry(front, std::move(going), true, when);
    carry(back, std::move(coming), true, when);
}

/// A likeness of something on its way. Words are lit, and perhaps given a backing.
void Effects::carry(const Figure& figure, Keyframes<Pose> poses, bool backed, Interval when) {
    if (!figure.is_all_text()) return likeness(figure, std::move(poses));
    likeness({}, std::move(poses));
    if (backed) backing(figure, when);
    for (const Item& item : figure.items) {
        Item text = Pose{figure.centre() * -1}(item);
        text.opacity = 1;
        // A colour that means something is kept.
        Color& color = std::get<Text>(text.shape).color;
        if (color == colors_.ink || color == colors_.muted) color = colors_.focus;
        add(own_.groups.size() - 1, {{0, text}});
    }
}

/// Travelling text hides what it passes over, so that both can be read.
void Effects::backing(const Figure& text, Interval when) {
    const float height = text.box.h * 1.7F;
    const Box pill{Rect::around({}, std::max(height, text.box.w + height * 0.5F), height),
                   height / 2, colors_.wash(trace::Role::focus), colors_.focus, 2.5F};
    add(own_.groups.size() - 1, {{when.start, shown(pill, 0)},
                                 {when.at(0.15F), shown(pill)},
                                 {when.at(0.8F), shown(pill)},
                                 {when.end, shown(pill, 0)}});
}

/// Dots that stay a moment, so that even a still picture shows where the traveller came from.
void Effects::trail(const Path& path, Interval when) {
    constexpr float clear_ends = 44;
    const float length = path.length() - 2 * clear_ends;
    const int dots = std::min(static_cast<int>(length / 24) + 1, 14);
    for (int i = 0; length > 0 && i < dots; ++i) {
        const float along = length * (static_cast<float>(i) + 0.5F) / static_cast<float>(dots);
        const float share = (clear_ends + along) / path.length();
        const Box dot{Rect::around(path.at(share), 7, 7), 3.5F, colors_.focus};
        const float passed = when.at(time_to_reach(share));
        add(0, {{passed, shown(dot, 0)},
                {passed, shown(dot, 0.85F)},
                {when.end, shown(dot, 0.7F)},
                {std::min(when.at(1.2F), 1.0F), shown(dot, 0)}});
    }
}

void Effects::ring(Rect round, Interval when) {
    // Round a digit it is a circle.
    round = Rect::around(round.centre(), std::max(round.w, std::min(round.h, 64.0F)), round.h);
    const auto at = [&](float margin, float opacity) {
        const Rect rect = round.inset(-margin, -margin);
        return shown(Box{rect, std::min(rect.h / 2, 44.0F), {}, colors_.focus, 4}, opacity);
    };
    add(0, {{when.start, at(34, 0)},
            {when.at(0.4F), at(15, 1)},
            {when.at(0.8F), at(15, 1)},
            {when.end, at(15, 0)}});
}

void Effects::burst(Point centre, float radius, Interval when) {
    constexpr int rays = 10;
    for (int i = 0; i < rays; ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * (static_cast<float>(i) + 0.5F) / rays;
        const Point out = Point{std::cos(angle), std::sin(angle)} * radius;
        const auto ray = [&](float inner, float outer, float opacity) {
            const Point from = centre + out * inner;
            const Point to = centre + out * outer;
            return shown(Curve{from, (from + to) * 0.5F, to, colors_.even, 4.5F}, opacity);
        };
        add(0, {{when.start, ray(0.5F, 0.6F, 0)},
                {when.at(0.3F), ray(0.7F, 1.15F, 1), false},
                {when.at(0.7F), ray(1.0F, 1.4F, 1), false},
                {when.end, ray(1.4F, 1.5F, 0), false}});
    }
}

void Effects::add_to(Leg& leg) && {
    const std::size_t shift = leg.groups.size() - 1;
    std::move(own_.groups.begin() + 1, own_.groups.end(), std::back_inserter(leg.groups));
    for (ItemTrack& track : own_.items) {
        if (track.group > 0) track.group += shift;
        leg.items.push_back(std::move(track));
    }
}

}  // namespace nimstep::scene
