#include "core/trace/beat.hpp"

#include <algorithm>

namespace nimstep::trace {

float seconds_of(const Act& act) {
    switch (act.kind) {
        case Act::Kind::point: return 0.5F;
        case Act::Kind::cancel:
        case Act::Kind::swap: return 1.35F;
        case Act::Kind::flip: return act.from.empty() ? 0.5F : 1.2F;
        case Act::Kind::copy:
        case Act::Kind::join:
        case Act::Kind::split: break;
    }
    if (act.turns) return 1.9F;
    return act.path.empty() ? 0.8F : 1.3F;
}

float seconds_of(const Beat& beat) {
    constexpr float with_no_acts = 0.7F;
    constexpr float lag = 0.25F;
    // However many acts there are, all start within this, so 64 columns take little longer than 6.
    constexpr float widest_spread = 1.25F;

    if (beat.acts.empty()) return with_no_acts;
    float longest = 0;
    for (const Act& each : beat.acts) longest = std::max(longest, seconds_of(each));
    const float spread = std::min(lag * static_cast<float>(beat.acts.size() - 1), widest_spread);
    return spread + longest + landing_seconds;
}

}  // namespace nimstep::trace

template class std::vector<nimstep::trace::Panel>;
template class std::vector<nimstep::trace::Act>;
template class std::vector<nimstep::trace::Beat>;
