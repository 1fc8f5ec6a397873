#pragma once

#include <chrono>
#include <string>

#include "core/base/count.hpp"
#include "core/base/progress.hpp"
#include "core/games/script/work_time.hpp"

namespace nimstep::games {

/// What a script has used, against what it is allowed. Work that Lua does in C, such as sorting or
/// allocating, is counted as so many instructions.
class Budget {
public:
    static constexpr Count most_in_a_call = 50'000'000;
    static constexpr Count most_in_all = 2'000'000'000;
    static constexpr std::size_t most_memory = std::size_t{64} << 20U;
    static constexpr std::size_t longest_string = std::size_t{64} << 10U;

    enum class Overrun { none, call, total, time, cancelled };

    void begin_call(StopCheck stop);
    void end_call();

    /// False once the script must stop.
    bool spend(Count instructions);
    /// False if there is no room for the change.
    bool resize(std::size_t from_bytes, std::size_t to_bytes);

    Count spent() const { return spent_; }
    Overrun overrun() const { return overrun_; }
    /// Why it was stopped, as a clause about the call.
    std::string complaint() const;

private:
    using Clock = std::chrono::steady_clock;

    void read_clock();
    Overrun look_for_overrun() const;

    Count spent_ = 0;
    Count spent_before_call_ = 0;
    Count next_look_ = 0;
    std::size_t memory_ = 0;
    WorkTime time_;  ///< Within calls. A lap ends at each look for an overrun.
    Clock::time_point timed_until_;
    StopCheck stop_;
    Overrun overrun_ = Overrun::none;
};

}  // namespace nimstep::games
