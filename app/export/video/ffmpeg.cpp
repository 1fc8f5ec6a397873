#include "app/export/video/ffmpeg.hpp"

#include <span>
#include <system_error>

#include "core/base/error.hpp"
#include "core/base/wording.hpp"

namespace nimstep::exporting {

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

platform::Subprocess start_ffmpeg(const Arguments& arguments, const StopCheck& stop) {
    std::vector<std::string> command{"ffmpeg", "-nostdin", "-loglevel", "error"};
    command.insert(command.end(), arguments.words().begin(), arguments.words().end());
    try {
        return {command, stop};
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::no_such_file_or_directory) {
            throw Failure("cannot start ffmpeg: {}", error.code().message());
        }
        throw Failure(
            "video and sound need the ffmpeg program, which is not on the PATH; install it, as "
            "with \"sudo apt install ffmpeg\"");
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

std::optional<std::string> missing_encoder(const Arguments& arguments, const StopCheck& stop) {
    platform::Subprocess ffmpeg = start_ffmpeg(Arguments().add("-encoders"), stop);
    std::string list(1 << 18, '\0');
    list.resize(ffmpeg.read(std::as_writable_bytes(std::span(list))));
    if (list.empty()) return std::nullopt;

    const std::vector<std::string>& words = arguments.words();
    for (std::size_t i = 1; i < words.size(); ++i) {
        const bool is_codec = words[i - 1] == "-c:v" || words[i - 1] == "-c:a";
        if (is_codec && list.find(' ' + words[i] + ' ') == std::string::npos) return words[i];
    }
    return std::nullopt;
}

}  // namespace nimstep::exporting
