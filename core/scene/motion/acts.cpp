// What each act looks like. The things that it names are timed to give way to likenesses of them.
#include "core/scene/motion/acts.hpp"

#include <algorithm>
#include <utility>

#include "core/scene/motion/effects.hpp"
#include "core/scene/motion/scene_change.hpp"

namespace nimstep::scene {

using trace::Act;
using trace::Keys;

namespace {

/// The scale at which a figure would fill a place. Text takes the size of the text that it becomes.
float scale_to_fit(const Figure& figure, const Figure& place) {
    if (figure.as_text() && place.as_text()) return place.as_text()->size / figure.as_text()->size;
    const float fit = std::min(place.box.w / figure.box.w, place.box.h / figure.box.h);
    return std::clamp(fit, figure.as_text() ? 0.7F : 0.32F, figure.as_text() ? 1.0F : 1.3F);
}

Pose pose_at(Point origin, float scale, float opacity = 1) {
    return {origin, {scale, scale}, opacity};
}

class BeatPlayer {
public:
    BeatPlayer(const SceneTree& before, const SceneTree& after, const Theme& colors,
               Schedule ordinary)
        : before_(before),
          after_(after),
          effects_(colors),
          schedule_{ordinary.usual},
          ordinary_(std::move(ordinary)) {}

    void play(const Act& act, Interval when) {
        switch (act.kind) {
            case Act::Kind::point: effects_.ring(Figure(before_, act.from).box, when); break;
            case Act::Kind::copy: copy(act, when); break;
            case Act::Kind::cancel: cancel(act, when); break;
            case Act::Kind::join: join(act, when); break;
            case Act::Kind::split: split(act, when); break;
            case Act::Kind::flip: flip(act, when); break;
            case Act::Kind::swap: swaps_.emplace_back(&act, when); break;
        }
        const bool only_turns = act.kind == Act::Kind::flip && act.from.empty();
        const Interval landing = only_turns ? when.part(0.2F, 0.8F) : when.part(0.72F, 1);
        time(act.effects, {landing.part(0, 0.5F), landing, landing.part(0.5F, 1)}, true);
    }

    Leg leg() && {
        schedule_.by_key.merge(ordinary_.by_key);
        Leg leg = pair_by_keys(before_, after_, schedule_);
        for (const auto& [act, when] : swaps_) {
            for (const std::string& key : act->from) pass(leg, key, 1, when);
            for (const std::string& key : act->to) pass(leg, key, 0.35F, when);
        }
        std::move(effects_).add_to(leg);
        return leg;
    }

private:
    /// Where several acts name one thing, it waits for the last. But words that they all change
    /// are false from the first on, and so leave then.
    void time(const Keys& keys, const Timing& timing, bool leaves_first = false) {
        for (const SceneTree* const tree : {&before_, &after_}) {
            for (const std::string& key : keys) {
                for (const std::size_t index : tree->find(key)) {
                    Timing& own = schedule_.by_key.try_emplace(tree->leaves[index].item.key, timing)
                                      .first->second;
                    const Interval leave = leaves_first ? own.leave : timing.leave;
                    own = timing;
                    own.leave = leave;
                }
            }
        }
    }

    /// What will not be there afterwards is taken to be what travels.
    void set_off(const Keys& sources, float at) {
        for (const std::string& key : sources) {
            if (Figure(after_, key).items.empty())
                time({key}, {.leave = {at, at}, .replaced = true});
        }
    }

    /// What stands there makes way as the traveller comes in, and the new thing takes over from it.
    void land(const Keys& targets, Interval when) {
        time(targets, {when.part(0.45F, 0.65F), when.part(0.8F, 1), when.part(0.86F, 1)});
        for (const std::string& key : targets) make_room_for(key, when.part(0.65F, 0.86F));
    }

