#pragma once

#include "app/session/session.hpp"

namespace nimstep::ui {

/// Opens the window, and returns when it is closed. Throws Failure if it cannot open.
void run_window(session::Opening opening);

}  // namespace nimstep::ui
