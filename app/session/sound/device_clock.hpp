#pragma once

#include <deque>
#include <optional>
#include <utility>

#include "app/media/envelope.hpp"

namespace nimstep::session {

/// Ties a device's count of frames to the window's clock, from which it may drift. The count moves
/// in jumps and is seen late, so the earliest that it has lately been seen is nearest the truth.
class DeviceClock {
public:
    void note(media::Frames count, Time now) {
        if (std::exchange(count_, count) == count) return;
        const Time origin = now - media::as_time(count);
        while (!origins_.empty() && origins_.back().origin >= origin) origins_.pop_back();
        origins_.push_back({now, origin});
        while (origins_.front().seen < now - memory) origins_.pop_front();
    }

    /// When the count was 0, by the window's clock. None until it has moved.
    std::optional<Time> origin() const {
        return origins_.empty() ? std::nullopt : std::optional(origins_.front().origin);
    }

private:
    static constexpr Time memory = std::chrono::seconds(2);

    struct Sighting {
        Time seen{};
        Time origin{};
    };

    media::Frames count_{};
    std::deque<Sighting> origins_;  ///< Rising in both.
};

}  // namespace nimstep::session
