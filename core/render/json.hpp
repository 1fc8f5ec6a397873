#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "core/lessons/catalog.hpp"
#include "core/render/sink.hpp"
#include "core/trace/trace.hpp"

// Each function gives one line of JSON, with its line feed. Integers are exact.
namespace nimstep {

std::string lessons_json(std::span<const Lesson> lessons);

/// The line repeats the position, which may be millions of piles long, so it comes in pieces.
void write_solution_json(const Sink& sink, const Lesson& lesson, const Game& game);

/// The values of piles 0 to `upto`, with the period if those values prove it.
void write_values_json(const Sink& sink, const GrundyTable& table, Count upto);

std::string step_json(const Trace& trace, std::size_t index, Language language);

}  // namespace nimstep
