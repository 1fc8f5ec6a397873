#include "app/platform/system_files.hpp"

#include <fcntl.h>
#include <glib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <memory>

#include "app/platform/files.hpp"
#include "app/platform/posix/calls.hpp"

namespace nimstep::platform {

namespace fs = std::filesystem;

void Descriptor::close(Number number) { ::close(number); }

std::string digest_of(std::string_view bytes) {
    const std::unique_ptr<char, decltype(&g_free)> digest(
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, bytes.data(), std::ssize(bytes)), g_free);
    return digest.get();
}

namespace system {

Descriptor create_file(const fs::path& path) {
    return Descriptor(checked(open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666)));
}

Descriptor open_to_append(const fs::path& path) {
    return Descriptor(checked(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC)));
}

std::size_t write_at(const Descriptor& file, std::span<const std::byte> bytes,
                     std::int64_t offset) {
    return checked(pwrite(file.number(), bytes.data(), bytes.size(), offset));
}

std::size_t read_at(const Descriptor& file, std::span<std::byte> bytes, std::int64_t offset) {
    return checked(pread(file.number(), bytes.data(), bytes.size(), offset));
}

std::size_t append(const Descriptor& file, std::span<const std::byte> bytes) {
    return checked(write(file.number(), bytes.data(), bytes.size()));
}

void resize(const Descriptor& file, std::int64_t size) { checked(ftruncate(file.number(), size)); }

void flush_to_disk(const Descriptor& file) { checked(fsync(file.number())); }

bool move_unless_taken(const fs::path& from, const fs::path& to) {
    // Unlike a rename, a link fails if another program has just made the destination.
    if (link(from.c_str(), to.c_str()) == 0) return true;
    if (errno == EEXIST) return false;
    move_over(from, to);  // What remains is a file system without links, such as FAT.
    return true;
}

void move_over(const fs::path& from, const fs::path& to) {
    // Not every file system has permissions, and the contents matter more.
    std::error_code ignored;
    const fs::file_status old = fs::status(to, ignored);
    if (fs::exists(old)) fs::permissions(from, old.permissions(), ignored);
    checked(std::rename(from.c_str(), to.c_str()));
}

Lock try_lock(const fs::path& path) {
    Descriptor opened(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    if (flock(opened.number(), LOCK_EX | LOCK_NB) == 0)
        return {Lock::Outcome::held, std::move(opened)};
    return {errno == EWOULDBLOCK ? Lock::Outcome::busy : Lock::Outcome::impossible};
}

bool make_folder(const fs::path& folder) {
    const int result = mkdir(folder.c_str(), 0700);
    return (result == 0 || errno != EEXIST) && checked(result) == 0;
}

std::optional<std::int64_t> time_of_last_write(const fs::path& path) {
    std::error_code error;
    const auto written = fs::last_write_time(path, error).time_since_epoch();
    if (error) return std::nullopt;
    return std::chrono::duration_cast<std::chrono::nanoseconds>(written).count();
}

}  // namespace system
}  // namespace nimstep::platform
