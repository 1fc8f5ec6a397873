#include "app/platform/interrupts.hpp"

#include <pthread.h>

#include <initializer_list>

#include "app/platform/signals.hpp"

namespace nimstep::platform {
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
