#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/platform/subprocess.hpp"
#include "core/base/geometry.hpp"
#include "core/base/progress.hpp"

namespace nimstep::exporting {

/// The words of a command for ffmpeg. Only what versions 4.4 to 7 all understand is used.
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

/// Throws Failure if it is not installed.
platform::Subprocess start_ffmpeg(const Arguments& arguments, const StopCheck& stop);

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

/// The raw pictures that an encoder is fed.
struct FrameFormat {
    std::string_view fourcc;  ///< "I420" or "RGBA".
    Size size;
    int ticks_per_second = 0;
};

/// An ffmpeg whose first input is our frames. They travel as IVF, the simplest container with
/// timestamps, so a picture that stays is sent once.
class Encoder {
public:
    /// The arguments give any further inputs, and the output. Errors are told of `video`.
    Encoder(const FrameFormat& format, const Arguments& arguments, std::filesystem::path video,
            StopCheck stop);

    void send(std::span<const std::uint8_t> frame, std::int64_t tick);

    /// Returns once the output is complete.
    void finish();

private:
    void write(std::span<const std::uint8_t> bytes);
    [[noreturn]] void fail(std::string_view reason) const;

    Arguments arguments_;
    std::filesystem::path video_;
    StopCheck stop_;
    platform::Subprocess ffmpeg_;
};

}  // namespace nimstep::exporting
