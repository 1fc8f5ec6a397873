#pragma once

#include <filesystem>
#include <optional>

#include "app/platform/files.hpp"
#include "core/practice/sheet.hpp"

namespace nimstep::exporting {

/// In the format of the name's extension. The key of NAME.pdf is NAME-key.pdf, which it returns;
/// both are written, or neither. Throws BadInput for any other extension.
std::optional<std::filesystem::path> write_sheet(const practice::Sheet& sheet,
                                                 const std::filesystem::path& path,
                                                 platform::Existing existing);

}  // namespace nimstep::exporting
