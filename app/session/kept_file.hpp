#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nimstep::session {

/// A file in one of the user's folders. Trouble with it never stops the program: it becomes a
/// message, and the file is left alone from then on if it cannot be kept safely.
class KeptFile {
public:
    using Reader = std::function<void(std::string_view text, const std::string& file_name)>;

    KeptFile(const std::optional<std::filesystem::path>& folder, std::string_view name);

    /// Calls the reader if there is a file. One that it refuses is set aside under another name.
    void read(const Reader& reader);

    /// Call `read` first, so that a file from a newer version is not lost.
    void write(std::string_view text);

    /// Each is told once.
    std::vector<std::string> take_messages();

private:
    void set_aside(std::string_view why);

    std::filesystem::path path_;  ///< Empty without a home.
    bool writable_ = true;
    std::vector<std::string> messages_;
};

}  // namespace nimstep::session
