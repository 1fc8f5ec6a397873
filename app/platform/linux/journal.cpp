#include "app/platform/journal.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "core/base/error.hpp"

namespace nimstep::platform {

Journal::Journal(std::filesystem::path path)
    : path_(std::move(path)), descriptor_(open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC)) {
    if (!descriptor_.is_open()) fail();
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the file.
void Journal::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor_.number(), bytes.data(), bytes.size());
        if (written < 0) fail();
        bytes.remove_prefix(written);
    }
}

void Journal::fail() const {
    const char* const reason = std::strerror(errno);
    throw Failure("{}: cannot write it: {}", path_.string(), reason);
}

}  // namespace nimstep::platform
