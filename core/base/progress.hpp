#pragma once

#include <exception>
#include <functional>

namespace nimstep {

/// The work was stopped on request, and has left nothing behind.
class Cancelled : public std::exception {};

/// Whether the work has been asked to stop.
using StopCheck = std::function<bool()>;

/// How long work says how far it is, and learns that it should stop.
struct Progress {
    StopCheck stop = [] { return false; };
    std::function<void(double fraction)> listener;

    /// Throws Cancelled if a stop has been asked for.
    void report(double fraction) const {
        if (stop()) throw Cancelled();
        if (listener) listener(fraction);
    }
};

}  // namespace nimstep
