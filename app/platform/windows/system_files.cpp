#include "app/platform/system_files.hpp"

#include "app/platform/windows/win32.hpp"
// These need Windows' own header before them.
#include <bcrypt.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <system_error>

#include "app/platform/files.hpp"

namespace nimstep::platform {

namespace fs = std::filesystem;

std::string digest_of(std::string_view bytes) {
    std::array<unsigned char, 32> digest{};
    BCRYPT_ALG_HANDLE algorithm = nullptr;
    BCryptOpenAlgorithmProvider(&algorithm, BCRYPT_SHA256_ALGORITHM, nullptr, 0);
    std::string copy(bytes);
    const NTSTATUS status =
        BCryptHash(algorithm, nullptr, 0, reinterpret_cast<PUCHAR>(copy.data()),
                   static_cast<ULONG>(copy.size()), digest.data(), ULONG{digest.size()});
    BCryptCloseAlgorithmProvider(algorithm, 0);
    check_com(status);
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

namespace system {
namespace {

/// As on other systems, it may be written, renamed or removed while it is open.
Descriptor open_shared(const fs::path& path, DWORD access, DWORD creation) {
    return owned(CreateFileW(path.c_str(), access,
                             FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                             creation, FILE_ATTRIBUTE_NORMAL, nullptr));
}

OVERLAPPED place_at(std::int64_t offset) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32);
    return place;
}

DWORD size_for_one_call(std::size_t size) {
    return static_cast<DWORD>(std::min(size, std::size_t{1} << 30U));
}

/// A virus scanner or an indexer holds a new file for a moment, and nothing can replace it then.
bool move_patiently(const fs::path& from, const fs::path& to, DWORD flags) {
    constexpr int most_tries = 20;
    for (int tries = 1;; ++tries) {
        if (MoveFileExW(from.c_str(), to.c_str(), flags | MOVEFILE_WRITE_THROUGH)) return true;
        const DWORD error = GetLastError();
        if ((error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION) ||
            tries == most_tries)
            return false;
        Sleep(25);
    }
}

}  // namespace

Descriptor create_file(const fs::path& path) {
    return open_shared(path, GENERIC_READ | GENERIC_WRITE, CREATE_NEW);
}

Descriptor open_to_append(const fs::path& path) {
    return open_shared(path, FILE_APPEND_DATA, OPEN_EXISTING);
}

std::size_t write_at(const Descriptor& file, std::span<const std::byte> bytes,
                     std::int64_t offset) {
    OVERLAPPED place = place_at(offset);
    DWORD count = 0;
    check(
        WriteFile(handle_of(file), bytes.data(), size_for_one_call(bytes.size()), &count, &place));
    return count;
}

std::size_t read_at(const Descriptor& file, std::span<std::byte> bytes, std::int64_t offset) {
    OVERLAPPED place = place_at(offset);
    DWORD count = 0;
    check(
        ReadFile(handle_of(file), bytes.data(), size_for_one_call(bytes.size()), &count, &place) ||
        GetLastError() == ERROR_HANDLE_EOF);
    return count;
}

std::size_t append(const Descriptor& file, std::span<const std::byte> bytes) {
    DWORD count = 0;
    check(
        WriteFile(handle_of(file), bytes.data(), size_for_one_call(bytes.size()), &count, nullptr));
    return count;
}

void resize(const Descriptor& file, std::int64_t size) {
    FILE_END_OF_FILE_INFO end{};
    end.EndOfFile.QuadPart = size;
    check(SetFileInformationByHandle(handle_of(file), FileEndOfFileInfo, &end, sizeof end));
}

void flush_to_disk(const Descriptor& file) { check(FlushFileBuffers(handle_of(file))); }

bool move_unless_taken(const fs::path& from, const fs::path& to) {
    const bool moved = move_patiently(from, to, 0);
    check(moved || GetLastError() == ERROR_ALREADY_EXISTS || GetLastError() == ERROR_FILE_EXISTS);
    return moved;
}

void move_over(const fs::path& from, const fs::path& to) {
    check(move_patiently(from, to, MOVEFILE_REPLACE_EXISTING));
}

/// Windows cannot lock a folder. So the lock is an event with the path in its name, which is there
/// only while some program has it open.
Lock try_lock(const fs::path& path) {
    std::error_code unknown;
    std::wstring whole = fs::absolute(path, unknown).lexically_normal().wstring();
    CharLowerW(whole.data());
    const std::wstring name = wide("Local\\nimstep-" + digest_of(narrow(whole)));
    HANDLE const event = CreateEventW(nullptr, TRUE, FALSE, name.c_str());
    if (!event) return {};
    const bool is_taken = GetLastError() == ERROR_ALREADY_EXISTS;
    Descriptor descriptor = owned(event);
    return is_taken ? Lock{Lock::Outcome::busy} : Lock{Lock::Outcome::held, std::move(descriptor)};
}

/// In a user's profile, it inherits that privacy.
bool make_folder(const fs::path& folder) {
    const bool made = CreateDirectoryW(folder.c_str(), nullptr);
    check(made || GetLastError() == ERROR_ALREADY_EXISTS);
    return made;
}

/// The standard library's time is in whole seconds here, and would miss a second edit.
std::optional<std::int64_t> time_of_last_write(const fs::path& path) {
    WIN32_FILE_ATTRIBUTE_DATA file{};
    if (!GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &file)) return std::nullopt;
    return std::int64_t{file.ftLastWriteTime.dwHighDateTime} << 32 |
           file.ftLastWriteTime.dwLowDateTime;
}

}  // namespace system
}  // namespace nimstep::platform
