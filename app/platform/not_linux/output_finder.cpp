// Only Wayland keeps from a window which screen it is on.

#include "app/platform/output_finder.hpp"

namespace nimstep::platform {

struct OutputFinder::Surface {};
OutputFinder::OutputFinder(void* /*display*/, void* /*surface*/) {}
OutputFinder::~OutputFinder() = default;
void OutputFinder::centre_in(Size /*window*/) {}
void* OutputFinder::output() const { return nullptr; }

}  // namespace nimstep::platform
