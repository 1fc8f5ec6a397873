#pragma once

// What files.cpp needs of each system. A function that fails throws std::system_error.

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>

#include "app/platform/descriptor.hpp"

namespace nimstep::platform::system {

/// To read and write. It must not be there yet.
Descriptor create_file(const std::filesystem::path& path);
Descriptor open_to_append(const std::filesystem::path& path);

/// A file that no folder lists, and a path by which another program can still reach it.
struct UnnamedFile {
    Descriptor file;
    std::filesystem::path path;
    std::function<void(const std::filesystem::path&)> give_name;
};

/// None where the system, or the folder's file system, has no such thing.
std::optional<UnnamedFile> create_unnamed_file(const std::filesystem::path& folder);

// Each says how many bytes it moved.
std::size_t write_at(const Descriptor& file, std::span<const std::byte> bytes, std::int64_t offset);
std::size_t read_at(const Descriptor& file, std::span<std::byte> bytes, std::int64_t offset);
std::size_t append(const Descriptor& file, std::span<const std::byte> bytes);

void resize(const Descriptor& file, std::int64_t size);
void flush_to_disk(const Descriptor& file);

// Each gives a file the other name in one step. The old one may stay too.
/// False if that name is taken.
bool move_unless_taken(const std::filesystem::path& from, const std::filesystem::path& to);
void move_over(const std::filesystem::path& from, const std::filesystem::path& to);

/// On a file or a folder, against every other nimstep. It ends with its descriptor.
struct Lock {
    enum class Outcome { held, busy, impossible };

    Outcome outcome = Outcome::impossible;
    Descriptor descriptor;
};

/// It neither waits nor throws.
Lock try_lock(const std::filesystem::path& path);

/// For the user's eyes alone. False if it was there already.
bool make_folder(const std::filesystem::path& folder);

/// In the system's finest unit. None if there is no such file.
std::optional<std::int64_t> time_of_last_write(const std::filesystem::path& path);

}  // namespace nimstep::platform::system
