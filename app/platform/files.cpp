#include "app/platform/files.hpp"

#include <chrono>
#include <deque>
#include <fstream>
#include <iterator>
#include <random>
#include <system_error>
#include <thread>

#include "app/platform/signals.hpp"
#include "app/platform/system_files.hpp"
#include "core/base/error.hpp"

namespace nimstep::platform {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void cannot_write(const fs::path& path, std::error_code error) {
    throw Failure("{}: cannot write it: {}", path.string(), error.message());
}

/// Does the work, and names the file in any error.
auto writing(const fs::path& path, const auto& work) try {
    return work();
} catch (const std::system_error& error) {
    cannot_write(path, error.code());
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

fs::path checked_destination(const fs::path& path, Existing existing) {
    check_output(path, existing);
    return fs::is_symlink(path) ? fs::canonical(path) : path;
}

}  // namespace

void check_output(const fs::path& path, Existing existing) {
    std::error_code error;
    const fs::file_status status = fs::symlink_status(path, error);
    if (!fs::status_known(status)) cannot_write(path, error);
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
    : destination_(checked_destination(destination, existing)), existing_(existing) {
    if (auto unnamed = system::create_unnamed_file(folder_of(destination_))) {
        file_ = std::move(unnamed->file);
        path_ = std::move(unnamed->path);
        give_name_ = std::move(unnamed->give_name);
    } else {
        path_ = hidden_name_in(folder_of(destination_));
        file_ = writing(destination_, [&] { return system::create_file(path_); });
        hidden_ = path_;
    }
    in_use_ = system::try_lock(path_).descriptor;
}

AtomicFile::~AtomicFile() {
    std::error_code gone;
    file_ = {};
    if (!hidden_.empty()) fs::remove(hidden_, gone);
}

void AtomicFile::write(std::span<const std::byte> bytes, std::int64_t offset) const {
    while (!bytes.empty()) {
        const std::size_t written =
            writing(destination_, [&] { return system::write_at(file_, bytes, offset); });
        bytes = bytes.subspan(written);
        offset += static_cast<std::int64_t>(written);
    }
}

void AtomicFile::read(std::span<std::byte> bytes, std::int64_t offset) const {
    if (writing(destination_, [&] { return system::read_at(file_, bytes, offset); }) !=
        bytes.size())
        cannot_write(destination_, std::make_error_code(std::errc::io_error));
}

void AtomicFile::resize(std::int64_t size) const {
    writing(destination_, [&] { system::resize(file_, size); });
}

void AtomicFile::seal() {
    if (std::exchange(sealed_, true)) return;
    // Some file systems report a full disk only now.
    writing(destination_, [&] { system::flush_to_disk(file_); });
    if (!hidden_.empty()) return;
    const fs::path name = hidden_name_in(folder_of(destination_));
    writing(destination_, [&] { give_name_(name); });
    path_ = hidden_ = name;
}

void AtomicFile::publish() {
    seal();
    writing(destination_, [&] {
        if (existing_ == Existing::replace) return system::move_over(path_, destination_);
        if (!system::move_unless_taken(path_, destination_)) already_exists(destination_);
    });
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
        std::error_code stays;
        if (is_hidden_name(at->path().filename().string()) &&
            system::try_lock(at->path()).outcome == system::Lock::Outcome::held)
            fs::remove(at->path(), stays);
    }
}

FolderLock::FolderLock(const fs::path& folder) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 3s;
    std::optional<FolderLock> lock;
    while (!(lock = attempt(folder)) && std::chrono::steady_clock::now() < deadline)
        std::this_thread::sleep_for(1ms);
    if (lock) *this = std::move(*lock);
}

std::optional<FolderLock> FolderLock::attempt(const fs::path& folder) {
    system::Lock lock = system::try_lock(folder);
    if (lock.outcome == system::Lock::Outcome::busy) return std::nullopt;
    return FolderLock(std::move(lock.descriptor));
}

Journal::Journal(fs::path path)
    : path_(std::move(path)),
      descriptor_(writing(path_, [&] { return system::open_to_append(path_); })) {}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the file.
void Journal::append(std::string_view text) {
    for (auto bytes = std::as_bytes(std::span(text)); !bytes.empty();)
        bytes = bytes.subspan(writing(path_, [&] { return system::append(descriptor_, bytes); }));
}

void make_private_folder(const fs::path& folder) {
    fs::path made = folder.root_path();
    try {
        for (const fs::path& part : folder.relative_path()) {
            if (std::error_code unknown; !fs::is_directory(made /= part, unknown))
                system::make_folder(made);
        }
    } catch (const std::system_error& error) {
        throw Failure("{}: cannot make the folder: {}", made.string(), error.code().message());
    }
}

TemporaryFolder::TemporaryFolder() {
    do {
        path_ = fs::temp_directory_path() / fmt::format("nimstep-{:08x}", std::random_device()());
    } while (!writing(path_, [&] { return system::make_folder(path_); }));
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string stamp_of(const fs::path& path) {
    std::error_code error;
    const std::optional<std::int64_t> written = system::time_of_last_write(path);
    const auto size = fs::file_size(path, error);
    return written && !error ? fmt::format("{} {}", *written, size) : "";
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
