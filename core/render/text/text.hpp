#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "core/lessons/catalog.hpp"
#include "core/render/text/colouring.hpp"
#include "core/scene/view.hpp"
#include "core/trace/trace.hpp"

// The lessons and their steps, as whole lines for a person to read.
namespace nimstep {

std::string lessons_text(std::span<const Lesson> lessons);

/// Each panel, after a blank line.
std::string panels_text(const Step& step, const View& view, Colouring colouring);

/// A heading, the narration and each panel, followed by a blank line.
std::string step_text(const Trace& trace, std::size_t index, const View& view, Colouring colouring);

}  // namespace nimstep
