#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "core/lessons/catalog.hpp"
#include "core/render/text/colouring.hpp"
#include "core/scene/view.hpp"
#include "core/trace/trace.hpp"

// The lessons and their steps, as whole lines for a person to read.
namespace nimstep::render {

std::string lessons_text(std::span<const lessons::Lesson> lessons);

/// Each panel, after a blank line.
std::string panels_text(const trace::Step& step, const scene::View& view, Colouring colouring);

/// A heading, the narration and each panel, followed by a blank line.
std::string step_text(const trace::Trace& trace, std::size_t index, const scene::View& view,
                      Colouring colouring);

}  // namespace nimstep::render
