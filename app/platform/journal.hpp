#pragma once

#include <filesystem>
#include <string_view>

#include "app/platform/descriptor.hpp"

namespace nimstep::platform {

/// Adds to the end of a file that exists. Nothing is buffered, so whatever has been appended
/// outlives the program, however it ends.
class Journal {
public:
    /// Throws Failure, as `append` does.
    explicit Journal(std::filesystem::path path);

    void append(std::string_view bytes);

private:
    [[noreturn]] void fail() const;

    std::filesystem::path path_;
    Descriptor descriptor_;
};

}  // namespace nimstep::platform
