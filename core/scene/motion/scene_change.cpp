#include "core/scene/motion/scene_change.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <string_view>
#include <utility>

#include "core/scene/motion/figure.hpp"
#include "core/scene/motion/push.hpp"

namespace nimstep::scene {
namespace {

struct Glide {
    std::string_view key;
    Rect from;
    Rect to;

    Rect at(float t) const {
        return Rect{std::lerp(from.x, to.x, t), std::lerp(from.y, to.y, t),
                    std::lerp(from.w, to.w, t), std::lerp(from.h, to.h, t)}
            .inset(1, 1);
    }
};

/// How the visible things on two stages differ, by count.
struct Difference {
    float before = 0;
    float after = 0;
    float kept = 0;
    float moved = 0;         ///< Of the words and stones that are kept.
    bool regrouped = false;  ///< One of those moves within its group.
    bool something_flies_off = false;
    std::vector<Glide> words;  ///< Of all that are kept.
};

Difference difference(const SceneTree& from, const SceneTree& to) {
    const LeavesByKey later = leaves_by_key(to);
    const std::vector<Pose> from_poses = from.poses();
    const std::vector<Pose> to_poses = to.poses();
    Difference found;
    for (const std::size_t index : to.find(stage_key))
        found.after += has_ink(to.leaves[index].item.shape) ? 1.0F : 0.0F;
    for (const std::size_t index : from.find(stage_key)) {
        const auto& [item, group] = from.leaves[index];
        if (!has_ink(item.shape)) continue;
        ++found.before;
        const auto twin = later.find(item.key);
        found.something_flies_off |= twin == later.end() && item.motion.away != Point{};
        if (twin == later.end()) continue;
        const Leaf& next = *twin->second;
        const bool same = is_same_thing(item, next.item);
        if (!same && !are_words(item, next.item)) continue;
        const bool alike =
            same || (fits_in_place_of(item, next.item) && fits_in_place_of(next.item, item));
        const Glide glide{item.key, bounds(from_poses[group](item).shape),
                          bounds(to_poses[next.group](next.item).shape)};
        if (item.layer == Layer::text) found.words.push_back(glide);
        if (!alike) continue;
        ++found.kept;
        const Point shift = glide.to.centre() - glide.from.centre();
        if (item.layer < Layer::stone || std::hypot(shift.x, shift.y) <= 2) continue;
        ++found.moved;
        found.regrouped |=
            item.layer == Layer::text && bounds(item.shape) != bounds(next.item.shape);
    }
    return found;
}

/// A pointer and its name may move without the rest making way.
bool much_moves(const Difference& change) { return change.moved > 2 || change.regrouped; }

Timing timing_for(const Difference& change, Interval when) {
    if (!much_moves(change)) {
        const float handover = change.something_flies_off ? 0.65F : 0.45F;
        return {when.part(0, handover), when, when.part(handover, 1)};
    }
    const float start = change.something_flies_off ? 0.35F : 0.2F;
    return {.leave = when.part(0, start),
            .glide = when.part(start, 0.8F),
            .enter = when.part(0.8F, 1),
            .stays_legible = true};
}

/// Words whose ways would cross, as when a grid is reflowed, fade from one place to the other.
void keep_words_apart(std::span<const Glide> words, Schedule& schedule) {
    Timing fading = schedule.usual;
    fading.replaced = true;
    for (const float t : {0.07F, 0.15F, 0.22F, 0.3F, 0.4F, 0.5F, 0.6F, 0.7F, 0.78F, 0.85F, 0.93F}) {
        for (const Glide& moving : words) {
            const auto meets = [&, place = moving.at(t)](const Glide& other) {
                return &other != &moving && place.overlaps(other.at(t));
            };
            if (moving.from != moving.to && std::ranges::any_of(words, meets))
                schedule.by_key[std::string(moving.key)] = fading;
        }
    }
}

/// As when two that stood side by side are to stand one over the other.
bool panels_would_cross(const SceneTree& from, const SceneTree& to) {
    std::vector<Glide> panels;
    for (const Group& group : from.groups) {
        if (from.groups[group.parent].key != stage_key || to.find(group.key).empty()) continue;
        panels.push_back({group.key, Figure(from, group.key).box, Figure(to, group.key).box});
    }
    return std::ranges::any_of(panels, [&](const Glide& one) {
        return std::ranges::any_of(panels, [&](const Glide& other) {
            const auto meet = [&](float t) {
                return one.at(t).inset(8, 8).overlaps(other.at(t).inset(8, 8));
            };
            return meet(0.5F) && !meet(0) && !meet(1);
        });
    });
}

}  // namespace

Schedule staged(const SceneTree& from, const SceneTree& to, Interval when) {
    const Difference change = difference(from, to);
    Schedule schedule{timing_for(change, when)};
    keep_words_apart(change.words, schedule);
    return schedule;
}

Leg change_of_scene(const SceneTree& from, const SceneTree& to, bool unrelated) {
    constexpr float least_kept = 0.4F;
    constexpr Timing for_words{{0, 0.14F}, {0, 0.32F}, {0.14F, 0.32F}};
    constexpr Interval for_a_nudge{0.3F, 0.85F};
    constexpr Interval for_more{0.08F, 1};

    const Difference change = difference(from, to);
    const bool takes_long = much_moves(change) || change.something_flies_off;
    Schedule schedule{timing_for(change, takes_long ? for_more : for_a_nudge)};
    for (const SceneTree* const tree : {&from, &to}) {
        for (const auto& [item, group] : tree->leaves) {
            if (group == 0) schedule.by_key[item.key] = for_words;
        }
    }
    if (unrelated || change.kept < least_kept * std::min(change.before, change.after) ||
        panels_would_cross(from, to))
        return push_off(from, to, std::move(schedule), for_more);
    keep_words_apart(change.words, schedule);
    return pair_by_keys(from, to, schedule);
}

}  // namespace nimstep::scene
