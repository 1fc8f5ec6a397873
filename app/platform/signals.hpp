#pragma once

#include <memory>

namespace nimstep::platform {

/// Holds back Ctrl-C and its kin while it lives; one that came takes effect when it ends. It is
/// for work that must be finished or undone. Under POSIX it covers the calling thread, so any
/// other thread must block these signals itself, as Mesa's do.
class InterruptsHeld {
public:
    InterruptsHeld();
    ~InterruptsHeld();
    InterruptsHeld(const InterruptsHeld&) = delete;
    InterruptsHeld& operator=(const InterruptsHeld&) = delete;

private:
    struct Before;
    std::unique_ptr<Before> before_;
};

/// Whether one has come, and is waiting for an InterruptsHeld to end. Long work asks, and stops.
bool is_interrupt_pending();

}  // namespace nimstep::platform
