#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "core/scene/theme.hpp"

namespace nimstep::storage {

inline constexpr int theme_format = 1;

using FileReader = std::function<std::string(const std::filesystem::path&)>;

/// An author's theme, from the file that is called `name` in that folder. Its typefaces are named
/// from its own folder. Throws BadInput with the line, also if its words could not be made out.
scene::ThemeChoice read_theme(const std::filesystem::path& folder, const std::string& name,
                              const FileReader& read);

}  // namespace nimstep::storage
