#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "core/games/grundy/table.hpp"
#include "core/lessons/catalog.hpp"
#include "core/render/markup.hpp"
#include "core/trace/trace.hpp"

// Each function gives one line of JSON, with its line feed. Integers are exact.
namespace nimstep::render {

std::string lessons_json(std::span<const lessons::Lesson> lessons);

/// The line repeats the position, which may be millions of piles long, so it comes in pieces.
/// With `all`, it has those as "moves".
void write_solution_json(const Sink& sink, const lessons::Lesson& lesson, const games::Game& game,
                         const std::optional<std::vector<games::Move>>& all = {});

/// The values of piles 0 to `upto`, with the period if those values prove it, and else any guesses.
void write_values_json(const Sink& sink, const games::GrundyTable& table, Count upto);

std::string step_json(const trace::Trace& trace, std::size_t index, trace::Language language);

}  // namespace nimstep::render
