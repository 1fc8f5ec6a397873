#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/scene/view.hpp"
#include "core/trace/step.hpp"

// Pieces of XML, HTML and Markdown. Text stays text, whatever it is put into.
namespace nimstep::render {

/// Safe in an element or a quoted attribute, of XML or HTML.
std::string xml_escaped(std::string_view text);

/// Safe inside one line of Markdown. Line ends become spaces.
std::string markdown_escaped(std::string_view text);

/// A path, as the target of a link.
std::string url_escaped(std::string_view path);

/// "#rrggbb", whatever its alpha.
std::string css_colour(scene::Color color);

// A question in words alone, for where the stage does not draw it.

/// What is asked, and any choices, numbered from 1.
std::string question_text(const trace::Question& question, char before_choice = ' ');

/// The label of a field for the answer.
std::string_view how_to_type(const trace::Question& question);

/// Takes output a piece at a time.
using Sink = std::function<void(std::string_view)>;

}  // namespace nimstep::render
