#pragma once

#include <string>
#include <string_view>

namespace nimstep::cli {

std::string man_page(std::string_view version);

/// The window's keys in Markdown, for docs/using.md.
std::string key_table();

std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

}  // namespace nimstep::cli