    /// Words in a line with the target shift for it before it arrives.
    void make_room_for(const std::string& key, Interval when) {
        const auto target =
            std::ranges::find(after_.leaves, key,
                              [](const Leaf& leaf) -> const std::string& { return leaf.item.key; });
        if (target == after_.leaves.end() || target->item.layer != Layer::text) return;
        const float baseline = std::get<Text>(target->item.shape).origin.y;
        for (const auto& [item, group] : after_.leaves) {
            if (group != target->group || item.key == key || item.layer != Layer::text) continue;
            if (std::get<Text>(item.shape).origin.y != baseline) continue;
            if (Figure(before_, item.key).box == Figure(after_, item.key).box) continue;
            schedule_.by_key.try_emplace(item.key,
                                         Timing{when.part(0, 0.5F), when, when.part(0.5F, 1)});
        }
    }

    Path path_of(const Act& act, Point from, Point to) const {
        std::vector<Curve> curves;
        for (const std::string& key : act.path)
            curves.push_back(std::get<Curve>(Figure(before_, key).items.at(0).shape));
        return curves.empty() ? Path(from, to) : Path(from, curves, to);
    }

    void fly(const Figure& figure, const Path& path, Interval when, float first, float last) {
        effects_.travel(figure, path, when.part(0, 0.9F), first, last,
                        {{when.end, pose_at(path.at(1), last, 0)}});
    }

    void copy(const Act& act, Interval when) {
        const Figure source(before_, act.from);
        const Figure target(after_, act.to);
        const Path path = path_of(act, source.centre(), target.centre());
        if (act.turns) {
            effects_.travel_turning(source, target, path, when.part(0, 0.9F),
                                    {{when.end, pose_at(path.at(1), 1, 0)}});
        } else {
            fly(source, path, when, 1, scale_to_fit(source, target));
        }
        set_off(act.from, when.start);
        land(act.to, when);
    }

    void join(const Act& act, Interval when) {
        Figure share(after_, act.to);
        // Parts land side by side where there is room, and otherwise on one spot.
        const bool side_by_side = share.items.size() >= act.from.size();
        if (side_by_side) share.box.w /= static_cast<float>(act.from.size());
        for (const std::string& key : act.from) {
            const Figure part(before_, key);
            fly(part, Path(part.centre(), share.centre()), when, 1, scale_to_fit(part, share));
            if (side_by_side) share.box.x += share.box.w;
        }
        set_off(act.from, when.start);
        land(act.to, when);
    }

    void split(const Act& act, Interval when) {
        const Figure whole(before_, act.from);
        for (const std::string& key : act.to) {
            const Figure part(after_, key);
            fly(part, path_of(act, whole.centre(), part.centre()), when, scale_to_fit(part, whole),
                1);
        }
        land(act.to, when);
    }

    void cancel(const Act& act, Interval when) {
        const Figure moving(before_, act.from);
        const Figure met(before_, act.to);
        const Point at = met.centre();
        const float scale = scale_to_fit(moving, met);

        // They stand side by side for a moment, to be seen as two.
        Point apart =
            met.box.w > 2 * met.box.h ? Point{0, -met.box.h * 0.55F} : Point{-met.box.w * 0.72F, 0};
        if (moving.centre().x > at.x + 1) apart.x = -apart.x;
        const auto vanishing = [&](Point from, float size) {
            return Keyframes<Pose>{{when.at(0.62F), pose_at(from, size)},
                                   {when.at(0.76F), pose_at(at, size * 0.6F)},
                                   {when.at(0.82F), pose_at(at, size * 0.2F, 0)}};
        };
        Keyframes<Pose> giving_way{{when.at(0.3F), pose_at(at, 1)},
                                   {when.at(0.46F), pose_at(at - apart, 1)}};
        std::ranges::copy(vanishing(at - apart, 1), std::back_inserter(giving_way));
        effects_.likeness(met, std::move(giving_way));
        effects_.travel(moving, Path(moving.centre(), at + apart), when.part(0, 0.52F), 1, scale,
                        vanishing(at + apart, scale));
        effects_.burst(at, std::clamp(met.box.h, 40.0F, 90.0F), when.part(0.64F, 1));

        time(act.to,
             {.leave = when.part(0.3F, 0.3F), .enter = when.part(0.86F, 1), .replaced = true});
        set_off(act.from, when.start);
    }

