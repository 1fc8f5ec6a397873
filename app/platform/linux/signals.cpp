#include "app/platform/signals.hpp"

#include <pthread.h>

#include <algorithm>
#include <array>
#include <initializer_list>

namespace nimstep::platform {
namespace {

constexpr std::array interrupts{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

}  // namespace

void report_failed_writes() {
    for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
}

bool is_ignored(int number) {
    struct sigaction action {};
    sigaction(number, nullptr, &action);
    return action.sa_handler == SIG_IGN;
}

InterruptsHeld::InterruptsHeld() {
    sigset_t held{};
    sigemptyset(&held);
    for (const int number : interrupts) sigaddset(&held, number);
    pthread_sigmask(SIG_BLOCK, &held, &before_);
}

InterruptsHeld::~InterruptsHeld() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

bool is_interrupt_pending() {
    sigset_t pending{};
    sigpending(&pending);
    // One that is ignored still waits while it is held.
    return std::ranges::any_of(interrupts, [&](int number) {
        return sigismember(&pending, number) == 1 && !is_ignored(number);
    });
}

namespace {

/// Ends the wait when no interrupt came.
constexpr int all_done = SIGUSR2;

}  // namespace

StopOnInterrupt::StopOnInterrupt() {
    sigset_t awaited{};
    sigemptyset(&awaited);
    sigaddset(&awaited, all_done);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        if (!is_ignored(number)) sigaddset(&awaited, number);
    }
    pthread_sigmask(SIG_BLOCK, &awaited, &before_);
    // A signal handler may not request a stop, but a thread may.
    waiter_ = std::thread([this, awaited] {
        sigwait(&awaited, &caught_);
        stop_.request_stop();
    });
}

StopOnInterrupt::~StopOnInterrupt() {
    pthread_kill(waiter_.native_handle(), all_done);
    waiter_.join();
    pthread_sigmask(SIG_SETMASK, &before_, nullptr);
    if (caught_ != all_done) std::raise(caught_);
}

}  // namespace nimstep::platform
