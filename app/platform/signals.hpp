#pragma once

#include <csignal>

namespace nimstep::platform {

/// Makes a write to a closed pipe, or past a limit on file size, fail like any other write,
/// where it would otherwise kill the program.
void report_failed_writes();

/// Holds back Ctrl-C and its kin while it lives; one that came takes effect when it ends. It is
/// for work that must be finished or undone. It covers the calling thread, so any other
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

/// Whether one has come, and is waiting for an InterruptsHeld to end. Long work asks, and stops.
bool is_interrupt_pending();

}  // namespace nimstep::platform
