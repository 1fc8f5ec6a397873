#pragma once

#include <string>
#include <string_view>

#include "core/trace/prose.hpp"

// Emphasis in an author's words, as a deck's file has it: "5 is [odd:odd]". A backslash makes a
// bracket, or another backslash, stand for itself. Any words come back from the two as they were.
namespace nimstep::deck {

/// Throws BadInput if a mark is not closed.
trace::Prose read_marks(std::string_view text);

std::string with_marks(const trace::Prose& prose);

}  // namespace nimstep::deck
