#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/platform/descriptor.hpp"

namespace nimstep::platform {

/// What to do about a file that is already there.
enum class Existing { keep, replace };

/// Throws if `write_file` is sure to refuse this path, so that no work is done in vain.
void check_output(const std::filesystem::path& path, Existing existing);

/// A file in its destination's folder, so that a rename can put it there in one step. Until then
/// it has no name, so it leaves nothing behind even if the program is killed. On a file system
/// that cannot do that, it is a hidden file, which `remove_abandoned` finds. Errors name the
/// destination.
class AtomicFile {
public:
    AtomicFile(const std::filesystem::path& destination, Existing existing);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    /// Where another program may read or write it.
    const std::filesystem::path& path() const { return path_; }

    void write(std::span<const std::byte> bytes, std::int64_t offset = 0) const;
    void read(std::span<std::byte> bytes, std::int64_t offset) const;

    /// Any new part holds zeros.
    void resize(std::int64_t size) const;

    /// Does all that could fail for want of space, so that several can be published together.
    void seal();
    void publish();

private:
    std::filesystem::path destination_;
    Existing existing_;
    std::filesystem::path path_;
    std::filesystem::path hidden_;  ///< Its name in the folder, once it has one.
    std::function<void(const std::filesystem::path&)> give_name_;  ///< If it began with none.
    Descriptor file_;
    Descriptor in_use_;  ///< A lock, which keeps `remove_abandoned` off it.
    bool sealed_ = false;
};

/// Removes the hidden files that killed programs have left beside this path.
void remove_abandoned(const std::filesystem::path& beside);

/// Keeps every other nimstep from locking a folder, for as long as this or its program lives.
class FolderLock {
public:
    /// Waits for its turn. A folder that cannot be locked, or is not free within a few seconds, is
    /// used without: to save is better than to hang.
    explicit FolderLock(const std::filesystem::path& folder);

    /// None if another has it.
    static std::optional<FolderLock> attempt(const std::filesystem::path& folder);

private:
    explicit FolderLock(Descriptor folder) : folder_(std::move(folder)) {}

    Descriptor folder_;
};

/// Writes the whole file or changes nothing, even if the disk fills or the user interrupts.
/// A file that is replaced keeps its permissions, and a link to it stays a link.
void write_file(const std::filesystem::path& path, std::string_view bytes, Existing existing);

struct FileContent {
    std::filesystem::path path;
    std::string_view bytes;
};

/// The same for several that belong together: none is put in place until all have been written.
void write_files(const std::vector<FileContent>& files, Existing existing);

/// Adds to the end of a file that exists. Nothing is buffered, so whatever has been appended
/// outlives the program, however it ends.
class Journal {
public:
    /// Throws Failure, as `append` does.
    explicit Journal(std::filesystem::path path);

    void append(std::string_view text);

private:
    std::filesystem::path path_;
    Descriptor descriptor_;
};

/// Makes it and any missing parent, for the user's eyes alone. Throws Failure.
void make_private_folder(const std::filesystem::path& folder);

/// A new folder among the system's temporary files, which goes with all that is put in it.
class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// It differs once the file has been written again, and is empty if there is no file.
std::string stamp_of(const std::filesystem::path& path);

/// A name for a file that stands for those bytes: their SHA-256.
std::string digest_of(std::string_view bytes);

/// Throws BadInput unless it is a regular file.
void require_file(const std::filesystem::path& path);

/// The whole of a regular file. Throws BadInput if it cannot be read or is past the limit.
std::string read_file(const std::filesystem::path& path, std::size_t most_mebibytes);

}  // namespace nimstep::platform
