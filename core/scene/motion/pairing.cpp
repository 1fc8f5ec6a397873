#include "core/scene/motion/pairing.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <string_view>
#include <utility>

#include "core/base/overloaded.hpp"

namespace nimstep::scene {
namespace {

/// The share of an interval over which delayed items are spread.
constexpr float stagger = 0.35F;

using LeavesByKey = std::unordered_map<std::string_view, const Leaf*>;

LeavesByKey leaves_by_key(const SceneTree& tree) {
    LeavesByKey leaves;
    for (const Leaf& leaf : tree.leaves) leaves.emplace(leaf.item.key, &leaf);
    return leaves;
}

/// A change of weight, size or colour is one item changing, and other words are another item.
bool is_same_thing(const Item& a, const Item& b) {
    if (a.shape.index() != b.shape.index()) return false;
    const auto* const text = std::get_if<Text>(&a.shape);
    return !text || text->string == std::get<Text>(b.shape).string;
}

bool are_words(const Item& a, const Item& b) {
    return std::holds_alternative<Text>(a.shape) && std::holds_alternative<Text>(b.shape);
}

/// Whatever their size, as one digit does another's.
bool fits_in_place_of(const Item& words, const Item& other) {
    const Text& a = std::get<Text>(words.shape);
    const Text& b = std::get<Text>(other.shape);
    return a.width / a.size < b.width / b.size + 0.01F;
}

Item in_place_of(Item words, const Item& other) {
    Text& text = std::get<Text>(words.shape);
    const Text& place = std::get<Text>(other.shape);
    text.width *= place.size / text.size;
    text.size = place.size;
    // Words that start at their group's origin are ranged left, and any others are centred.
    text.origin = place.origin + Point{place.origin.x == 0 ? 0 : (place.width - text.width) / 2, 0};
    return words;
}

Item unseen(Item item) {
    item.opacity = 0;
    return item;
}

/// The item as it is when off the stage.
Item absent(const Item& item) {
    if (item.motion.grows) return unseen(Pose{{}, {0.05F, 0.05F}}(item));
    Item gone = unseen(Pose{item.motion.away}(item));
    if (auto* const curve = std::get_if<Curve>(&gone.shape))
        curve->control = curve->to = curve->from;
    return gone;
}

bool is_a_hop(const Item& from, const Item& to) {
    if (!from.motion.hops) return false;
    const Rect place = bounds(from.shape);
    return std::abs(bounds(to.shape).y - place.y) > 1.5F * place.h;
}

Interval delayed(Interval when, const Item& item) {
    const float start = stagger * item.motion.delay;
    return item.motion.delay > 0 ? when.part(start, start + 1 - stagger) : when;
}

template <typename Value>
Keyframes<Value> between(Value from, Value to, Interval when) {
    if (from == to) return {{0, std::move(to)}};
    return {{when.start, std::move(from)}, {when.end, std::move(to)}};
}

class Pairing {
public:
    Pairing(const SceneTree& from, const SceneTree& to, const Schedule& schedule)
        : from_(from), to_(to), schedule_(schedule), leg_{1, from.ground, to.ground} {}

    Leg leg() && {
        pair_groups();
        LeavesByKey unpaired = leaves_by_key(to_);
        for (const Leaf& leaf : from_.leaves) {
            const auto twin = unpaired.find(leaf.item.key);
            if (twin != unpaired.end() && carry_over(leaf, *twin->second)) {
                unpaired.erase(twin);
            } else {
                leave(leaf, twin != unpaired.end());
            }
        }
        for (const Leaf& leaf : to_.leaves) {
            if (unpaired.contains(leaf.item.key)) enter(leaf);
        }
        return std::move(leg_);
    }

private:
    const Timing& timing(const Item& item) const {
        const auto own = schedule_.by_key.find(item.key);
        return own == schedule_.by_key.end() ? schedule_.usual : own->second;
    }

    /// The first picture's groups keep their numbers.
    void pair_groups() {
        std::unordered_map<std::string_view, std::size_t> earlier;
        for (std::size_t i = 1; i < from_.groups.size(); ++i) {
            const Group& group = from_.groups[i];
            earlier.emplace(group.key, i);
            leg_.groups.push_back({group.key, group.parent, {{0, group.pose}}});
        }
        for (std::size_t i = 1; i < to_.groups.size(); ++i) {
            const Group& group = to_.groups[i];
            const std::size_t parent = track_of_[group.parent];
            const auto twin = earlier.find(group.key);
            if (twin != earlier.end() && from_.groups[twin->second].parent == parent) {
                track_of_.push_back(twin->second);
                leg_.groups[twin->second].keyframes =
                    between(from_.groups[twin->second].pose, group.pose, schedule_.usual.glide);
            } else {
                track_of_.push_back(leg_.groups.size());
                leg_.groups.push_back({group.key, parent, {{0, group.pose}}});
            }
        }
    }

