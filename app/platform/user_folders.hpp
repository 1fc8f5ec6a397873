#pragma once

#include <filesystem>
#include <optional>

// nimstep's own folders, by the XDG Base Directory Specification. There is none without a home.
namespace nimstep::platform {

std::optional<std::filesystem::path> config_folder();
std::optional<std::filesystem::path> data_folder();

/// Makes it and any missing parent, for the user's eyes alone. Throws Failure.
void make_private_folder(const std::filesystem::path& folder);

}  // namespace nimstep::platform
