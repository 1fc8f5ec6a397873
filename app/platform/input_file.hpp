#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

namespace nimstep::platform {

/// Throws BadInput unless it is a regular file.
void require_file(const std::filesystem::path& path);

/// The whole of a regular file. Throws BadInput if it cannot be read or is past the limit.
std::string read_file(const std::filesystem::path& path, std::size_t most_mebibytes);

}  // namespace nimstep::platform
