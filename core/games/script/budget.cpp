#include "core/games/script/budget.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace nimstep::games {

void Budget::begin_call(StopCheck stop) {
    stop_ = std::move(stop);
    spent_before_call_ = spent_;
    timed_until_ = Clock::now();
}

void Budget::end_call() { read_clock(); }

void Budget::read_clock() {
    const Clock::time_point now = Clock::now();
    time_.add_to_lap(now - std::exchange(timed_until_, now));
}

bool Budget::spend(Count instructions) {
    constexpr Count between_looks = 1000;
    spent_ += std::min(instructions, most_in_all);
    if (overrun_ == Overrun::none && spent_ >= next_look_) {
        read_clock();
        time_.end_lap();
        overrun_ = look_for_overrun();
        next_look_ = spent_ + between_looks;
    }
    return overrun_ == Overrun::none;
}

Budget::Overrun Budget::look_for_overrun() const {
    using namespace std::chrono_literals;
    if (stop_()) return Overrun::cancelled;
    if (spent_ - spent_before_call_ > most_in_a_call) return Overrun::call;
    if (spent_ > most_in_all) return Overrun::total;
    // One instruction can be made slow, as by comparing long strings. No other script comes near
    // this, so the limits that users meet are the same on every machine.
    const auto allowed = 3s + 200ns * static_cast<std::int64_t>(spent_);
    return time_.total() > allowed ? Overrun::time : Overrun::none;
}

bool Budget::resize(std::size_t from_bytes, std::size_t to_bytes) {
    constexpr std::size_t bytes_an_instruction = 16;
    if (to_bytes > from_bytes) {
        const bool fits = to_bytes - from_bytes <= most_memory - memory_;
        // When it is refused, Lua goes through all that it holds for garbage, and asks again.
        spent_ += (fits ? to_bytes : memory_) / bytes_an_instruction;
        if (!fits) return false;
    }
    memory_ = memory_ - from_bytes + to_bytes;
    return true;
}

std::string Budget::complaint() const {
    switch (overrun_) {
        case Overrun::call:
            return fmt::format("ran past the limit of {} million instructions; is a loop endless?",
                               most_in_a_call / 1'000'000);
        case Overrun::total:
            return fmt::format("ran past the limit of {} billion instructions for all its calls",
                               most_in_all / 1'000'000'000);
        case Overrun::time: return "ran past the limit on time, in work on long strings or tables";
        case Overrun::none:
        case Overrun::cancelled: break;
    }
    return fmt::format("needs more than the limit of {} MiB of memory, or {} KiB in a string",
                       most_memory >> 20U, longest_string >> 10U);
}

}  // namespace nimstep::games
