#include "tests/core/motion/motion_checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/scene/motion/acts.hpp"
#include "core/scene/motion/choreography.hpp"
#include "core/scene/motion/effects.hpp"
#include "tests/core/lessons/scene_checks.hpp"

namespace nimstep::test {
using namespace scene;
using namespace trace;
namespace {

using MotionFaults = std::set<std::string>;

bool is_effect(const Item& item) { return item.key.starts_with(effect_prefix); }

/// Two things may meet only if acts bring them together.
void check_no_text_on_text(const Scene& frame, const std::set<std::string>& acted_on,
                           MotionFaults& faults) {
    std::vector<std::pair<Rect, const Item*>> texts;
    for (const Item& item : frame.items) {
        if (std::holds_alternative<Text>(item.shape) && item.opacity > 0.15F && !is_effect(item))
            texts.emplace_back(bounds(item.shape).inset(1, 2), &item);
    }
    std::ranges::sort(texts, {}, [](const auto& text) { return text.first.y; });
    for (auto a = texts.begin(); a != texts.end(); ++a) {
        for (auto b = a + 1; b != texts.end() && b->first.y < a->first.bottom(); ++b) {
            if (acted_on.contains(a->second->key) && acted_on.contains(b->second->key)) continue;
            if (a->first.overlaps(b->first))
                faults.insert(fmt::format("{} lies on {}", a->second->key, b->second->key));
        }
    }
}

/// A group with a box under its own key is a card, and holds all that is in it.
void check_children_stay_inside(const SceneTree& frame, MotionFaults& faults) {
    const std::vector<Pose> poses = frame.poses();
    std::map<std::size_t, Rect> cards;
    for (const auto& [item, group] : frame.leaves) {
        if (item.key == frame.groups[group].key && std::holds_alternative<Box>(item.shape))
            cards[group] = bounds(poses[group](item).shape).inset(-3, -3);
    }
    for (const auto& [item, group] : frame.leaves) {
        // What is taken away is seen to fly off.
        if (item.layer < Layer::stone || item.motion.away != Point{} || item.opacity < 0.15F)
            continue;
        for (std::size_t outer = group; outer != 0; outer = frame.groups[outer].parent) {
            const auto card = cards.find(outer);
            if (card != cards.end() && !card->second.contains(bounds(poses[group](item).shape)))
                faults.insert(fmt::format("{} strays from {}", item.key, frame.groups[outer].key));
        }
    }
}

/// How many things can be seen between the title and the narration.
float things_on_stage(const Scene& frame) {
    Rect stage;
    for (const CanvasShape shape : layout_names.values()) {
        if (canvas_of(shape).whole == frame.canvas)
            stage = canvas_of(shape).stage().inset(-canvas_of(shape).margin, 0);
    }
    float things = 0;
    for (const Item& item : frame.items) {
        if (has_ink(item.shape) && stage.contains(bounds(item.shape).centre()))
            things += item.opacity;
    }
    return things;
}

bool is_near(const Item& a, const Item& b) {
    const Point shift = bounds(a.shape).centre() - bounds(b.shape).centre();
    const auto* const text = std::get_if<Text>(&a.shape);
    return a.shape.index() == b.shape.index() && std::hypot(shift.x, shift.y) < 1 &&
           (!text || text->string == std::get<Text>(b.shape).string);
}

using ItemsByKey = std::multimap<std::string_view, const Item*>;

ItemsByKey by_key(const Scene& scene) {
    ItemsByKey items;
    for (const Item& item : scene.items) items.emplace(item.key, &item);
    return items;
}

/// Null if the scene has no such item in that place.
const Item* twin_of(const Item& item, const ItemsByKey& scene) {
    const auto [first, last] = scene.equal_range(item.key);
    const auto found =
        std::find_if(first, last, [&](const auto& each) { return is_near(item, *each.second); });
    return found == last ? nullptr : found->second;
}

/// The items that are alike at both ends of a leg, at the fainter end's opacity.
std::vector<Item> unchanged(const Scene& before, const Scene& after,
                            const std::set<std::string>& acted_on) {
    const ItemsByKey later = by_key(after);
    std::vector<Item> items;
    for (const Item& item : before.items) {
        const Item* const twin = twin_of(item, later);
        if (!twin || !has_ink(item.shape) || acted_on.contains(item.key)) continue;
        items.emplace_back(item).opacity = std::min(item.opacity, twin->opacity);
    }
    return items;
}

void check_all_there(std::span<const Item> items, const Scene& frame, std::string_view fault,
                     MotionFaults& faults) {
    const ItemsByKey shown = by_key(frame);
    for (const Item& item : items) {
        const Item* const twin = twin_of(item, shown);
        if (!twin || twin->opacity < item.opacity - 0.05F)
            faults.insert(fmt::format("{} {}", item.key, fault));
    }
}

std::set<std::string> subjects_of(const Beat& beat, const SceneTree& before, const SceneTree& after,
                                  MotionFaults& faults) {
    std::set<std::string> subjects;
    for (const Act& act : beat.acts) {
        for (const std::string& key : missing_from(act, before, after)) {
            const auto folds = [&](const std::string& prefix) { return key.starts_with(prefix); };
            if (std::ranges::none_of(before.folded, folds) &&
                std::ranges::none_of(after.folded, folds))
                faults.insert(key + " is acted on, and is not there");
        }
        if (act.kind != Act::Kind::flip && act.kind != Act::Kind::cancel &&
            act.kind != Act::Kind::swap)
            continue;
        for (const Keys* const keys : {&act.from, &act.to}) {
            for (const std::string& key : *keys) {
                for (const std::size_t leaf : before.find(key))
                    subjects.insert(before.leaves[leaf].item.key);
            }
        }
    }
    return subjects;
}

bool pushes_stage_off(const Leg& leg) {
    const auto stage = std::ranges::find(leg.groups, stage_key, &GroupTrack::key);
    return stage->keyframes.size() > 1;
}

void check_leg(const Leg& leg, const SceneTree& from, const SceneTree& to,
               const std::set<std::string>& acted_on, MotionFaults& faults) {
    const Transition alone{from, to, {leg}};
    const Scene before = flattened(from);
    const Scene after = flattened(to);
    const std::vector<Item> steady =
        pushes_stage_off(leg) ? std::vector<Item>{} : unchanged(before, after, acted_on);
    const float least = 0.25F * std::min(things_on_stage(before), things_on_stage(after));
    for (const float t : {0.12F, 0.27F, 0.42F, 0.55F, 0.7F, 0.82F, 0.92F}) {
        const SceneTree tree = sample(alone, t);
        const Scene frame = flattened(tree);
        check_no_text_on_text(frame, acted_on, faults);
        check_children_stay_inside(tree, faults);
        check_all_there(steady, frame, "blinks", faults);
        if (things_on_stage(frame) < least) faults.insert("the stage is nearly blank");
    }
    check_all_there(unchanged(after, after, {}), flattened(sample(alone, 0.9999F)),
                    "jumps at the end", faults);
}

}  // namespace

MotionFaults faults_in_motion(const SceneTree& from, const Step& step, const text::Fonts& fonts,
                              const View& view) {
    MotionFaults faults;
    const std::vector<SceneTree> pictures = beat_pictures(step, view, fonts);
    const Transition motion = step_transition(from, step, view, fonts);
    check_leg(motion.legs.front(), from, pictures.front(), {}, faults);
    for (std::size_t i = 0; i < step.beats.size(); ++i) {
        for (std::string& fault : faults_in(flattened(pictures[i]), fonts))
            faults.insert(std::move(fault));
        check_leg(motion.legs[i + 1], pictures[i], pictures[i + 1],
                  subjects_of(step.beats[i], pictures[i], pictures[i + 1], faults), faults);
    }
    return faults;
}

}  // namespace nimstep::test
