// These are plain POSIX, so they can be tried on Linux too.

#include "app/platform/posix/calls.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#include "app/platform/system_files.hpp"

namespace nimstep::platform {
namespace {

Descriptor kept_from_children(Descriptor descriptor) {
    checked(fcntl(descriptor.number(), F_SETFD, FD_CLOEXEC));
    return descriptor;
}

}  // namespace

Pipe open_pipe() {
    std::array<int, 2> ends{};
    checked(pipe(ends.data()));
    Pipe opened{Descriptor(ends[0]), Descriptor(ends[1])};
    return {kept_from_children(std::move(opened.reader)),
            kept_from_children(std::move(opened.writer))};
}

Descriptor open_scratch_file() {
    std::string name = std::filesystem::temp_directory_path() / "nimstep-XXXXXX";
    Descriptor file(checked(mkstemp(name.data())));
    unlink(name.c_str());
    return kept_from_children(std::move(file));
}

}  // namespace nimstep::platform
