#pragma once

#include <filesystem>
#include <string>

#include "core/base/unicode.hpp"

namespace nimstep {

/// With its dot, and in lower case: "Class.TOML" is a deck too.
inline std::string extension_of(const std::filesystem::path& path) {
    return lower_case(path.extension().string());
}

}  // namespace nimstep
