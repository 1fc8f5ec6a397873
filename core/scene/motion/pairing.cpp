#include "core/scene/motion/pairing.hpp"

#include <cmath>
#include <string_view>
#include <utility>

namespace nimstep::scene {
namespace {

/// The share of an interval over which delayed items are spread.
constexpr float stagger = 0.35F;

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

/// It is the room on the stage that changes evenly, as the places in it do. If its scale did, what
/// ends where it began would swing out and back on the way.
Keyframes<Pose> zooming(const Pose& from, const Pose& to, Interval when) {
    return eased_poses(when, [&](float way) {
        const float scale = 1 / std::lerp(1 / from.scale.x, 1 / to.scale.x, way);
        return Pose{.scale = {scale, scale}};
    });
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
                const Pose& old = from_.groups[twin->second].pose;
                const bool zooms = group.key == stage_key && old.scale != group.pose.scale &&
                                   old == Pose{.scale = old.scale};
                leg_.groups[twin->second].keyframes =
                    zooms ? zooming(old, group.pose, schedule_.usual.glide)
                          : between(old, group.pose, schedule_.usual.glide);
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

}  // namespace

Keyframes<Pose> eased_poses(Interval when, const std::function<Pose(float way)>& pose_at) {
    Keyframes<Pose> poses;
    for (int i = 0; i <= pose_pieces; ++i) {
        const float share = static_cast<float>(i) / pose_pieces;
        poses.push_back({when.at(share), pose_at(ease(share)), false});
    }
    return poses;
}

LeavesByKey leaves_by_key(const SceneTree& tree) {
    LeavesByKey leaves;
    for (const Leaf& leaf : tree.leaves) leaves.emplace(leaf.item.key, &leaf);
    return leaves;
}

bool is_same_thing(const Item& a, const Item& b) {
    if (a.shape.index() != b.shape.index()) return false;
    if (const auto* const image = std::get_if<ImageBox>(&a.shape))
        return image->bitmap == std::get<ImageBox>(b.shape).bitmap;
    const auto* const text = std::get_if<Text>(&a.shape);
    return !text || text->string == std::get<Text>(b.shape).string;
}

bool are_words(const Item& a, const Item& b) {
    return std::holds_alternative<Text>(a.shape) && std::holds_alternative<Text>(b.shape);
}

bool fits_in_place_of(const Item& words, const Item& other) {
    const Text& a = std::get<Text>(words.shape);
    const Text& b = std::get<Text>(other.shape);
    return a.width / a.size < b.width / b.size + 0.01F;
}

Leg pair_by_keys(const SceneTree& from, const SceneTree& to, const Schedule& schedule) {
    return Pairing(from, to, schedule).leg();
}

}  // namespace nimstep::scene
