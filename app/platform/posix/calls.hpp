#pragma once

// Shared by the POSIX side, and by the folders that add to it what one system has of its own.

#include <cerrno>
#include <system_error>

#include "app/platform/descriptor.hpp"

namespace nimstep::platform {

/// Throws std::system_error if the call has failed.
auto checked(auto result) {
    if (result < 0) throw std::system_error(errno, std::generic_category());
    return result;
}

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};

// No child inherits either of these unless it is given it.
Pipe open_pipe();
/// It has no name, and goes when it is closed.
Descriptor open_scratch_file();

}  // namespace nimstep::platform
