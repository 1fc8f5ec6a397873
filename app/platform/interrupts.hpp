#pragma once

#include <csignal>
#include <stop_token>
#include <thread>
#include "core/base/progress.hpp"

namespace nimstep::platform {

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
