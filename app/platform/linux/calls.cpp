// What Linux does better than POSIX can.

#include "app/platform/posix/calls.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>

#include "app/platform/system_files.hpp"

namespace nimstep::platform {

Pipe open_pipe() {
    constexpr int pipe_bytes = 1 << 20;
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC));
    // Only a wish: a larger pipe means fewer switches between the two programs.
    fcntl(ends[0], F_SETPIPE_SZ, pipe_bytes);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Descriptor open_scratch_file() { return Descriptor(checked(memfd_create("scratch", MFD_CLOEXEC))); }

std::optional<system::UnnamedFile> system::create_unnamed_file(
    const std::filesystem::path& folder) {
    Descriptor file(open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0666));
    std::error_code no_proc;
    const auto path =
        std::filesystem::canonical("/proc/self/fd", no_proc) / std::to_string(file.number());
    if (!file.is_open() || no_proc) return std::nullopt;
    const auto link = [path](const std::filesystem::path& name) {
        checked(linkat(AT_FDCWD, path.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW));
    };
    return UnnamedFile{std::move(file), path, link};
}

}  // namespace nimstep::platform
