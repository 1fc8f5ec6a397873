#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "core/base/time.hpp"
#include "core/trace/panels.hpp"

// What happens on the way to a step's picture. Like a panel, it says what and never where.
namespace nimstep::trace {

/// Things on the stage, by the keys of keys.hpp.
using Keys = std::vector<std::string>;

/// One thing that is seen to happen. Whatever is in `from` and has gone after the beat travels
/// itself, and whatever stays sends a copy.
struct Act {
    enum class Kind {
        point,   ///< A ring closes on `from`.
        copy,    ///< `from` travels, and becomes `to`.
        cancel,  ///< `from` meets `to`, and both vanish in one burst.
        join,    ///< Each of `from` travels to its share of `to`.
        split,   ///< Each of `to` comes out of `from`.
        flip,    ///< `to` turns over, when any `from` has struck it.
        swap,    ///< The groups `from` pass in front of the groups `to`, to change places.
    };

    Kind kind = Kind::point;
    Keys from;           ///< In the picture before the beat.
    Keys to;             ///< In the picture after it, or for `cancel` before it.
    Keys path;           ///< Curves for the traveller to follow, in order.
    Keys effects;        ///< What changes as this act lands. All else waits for the beat's end.
    bool turns = false;  ///< A copy turns over half way, and shows what it becomes.

    Act along(Keys curves) && {
        path = std::move(curves);
        return std::move(*this);
    }
    Act changing(Keys things) && {
        effects = std::move(things);
        return std::move(*this);
    }
    Act turning_over() && {
        turns = true;
        return std::move(*this);
    }
    bool operator==(const Act&) const = default;
};

namespace act {

inline Act point(std::string at) { return {Act::Kind::point, {std::move(at)}}; }
inline Act copy(std::string from, std::string to) {
    return {Act::Kind::copy, {std::move(from)}, {std::move(to)}};
}
inline Act copy_all(Keys from, Keys to) {
    return {Act::Kind::copy, std::move(from), std::move(to)};
}
inline Act cancel(std::string moving, std::string met) {
    return {Act::Kind::cancel, {std::move(moving)}, {std::move(met)}};
}
inline Act join(Keys parts, std::string whole) {
    return {Act::Kind::join, std::move(parts), {std::move(whole)}};
}
inline Act split(std::string whole, Keys parts) {
    return {Act::Kind::split, {std::move(whole)}, std::move(parts)};
}
inline Act flip(std::string what) { return {Act::Kind::flip, {}, {std::move(what)}}; }
inline Act flip_by(std::string cause, std::string what) {
    return {Act::Kind::flip, {std::move(cause)}, {std::move(what)}};
}
inline Act swap(Keys upper, Keys lower) {
    return {Act::Kind::swap, std::move(upper), std::move(lower)};
}

}  // namespace act

/// A whole picture, and the acts that lead from it to the next beat's, or to the step's own. So the
/// stage is true between any two beats. With no acts, things just move to their new places.
struct Beat {
    std::vector<Panel> panels;
    std::vector<Act> acts;    ///< Each starts a little after the one before.
    float stretch = 1;        ///< Of its usual length.
    bool pushed_off = false;  ///< The next picture is no change to this one, and replaces it.

    bool operator==(const Beat&) const = default;
};

/// In seconds, before any stretch.
float seconds_of(const Act& act);
float seconds_of(const Beat& beat);

/// The end of a beat with acts, in which the rest of the picture follows them.
inline constexpr float landing_seconds = 0.15F;

/// The first panel of that kind, which must be there.
template <typename Kind>
auto& panel_in(auto& panels) {
    for (auto& each : panels) {
        if (auto* const found = std::get_if<Kind>(&each)) return *found;
    }
    throw std::logic_error("the picture has no such panel");
}

/// Writes beats: call `play` with some acts, and then change the panels to what those leave.
class Storyboard {
public:
    explicit Storyboard(std::vector<Panel> opening) : panels_(std::move(opening)) {}

    template <typename Kind>
    Kind& panel() {
        return panel_in<Kind>(panels_);
    }
    template <typename Kind>
    bool has() const {
        return std::ranges::any_of(
            panels_, [](const Panel& each) { return std::holds_alternative<Kind>(each); });
    }
    std::vector<Panel>& panels() { return panels_; }

    void play(std::vector<Act> acts = {}, float stretch = 1) {
        beats_.push_back({panels_, std::move(acts), stretch});
    }

    /// The last of them lands on the step's own picture.
    std::vector<Beat> beats() && { return std::move(beats_); }

private:
    std::vector<Panel> panels_;
    std::vector<Beat> beats_;
};

}  // namespace nimstep::trace

// To copy a list of panels is much code, which every lesson would otherwise compile again.
extern template class std::vector<nimstep::trace::Panel>;
extern template class std::vector<nimstep::trace::Act>;
extern template class std::vector<nimstep::trace::Beat>;
