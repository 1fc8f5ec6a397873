#pragma once

#include <filesystem>

#include "app/platform/files.hpp"
#include "core/render/handout.hpp"

namespace nimstep::exporting {

/// The pictures of NAME.md go in the folder NAME-pictures, beside it.
std::filesystem::path pictures_folder(const std::filesystem::path& markdown);

/// Writes the Markdown and its pictures, or changes nothing. Those that only the old notes
/// showed are removed; any other file in their folder stays.
void write_notes_files(const render::Notes& notes, const std::filesystem::path& markdown,
                       platform::Existing existing);

}  // namespace nimstep::exporting