    /// False if the one has to leave and the other to enter.
    bool carry_over(const Leaf& old, const Leaf& next) {
        const Timing& when = timing(old.item);
        const bool same_group = old.group == track_of_[next.group];
        if (when.replaced || is_a_hop(old.item, next.item)) return false;
        if (is_same_thing(old.item, next.item)) {
            // What changes groups, such as a stone that goes into a bundle, crosses the canvas.
            leg_.items.push_back(
                same_group ? ItemTrack{old.group, between(old.item, next.item, when.glide)}
                           : ItemTrack{0, between(from_poses_[old.group](old.item),
                                                  to_poses_[next.group](next.item),
                                                  delayed(when.glide, next.item))});
            return true;
        }
        if (!same_group || !when.stays_legible || !are_words(old.item, next.item)) return false;
        change_and_glide(old, next, when);
        return true;
    }

    /// So a table that slides has no holes in it on the way. It keeps its old words until it has
    /// arrived, unless those are too long for the new place.
    void change_and_glide(const Leaf& old, const Leaf& next, const Timing& when) {
        const bool changes_last = fits_in_place_of(old.item, next.item);
        const Interval change = changes_last ? when.enter : when.leave;
        Keyframes<Item> going{{0, old.item}};
        Keyframes<Item> coming{{0, next.item}};
        if (changes_last) {
            going = between(old.item, in_place_of(old.item, next.item), when.glide);
        } else {
            coming = between(in_place_of(next.item, old.item), next.item, when.glide);
        }
        const Item last = going.back().value;
        const Item first = coming.front().value;
        going.insert(going.end(), {{change.start, last}, {change.at(0.5F), unseen(last)}});
        if (coming.size() == 1) coming.clear();
        coming.insert(coming.begin(), {{change.at(0.5F), unseen(first)}, {change.end, first}});
        leg_.items.push_back({old.group, std::move(going)});
        leg_.items.push_back({old.group, std::move(coming)});
    }

    void leave(const Leaf& leaf, bool has_successor) {
        const Item& item = leaf.item;
        const Timing& when = timing(item);
        const Item gone = has_successor || when.replaced ? unseen(item) : absent(item);
        leg_.items.push_back({leaf.group, between(item, gone, when.leave)});
    }

    void enter(const Leaf& leaf) {
        const Item& item = leaf.item;
        const Timing& when = timing(item);
        leg_.items.push_back(
            {track_of_[leaf.group], when.replaced
                                        ? between(unseen(item), item, when.enter)
                                        : between(absent(item), item, delayed(when.enter, item))});
    }

    const SceneTree& from_;
    const SceneTree& to_;
    const Schedule& schedule_;
    std::vector<Pose> from_poses_ = from_.poses();
    std::vector<Pose> to_poses_ = to_.poses();
    std::vector<std::size_t> track_of_{0};  ///< For each group of the second picture.
    Leg leg_;
};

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
    for (const float t : {0.15F, 0.3F, 0.5F, 0.7F, 0.85F}) {
        for (const Glide& moving : words) {
            const auto meets = [&, place = moving.at(t)](const Glide& other) {
                return &other != &moving && place.overlaps(other.at(t));
            };
            if (moving.from != moving.to && std::ranges::any_of(words, meets))
                schedule.by_key[std::string(moving.key)] = fading;
        }
    }
}

/// Between two places, in widths of the canvas. It fades only when it is mostly out of sight.
Keyframes<Pose> sliding(Pose home, float from, float to, Interval when) {
    constexpr int pieces = 16;
    Keyframes<Pose> poses;
    for (int i = 0; i <= pieces; ++i) {
        const float share = static_cast<float>(i) / pieces;
        const float off = std::lerp(from, to, ease(share));
        poses.push_back({when.at(share),
                         {home.origin + Point{off * canvas.w, 0}, home.scale,
                          std::min(1.0F, 2.5F * (1 - std::abs(off)))},
                         false});
    }
    return poses;
}

/// Both stages are whole throughout, and it is their groups that slide and fade.
Leg push_off(const SceneTree& from, const SceneTree& to, Schedule schedule, Interval when) {
    SceneTree old = from;
    for (Group& group : old.groups) group.key.insert(0, "old/");
    for (const std::size_t index : from.find(stage_key)) {
        std::string& key = old.leaves[index].item.key;
        schedule.by_key[key.insert(0, "old/")] = {.leave = {1, 1}, .replaced = true};
    }
    for (const std::size_t index : to.find(stage_key))
        schedule.by_key[to.leaves[index].item.key] = {.enter = {0, 0}, .replaced = true};

    Leg leg = pair_by_keys(old, to, schedule);
    for (GroupTrack& track : leg.groups) {
        const Pose pose = track.keyframes.front().value;
        if (track.key == stage_key) {
            track.keyframes = sliding(pose, 1, 0, when);
        } else if (track.key == "old/" + std::string(stage_key)) {
            track.keyframes = sliding(pose, 0, -1, when);
        }
    }
    return leg;
}

}  // namespace

Timing staged(const SceneTree& from, const SceneTree& to, Interval when) {
    return timing_for(difference(from, to), when);
}

Leg pair_by_keys(const SceneTree& from, const SceneTree& to, const Schedule& schedule) {
    return Pairing(from, to, schedule).leg();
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
    if (unrelated || change.kept < least_kept * std::min(change.before, change.after))
        return push_off(from, to, std::move(schedule), for_more);
    keep_words_apart(change.words, schedule);
    return pair_by_keys(from, to, schedule);
}

}  // namespace nimstep::scene
