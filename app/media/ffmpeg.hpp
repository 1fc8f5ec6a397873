#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/platform/subprocess.hpp"
#include "core/base/progress.hpp"

namespace nimstep::media {

/// The words of a command for ffmpeg. Only what versions 4.4 to 9 all understand is used, but for
/// a draft, which needs 5.1.
class Arguments {
public:
    /// Adds words that have one space between them. It is never for a user's text.
    Arguments& add(std::string_view options);
    Arguments& add(const Arguments& more);

    /// Adds a file in such a way that no name is taken for an option or an address.
    Arguments& file(const std::filesystem::path& path);

    const std::vector<std::string>& words() const { return words_; }

private:
    std::vector<std::string> words_;
};

/// Giving each frame's memory back saves 20 to 50 MB at 1080p, and costs a millisecond a frame.
enum class FreedFrames { kept, given_back };

/// Throws Failure if it is not installed.
platform::Subprocess start_ffmpeg(const Arguments& arguments, const StopCheck& stop,
                                  FreedFrames freed = FreedFrames::kept);

/// Waits for it to end. If it failed, says how, in its own words too.
std::optional<std::string> failure_of(platform::Subprocess& ffmpeg);

/// What the installed ffmpeg can encode.
class InstalledEncoders {
public:
    explicit InstalledEncoders(const StopCheck& stop);

    /// False if it would not list them.
    bool lack(std::string_view encoder) const;

private:
    std::string list_;
};

}  // namespace nimstep::media
