#pragma once

// What console.cpp needs of each system.

#include <cstdio>
#include <string_view>

namespace nimstep::platform::system {

/// Whether it takes colours and the other escapes.
bool is_terminal(std::FILE* stream);

// Each is false if it has failed, with the reason in errno.
bool write_text(std::FILE* stream, std::string_view utf8) noexcept;
bool flush(std::FILE* stream) noexcept;

}  // namespace nimstep::platform::system
