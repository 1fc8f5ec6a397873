#pragma once

#include <chrono>
#include <string>
#include <utility>

#include "app/platform/console.hpp"
#include "app/platform/signals.hpp"
#include "core/base/progress.hpp"

namespace nimstep::cli {

/// Watches over long work: shows how far it is and how long the rest will take, a few times a
/// second, and lets Ctrl-C cancel it. Make it before any thread.
class Meter {
public:
    explicit Meter(std::string label) : label_(std::move(label)) {}

    /// It must not outlive the meter.
    Progress progress();

private:
    using Clock = std::chrono::steady_clock;

    void show(double fraction);

    platform::InterruptsHeld
        interrupts_;  ///< First, so that the line is wiped before the program dies.
    platform::ProgressLine line_;
    std::string label_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point next_;
};

}  // namespace nimstep::cli
