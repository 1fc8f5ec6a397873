#pragma once

#include <algorithm>
#include <chrono>
#include <utility>

namespace nimstep::games {

/// How long steady work has taken, less its pauses: the clock also runs while a laptop sleeps, a
/// tab is frozen or other programs have the processor, and a browser has no clock that does not.
///
/// The work is timed in short laps. Slow work makes one lap after another long, and a pause only
/// the lap that it falls in, so no lap counts for more than the one before it took.
class WorkTime {
public:
    using Duration = std::chrono::steady_clock::duration;

    void add_to_lap(Duration time) { lap_ += time; }

    void end_lap() {
        total_ += std::min(lap_, last_lap_);
        last_lap_ = std::exchange(lap_, {});
    }

    Duration total() const { return total_; }

private:
    Duration lap_{};
    Duration last_lap_{};
    Duration total_{};
};

}  // namespace nimstep::games
