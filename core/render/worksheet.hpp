#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "core/practice/tutor.hpp"

// Exercises to print, with the answer key after them, and then the problems to try next.
namespace nimstep {

std::string worksheet_markdown(std::span<const Task> tasks, std::uint64_t seed);

/// The key starts on a new page.
std::string worksheet_html(std::span<const Task> tasks, std::uint64_t seed);

/// What is given and what is asked, with any choices numbered from 1.
std::string statement(const Exercise& exercise);

/// The command line that opens the exercise's lesson on its very position.
std::string show_me_command(const Task& task);

/// The listing with its lines numbered; empty if the exercise has none.
std::string numbered_code(const Exercise& exercise);

}  // namespace nimstep
