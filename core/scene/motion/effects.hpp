#pragma once

#include <cstddef>

#include "core/scene/motion/figure.hpp"
#include "core/scene/motion/pairing.hpp"
#include "core/scene/motion/path.hpp"

namespace nimstep::scene {

/// The key of whatever is drawn only while an act lasts begins with this.
inline constexpr std::string_view effect_prefix = "act/";

/// What is drawn over a leg while its acts last: likenesses of things, rings, trails and bursts.
class Effects {
public:
    explicit Effects(const Theme& colors) : colors_(colors) {}

    /// A likeness of the figure, with its centre at each pose's origin.
    void likeness(const Figure& figure, Keyframes<Pose> poses);

    /// A likeness that goes along the path, changing size on the way, and leaves a trail. From
    /// where it lands it goes on through `after`, which must end unseen.
    void travel(const Figure& figure, const Path& path, Interval when, float first_scale,
                float last_scale, const Keyframes<Pose>& after);

    /// The same at one size, for words that turn over half way and have others on their back.
    void travel_turning(const Figure& front, const Figure& back, const Path& path, Interval when,
                        const Keyframes<Pose>& after);

    void ring(Rect round, Interval when);
    void burst(Point centre, float radius, Interval when);

    void add_to(Leg& leg) &&;

private:
    void add(std::size_t group, Keyframes<Item> keyframes);
    void carry(const Figure& figure, Keyframes<Pose> poses, bool backed, Interval when);
    void trail(const Path& path, Interval when);
    void backing(const Figure& text, Interval when);

    const Theme& colors_;
    Leg own_;
};

}  // namespace nimstep::scene
