#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace nimstep::platform {

/// Empty if the variable is not set.
std::string environment(const char* name);

// nimstep's own folders, where the system has a user's settings, data and cache. There is none
// without a home.

std::optional<std::filesystem::path> config_folder();
std::optional<std::filesystem::path> data_folder();
std::optional<std::filesystem::path> cache_folder();

/// The variable that names the user's home.
const char* home_variable();

/// A function of a library that the program has loaded; null if none has one of that name.
void* linked_function(const char* name);

}  // namespace nimstep::platform
