#include "app/platform/files.hpp"

#include <fcntl.h>
#include <glib.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <deque>
#include <fstream>
#include <iterator>
#include <random>
#include <system_error>
#include <thread>

#include "app/platform/signals.hpp"
#include "core/base/error.hpp"

namespace nimstep::platform {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void cannot_write(const fs::path& path, int error) {
    throw Failure("{}: cannot write it: {}", path.string(), std::strerror(error));
}

[[noreturn]] void already_exists(const fs::path& path) {
    throw BadInput("{}: the file exists; add --force to replace it", path.string());
}

fs::path folder_of(const fs::path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

constexpr std::string_view hidden_prefix = ".nimstep-";

fs::path hidden_name_in(const fs::path& folder) {
    return folder / fmt::format("{}{:08x}", hidden_prefix, std::random_device()());
}

bool is_hidden_name(const std::string& name) {
    return name.starts_with(hidden_prefix) && name.size() == hidden_prefix.size() + 8 &&
           name.find_first_not_of("0123456789abcdef", hidden_prefix.size()) == std::string::npos;
}

Descriptor open_to_lock(const fs::path& path) {
    return Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
}

bool try_lock(const Descriptor& file) { return flock(file.number(), LOCK_EX | LOCK_NB) == 0; }

fs::path checked_destination(const fs::path& path, Existing existing) {
    check_output(path, existing);
    return fs::is_symlink(path) ? fs::canonical(path) : path;
}

}  // namespace

void check_output(const fs::path& path, Existing existing) {
    std::error_code error;
    const fs::file_status status = fs::symlink_status(path, error);
    if (!fs::status_known(status)) cannot_write(path, error.value());
    if (!fs::is_directory(folder_of(path), error))
        throw BadInput("{}: there is no such folder; make it first", folder_of(path).string());
    if (!fs::exists(status)) return;
    if (!fs::is_regular_file(path, error)) {
        throw BadInput("{}: something other than a file has that name; choose another",
                       path.string());
    }
    if (existing == Existing::keep) already_exists(path);
}

AtomicFile::AtomicFile(const fs::path& destination, Existing existing)
    : destination_(checked_destination(destination, existing)),
      existing_(existing),
      file_(open(folder_of(destination_).c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0666)) {
    std::error_code no_proc;
    path_ = fs::canonical("/proc/self/fd", no_proc) / std::to_string(file_.number());
    if (!file_.is_open() || no_proc) {
        path_ = hidden_ = hidden_name_in(folder_of(destination_));
        file_ = Descriptor(open(path_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    }
    if (!file_.is_open()) cannot_write(destination_, errno);
    try_lock(file_);  // This tells `remove_abandoned` that it is in use.
}

AtomicFile::~AtomicFile() {
    if (!hidden_.empty()) unlink(hidden_.c_str());
}

void AtomicFile::write(std::span<const std::byte> bytes, std::int64_t offset) const {
    while (!bytes.empty()) {
        const ssize_t written = pwrite(file_.number(), bytes.data(), bytes.size(), offset);
        if (written < 0) cannot_write(destination_, errno);
        bytes = bytes.subspan(written);
        offset += written;
    }
}

void AtomicFile::read(std::span<std::byte> bytes, std::int64_t offset) const {
    const ssize_t count = pread(file_.number(), bytes.data(), bytes.size(), offset);
    if (count != std::ssize(bytes)) cannot_write(destination_, count < 0 ? errno : EIO);
}

void AtomicFile::resize(std::int64_t size) const {
    if (ftruncate(file_.number(), size) != 0) cannot_write(destination_, errno);
}

void AtomicFile::seal() {
    if (std::exchange(sealed_, true)) return;
    // Some file systems report a full disk only now.
    if (fdatasync(file_.number()) != 0) cannot_write(destination_, errno);
    if (!hidden_.empty()) return;
    const fs::path name = hidden_name_in(folder_of(destination_));
    if (linkat(AT_FDCWD, path_.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) != 0)
        cannot_write(destination_, errno);
    path_ = hidden_ = name;
}

void AtomicFile::publish() {
    seal();
    if (existing_ == Existing::keep) {
        // Unlike a rename, a link fails if another program has just made the destination.
        if (link(path_.c_str(), destination_.c_str()) == 0) return;
        if (errno == EEXIST) already_exists(destination_);
        // What remains is a file system without links, such as FAT.
    }
    // Not every file system has permissions, and the contents matter more.
    std::error_code ignored;
    const fs::file_status old = fs::status(destination_, ignored);
    if (fs::exists(old)) fs::permissions(path_, old.permissions(), ignored);
    if (std::rename(path_.c_str(), destination_.c_str()) != 0) cannot_write(destination_, errno);
}

void write_file(const fs::path& path, std::string_view bytes, Existing existing) {
    const InterruptsHeld held;
    AtomicFile draft(path, existing);
    draft.write(std::as_bytes(std::span(bytes)));
    draft.publish();
}

void write_files(const std::vector<FileContent>& files, Existing existing) {
    const InterruptsHeld held;
    std::deque<AtomicFile> drafts;
    for (const auto& [path, bytes] : files)
        drafts.emplace_back(path, existing).write(std::as_bytes(std::span(bytes)));
    for (AtomicFile& draft : drafts) draft.seal();
    for (AtomicFile& draft : drafts) draft.publish();
}

void remove_abandoned(const fs::path& beside) {
    std::error_code ignored;
    for (fs::directory_iterator at(folder_of(beside), ignored); at != fs::directory_iterator();
         at.increment(ignored)) {
        if (is_hidden_name(at->path().filename().string()) && try_lock(open_to_lock(at->path())))
            unlink(at->path().c_str());
    }
}

FolderLock::FolderLock(const fs::path& folder) : folder_(open_to_lock(folder)) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 3s;
    while (!try_lock(folder_) && errno == EWOULDBLOCK &&
           std::chrono::steady_clock::now() < deadline)
        std::this_thread::sleep_for(1ms);
}

std::optional<FolderLock> FolderLock::attempt(const fs::path& folder) {
    Descriptor opened = open_to_lock(folder);
    if (!opened.is_open() || (!try_lock(opened) && errno == EWOULDBLOCK)) return std::nullopt;
    return FolderLock(std::move(opened));
}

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

TemporaryFolder::TemporaryFolder() {
    std::string name = (fs::temp_directory_path() / "nimstep-XXXXXX").string();
    if (!mkdtemp(name.data())) cannot_write(name, errno);
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string stamp_of(const fs::path& path) {
    std::error_code error;
    const auto written = fs::last_write_time(path, error).time_since_epoch();
    const auto size = fs::file_size(path, error);
    return error ? "" : fmt::format("{} {}", std::chrono::nanoseconds(written).count(), size);
}

std::string digest_of(std::string_view bytes) {
    const std::unique_ptr<char, decltype(&g_free)> digest(
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, bytes.data(), std::ssize(bytes)), g_free);
    return digest.get();
}

void require_file(const std::filesystem::path& path) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error))
        throw BadInput("there is no file {}", path.string());
}

std::string read_file(const std::filesystem::path& path, std::size_t most_mebibytes) {
    require_file(path);
    const auto size = std::filesystem::file_size(path);
    if (size > most_mebibytes << 20U)
        throw BadInput("{} is larger than the limit of {} MiB", path.string(), most_mebibytes);
    std::string bytes(size, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), std::ssize(bytes)))
        throw BadInput("cannot read {}", path.string());
    return bytes;
}

}  // namespace nimstep::platform
