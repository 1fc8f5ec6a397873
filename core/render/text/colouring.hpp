#pragma once

#include <string>

#include "core/trace/prose.hpp"

// Colour adds nothing that the words do not say.
namespace nimstep::render {

enum class Colouring { none, ansi };

/// A line for a terminal, with its line feed.
std::string painted(const trace::Prose& line, Colouring colouring);

}  // namespace nimstep::render
