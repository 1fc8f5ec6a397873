#include "app/platform/signals.hpp"

#include <pthread.h>

#include <algorithm>
#include <array>
#include <csignal>

namespace nimstep::platform {
namespace {

constexpr std::array interrupts{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/// As SIGHUP is under nohup.
bool is_ignored(int number) {
    struct sigaction action {};
    sigaction(number, nullptr, &action);
    return action.sa_handler == SIG_IGN;
}

}  // namespace

struct InterruptsHeld::Before {
    sigset_t mask{};
};

InterruptsHeld::InterruptsHeld() : before_(std::make_unique<Before>()) {
    sigset_t held{};
    sigemptyset(&held);
    for (const int number : interrupts) sigaddset(&held, number);
    pthread_sigmask(SIG_BLOCK, &held, &before_->mask);
}

InterruptsHeld::~InterruptsHeld() { pthread_sigmask(SIG_SETMASK, &before_->mask, nullptr); }

bool is_interrupt_pending() {
    sigset_t pending{};
    sigpending(&pending);
    // One that is ignored still waits while it is held.
    return std::ranges::any_of(interrupts, [&](int number) {
        return sigismember(&pending, number) == 1 && !is_ignored(number);
    });
}

}  // namespace nimstep::platform
