#include "app/media/ffmpeg.hpp"

#include <system_error>

#include "app/platform/desktop.hpp"
#include "core/base/error.hpp"
#include "core/base/wording.hpp"

namespace nimstep::media {

Arguments& Arguments::add(std::string_view options) {
    for (const std::string_view word : split(options, ' ')) words_.emplace_back(word);
    return *this;
}

Arguments& Arguments::add(const Arguments& more) {
    words_.insert(words_.end(), more.words_.begin(), more.words_.end());
    return *this;
}

Arguments& Arguments::file(const std::filesystem::path& path) {
    words_.push_back("file:" + path.string());
    return *this;
}

platform::Subprocess start_ffmpeg(const Arguments& arguments, const StopCheck& stop,
                                  FreedFrames freed) {
    std::vector<std::string> command{"ffmpeg", "-nostdin", "-loglevel", "error"};
    command.insert(command.end(), arguments.words().begin(), arguments.words().end());
    std::vector<std::string> variables;
    // glibc unmaps a block of over so many bytes as soon as it is freed.
    if (freed == FreedFrames::given_back) variables.emplace_back("MALLOC_MMAP_THRESHOLD_=1000000");
    try {
        return {command, stop, variables};
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::no_such_file_or_directory)
            throw Failure("cannot start ffmpeg: {}", error.code().message());
        throw Failure("video and sound need the ffmpeg program, which is not on the PATH; {}",
                      platform::how_to_install("ffmpeg"));
    }
}

std::optional<std::string> failure_of(platform::Subprocess& ffmpeg) {
    const auto ending = ffmpeg.wait();
    if (!ending) return std::nullopt;
    // The first complaint is the cause, and the rest follow from it.
    const std::string complaints = ffmpeg.complaints();
    const std::string cause = complaints.substr(0, complaints.find('\n'));
    return fmt::format("ffmpeg ended with {}{}{}", *ending, cause.empty() ? "" : ": ", cause);
}

InstalledEncoders::InstalledEncoders(const StopCheck& stop) : list_(std::size_t{1} << 18U, '\0') {
    platform::Subprocess ffmpeg = start_ffmpeg(Arguments().add("-encoders"), stop);
    list_.resize(ffmpeg.read(std::as_writable_bytes(std::span(list_))));
}

bool InstalledEncoders::lack(std::string_view encoder) const {
    return !list_.empty() && list_.find(fmt::format(" {} ", encoder)) == std::string::npos;
}

}  // namespace nimstep::media
