#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace nimstep::platform {

/// Empty if the variable is not set.
std::string environment(const char* name);

/// Whether the environment names a display on which a window could open.
bool has_display();

// nimstep's own folders, by the XDG Base Directory Specification. There is none without a home.

std::optional<std::filesystem::path> config_folder();
std::optional<std::filesystem::path> data_folder();
std::optional<std::filesystem::path> cache_folder();

/// Makes it and any missing parent, for the user's eyes alone. Throws Failure.
void make_private_folder(const std::filesystem::path& folder);

}  // namespace nimstep::platform