    void flip(const Act& act, Interval when) {
        const Figure front(before_, act.to);
        const Figure back(after_, act.to);
        if (!act.from.empty()) {
            const Figure cause(before_, act.from);
            fly(cause, Path(cause.centre(), front.centre()), when.part(0, 0.62F), 1,
                cause.as_text() ? scale_to_fit(cause, front) : 1);
            when = when.part(0.58F, 1);
        }
        const auto edge_on = [](const Figure& face, float opacity) {
            return Pose{face.centre(), {0.04F, 1.15F}, opacity};
        };
        const float half = when.at(0.5F);
        effects_.likeness(
            front,
            {{when.start, {front.centre()}}, {half, edge_on(front, 1)}, {half, edge_on(front, 0)}});
        effects_.likeness(back, {{half, edge_on(back, 1)},
                                 {when.end, {back.centre()}},
                                 {when.end, pose_at(back.centre(), 1, 0)}});
        time(act.to, {.leave = when.part(0, 0), .enter = when.part(1, 1), .replaced = true});
    }

    /// A row goes straight to its new place, so it never leaves its columns. One behind is faint.
    static void pass(Leg& leg, const std::string& key, float opacity, Interval when) {
        Keyframes<Pose>& poses = std::ranges::find(leg.groups, key, &GroupTrack::key)->keyframes;
        const Pose from = poses.front().value;
        const Pose to = poses.back().value;
        poses = {{when.start, from},
                 {when.at(0.15F), pose_at(from.origin, 1, opacity)},
                 {when.at(0.85F), pose_at(to.origin, 1, opacity)},
                 {when.end, to}};
    }

    const SceneTree& before_;
    const SceneTree& after_;
    Effects effects_;
    Schedule schedule_;
    Schedule ordinary_;  ///< For whatever no act names.
    std::vector<std::pair<const Act*, Interval>> swaps_;
};

/// As where one makes way for another that the view leaves out.
bool panels_move(const SceneTree& from, const SceneTree& to) {
    const LeavesByKey later = leaves_by_key(to);
    return std::ranges::any_of(from.leaves, [&](const Leaf& leaf) {
        const auto twin = leaf.item.layer == Layer::card ? later.find(leaf.item.key) : later.end();
        return twin != later.end() && bounds(twin->second->item.shape) != bounds(leaf.item.shape);
    });
}

}  // namespace

Keys missing_from(const Act& act, const SceneTree& before, const SceneTree& after) {
    Keys missing;
    const auto look_for = [&](const Keys& keys, const SceneTree& tree) {
        std::ranges::copy_if(keys, std::back_inserter(missing),
                             [&](const std::string& key) { return tree.find(key).empty(); });
    };
    look_for(act.from, before);
    look_for(act.path, before);
    if (act.kind != Act::Kind::cancel) look_for(act.to, after);
    if (act.kind == Act::Kind::cancel || act.kind == Act::Kind::flip) look_for(act.to, before);
    return missing;
}

Leg play_beat(const trace::Beat& beat, const SceneTree& before, const SceneTree& after,
              const Theme& colors) {
    std::vector<const Act*> acts;
    for (const Act& act : beat.acts) {
        if (missing_from(act, before, after).empty()) acts.push_back(&act);
    }
    // They would put things in places that their panel has yet to reach.
    if (!acts.empty() && panels_move(before, after)) acts.clear();
    // A ring leads the eye to a change, and any other act causes it.
    const float seconds = seconds_of(beat);
    const bool only_points =
        std::ranges::all_of(acts, [](const Act* act) { return act->kind == Act::Kind::point; });
    const Interval for_the_rest = only_points
                                      ? Interval{0, acts.empty() ? 1 : 0.7F}
                                      : Interval{1 - 2 * trace::landing_seconds / seconds, 1};

    BeatPlayer player(before, after, colors, staged(before, after, for_the_rest));
    for (std::size_t i = 0; i < acts.size(); ++i) {
        const float length = seconds_of(*acts[i]) / seconds;
        const float latest = 1 - trace::landing_seconds / seconds - length;
        const float turn =
            acts.size() > 1 ? static_cast<float>(i) / static_cast<float>(acts.size() - 1) : 0;
        player.play(*acts[i], {latest * turn, latest * turn + length});
    }
    return std::move(player).leg();
}

}  // namespace nimstep::scene
