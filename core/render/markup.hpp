#pragma once

#include <string>
#include <string_view>

#include "core/scene/theme.hpp"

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

}  // namespace nimstep::render
