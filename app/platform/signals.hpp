#pragma once

#include <csignal>
#include <stop_token>
#include <thread>

#include "core/base/progress.hpp"

namespace nimstep::platform {

/// Makes a write to a closed pipe, or past a limit on file size, fail like any other write,
/// where it would otherwise kill the program.
void report_failed_writes();

/// As SIGHUP is under nohup.
bool is_ignored(int number);

/// Holds back Ctrl-C and its kin while it lives; one that came takes effect when it ends. It is
/// for short work that must be finished or undone. It covers the calling thread, so any other
/// thread must block these signals itself, as Mesa's do.
class InterruptsHeld {
public:
    InterruptsHeld();
    ~InterruptsHeld();
    InterruptsHeld(const InterruptsHeld&) = delete;
    InterruptsHeld& operator=(const InterruptsHeld&) = delete;

private:
    sigset_t before_{};
};

/// Whether one has come, and is waiting for an InterruptsHeld to end.
bool is_interrupt_pending();

/// Turns Ctrl-C and its kin into a request to stop, so that work can unwind and tidy up. When it
/// ends, the program dies of the signal that came, as a shell expects. Make it before any thread.
class StopOnInterrupt {
public:
    StopOnInterrupt();
    ~StopOnInterrupt();
    StopOnInterrupt(const StopOnInterrupt&) = delete;
    StopOnInterrupt& operator=(const StopOnInterrupt&) = delete;

    StopCheck check() const {
        return [token = stop_.get_token()] { return token.stop_requested(); };
    }

private:
    sigset_t before_{};
    std::stop_source stop_;
    int caught_ = 0;
    std::thread waiter_;
};

}  // namespace nimstep::platform
