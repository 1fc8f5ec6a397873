#include "app/platform/signals.hpp"

#include <atomic>

#include "app/platform/windows/win32.hpp"

namespace nimstep::platform {
namespace {

/// Windows gives a handler nothing to find its data by, and calls it on a thread of its own.
struct Interrupts {
    std::atomic<int> holds = 0;
    std::atomic<bool> is_pending = false;
};
constinit Interrupts interrupts;

BOOL WINAPI hold_back(DWORD /*kind*/) {
    interrupts.is_pending = true;
    // To return would end the program, if its console is being closed.
    if (interrupts.holds > 0) Sleep(INFINITE);
    return FALSE;
}

}  // namespace

struct InterruptsHeld::Before {};

InterruptsHeld::InterruptsHeld() {
    [[maybe_unused]] static const bool is_listening = SetConsoleCtrlHandler(hold_back, TRUE);
    ++interrupts.holds;
}

InterruptsHeld::~InterruptsHeld() {
    if (--interrupts.holds == 0 && interrupts.is_pending) ExitProcess(STATUS_CONTROL_C_EXIT);
}

bool is_interrupt_pending() { return interrupts.is_pending; }

}  // namespace nimstep::platform
