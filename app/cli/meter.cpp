#include "app/cli/meter.hpp"

#include <fmt/format.h>

#include "core/deck/settings.hpp"

namespace nimstep::cli {
using namespace std::chrono_literals;

Progress Meter::progress() {
    return {platform::is_interrupt_pending, [this](double fraction) { show(fraction); }};
}

void Meter::show(double fraction) {
    const auto now = Clock::now();
    if (now < next_) return;
    next_ = now + 200ms;
    constexpr int width = 24;
    const int filled = static_cast<int>(fraction * width);
    std::string text = fmt::format("{} [{:#<{}}{:.<{}}] {:3.0f}%", label_, "", filled, "",
                                   width - filled, fraction * 100);
    // Any sooner, the guess would be wild.
    if (fraction > 0.01 && now - start_ > 500ms) {
        const auto left = (now - start_) * ((1 - fraction) / fraction);
        text +=
            fmt::format(", {} left", spelled(Time(std::chrono::ceil<std::chrono::seconds>(left))));
    }
    line_.show(text);
}

}  // namespace nimstep::cli
