#include "core/scene/motion/push.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "core/scene/motion/figure.hpp"

namespace nimstep::scene {
namespace {

constexpr std::string_view old_prefix = "old/";

float share_at(int piece) { return static_cast<float>(piece) / pose_pieces; }

/// The card of the stage's first panel, if it has one.
const Leaf* first_card(const SceneTree& tree) {
    const std::vector<std::size_t> stage = tree.find(stage_key);
    if (stage.empty()) return nullptr;
    const Leaf& leaf = tree.leaves[stage.front()];
    const Group& group = tree.groups[leaf.group];
    const bool is_panel = group.key == leaf.item.key && tree.groups[group.parent].key == stage_key;
    return is_panel && leaf.item.layer == Layer::card ? &leaf : nullptr;
}

/// More than two thirds of them, each in its place.
bool keeps_most_words(const SceneTree& from, const SceneTree& to, std::string_view panel) {
    const LeavesByKey later = leaves_by_key(to);
    int kept = 0;
    int changed = 0;
    for (const std::size_t index : from.find(panel)) {
        const Item& item = from.leaves[index].item;
        if (!std::holds_alternative<Text>(item.shape)) continue;
        const auto twin = later.find(item.key);
        ++(twin != later.end() && twin->second->item.shape == item.shape ? kept : changed);
    }
    return kept > 2 * changed;
}

/// It keeps its size, though the stage be magnified.
void take_off_stage(SceneTree& tree, std::size_t group) {
    tree.groups[group].pose = tree.poses()[group];
    tree.groups[group].parent = 0;
}

/// Takes a first panel that both have out of their stages, and gives the edge to keep
/// clear of.
std::optional<float> pin_shared_panel(SceneTree& from, SceneTree& to) {
    const Leaf* const old = first_card(from);
    const Leaf* const next = first_card(to);
    if (!old || !next || old->item.key != next->item.key) return std::nullopt;
    const std::string& panel = old->item.key;
    const Rect card = Figure(from, panel).box;
    if (card != Figure(to, panel).box || !keeps_most_words(from, to, panel)) return std::nullopt;
    take_off_stage(from, old->group);
    take_off_stage(to, next->group);
    // One that lies across the stage is in nothing's way.
    return card.right() < to.canvas.w - 100 ? std::optional(card.right()) : std::nullopt;
}

/// The part of a slide in which something fades, so as to be gone when it has come `way` along.
Interval fading_before(float way) {
    constexpr int fading_pieces = 2;
    int last = 1;
    while (last < pose_pieces && ease(share_at(last + 1)) <= way) ++last;
    return {share_at(std::max(last - fading_pieces, 0)), share_at(last)};
}

/// So that nothing of the old stage pairs with the new.
void rename_stage(SceneTree& tree) {
    for (const std::size_t index : tree.find(stage_key))
        tree.leaves[index].item.key.insert(0, old_prefix);
    for (Group& group : tree.groups) {
        if (group.key == stage_key || tree.groups[group.parent].key.starts_with(old_prefix))
            group.key.insert(0, old_prefix);
    }
}

/// Between two places, in units of `distance`. It fades only when it is mostly out of sight.
Keyframes<Pose> sliding(Pose home, float from, float to, float distance, Interval when) {
    return eased_poses(when, [&](float way) {
        const float off = std::lerp(from, to, way);
        return Pose{home.origin + Point{off * distance, 0}, home.scale,
                    std::min(1.0F, 2.5F * (1 - std::abs(off)))};
    });
}

}  // namespace

Leg push_off(SceneTree from, SceneTree to, Schedule schedule, Interval when) {
    const std::optional<float> edge = pin_shared_panel(from, to);
    const float distance = to.canvas.w - edge.value_or(0);
    const std::string old_stage = std::string(old_prefix) + std::string(stage_key);
    rename_stage(from);

    // Nothing is clipped, so each thing has to fade before it meets a panel that stays.
    const std::vector<Pose> poses = from.poses();
    for (const std::size_t index : from.find(old_stage)) {
        const auto& [item, group] = from.leaves[index];
        const float left = bounds(poses[group](item).shape).x;
        const Interval fade = edge ? fading_before((left - *edge) / distance) : Interval{1, 1};
        schedule.by_key[item.key] = {.leave = when.part(fade.start, fade.end), .replaced = true};
    }
    for (const std::size_t index : to.find(stage_key))
        schedule.by_key[to.leaves[index].item.key] = {.enter = {0, 0}, .replaced = true};

    Leg leg = pair_by_keys(from, to, schedule);
    for (GroupTrack& track : leg.groups) {
        const Pose home = track.keyframes.front().value;
        if (track.key == stage_key) track.keyframes = sliding(home, 1, 0, distance, when);
        if (track.key == old_stage) track.keyframes = sliding(home, 0, -1, distance, when);
    }
    return leg;
}

}  // namespace nimstep::scene
