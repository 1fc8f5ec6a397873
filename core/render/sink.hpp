#pragma once

#include <functional>
#include <string_view>

namespace nimstep::render {

/// Takes output a piece at a time.
using Sink = std::function<void(std::string_view)>;

}  // namespace nimstep::render
