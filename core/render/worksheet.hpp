#pragma once

#include <string>

#include "core/practice/sheet.hpp"

// Exercises to print, with the answer key after them, and then the problems to try next.
namespace nimstep::render {

std::string worksheet_markdown(const practice::Sheet& sheet);

/// The key starts on a new page.
std::string worksheet_html(const practice::Sheet& sheet);

/// What is given and what is asked, with any choices numbered from 1.
std::string statement(const practice::Exercise& exercise, char before_choice = ' ');

/// The command line that opens the exercise's lesson on its very position, at the step that answers
/// it.
std::string show_me_command(const practice::Task& task);

/// The listing with its lines numbered; empty if the exercise has none.
std::string numbered_code(const practice::Exercise& exercise);

}  // namespace nimstep::render
