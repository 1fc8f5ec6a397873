#include "app/media/speech_program.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <map>

#include "app/media/decode.hpp"
#include "app/platform/desktop.hpp"
#include "app/platform/environment.hpp"
#include "app/platform/files.hpp"
#include "core/base/error.hpp"
#include "core/base/wording.hpp"

namespace nimstep::media {
using namespace std::chrono_literals;
namespace {

namespace fs = std::filesystem;

constexpr std::string_view out_place = "{out}";
constexpr std::string_view usual_program = "espeak-ng";

constexpr Time least_patience = 30s;
constexpr Time patience_for_letter = 50ms;
constexpr Time longest_sentence = 5min;
constexpr std::size_t most_sentence_mebibytes = 32;
constexpr std::uintmax_t most_cached_bytes = std::uintmax_t{256} << 20U;

std::optional<fs::path> speech_folder() {
    const auto cache = platform::cache_folder();
    return cache ? std::optional(*cache / "speech") : std::nullopt;
}

/// Empty if it is not there.
std::vector<Sample> read_cached(const fs::path& file) {
    try {
        const std::string bytes = platform::read_file(file, most_sentence_mebibytes);
        std::vector<Sample> samples(bytes.size() / sizeof(Sample));
        if (!samples.empty())
            std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(Sample));
        std::error_code read_only;
        fs::last_write_time(file, fs::file_time_type::clock::now(), read_only);
        return samples;
    } catch (const BadInput&) {
        return {};
    }
}

/// False if it could not be kept, which only costs time.
bool keep_in_cache(const fs::path& file, std::span<const Sample> samples) {
    try {
        platform::make_private_folder(file.parent_path());
        platform::write_file(file,
                             {reinterpret_cast<const char*>(samples.data()), samples.size_bytes()},
                             platform::Existing::replace);
        return true;
    } catch (const std::runtime_error&) {
        return false;
    }
}

platform::Subprocess start(const std::vector<std::string>& command, StopCheck stop) {
    try {
        return {command, std::move(stop)};
    } catch (const std::system_error& error) {
        if (command.front() == usual_program &&
            error.code() == std::errc::no_such_file_or_directory) {
            throw Failure(
                "the computer's voice needs the espeak-ng program, which is not on the PATH; "
                "{}, or name another with --speak-with",
                platform::how_to_install(usual_program));
        }
        throw Failure("cannot start the speech program {}: {}", in_quotes(command.front()),
                      error.code().message());
    }
}

}  // namespace

// About 150 words a minute, as the captions have it.
SpeechProgram::SpeechProgram()
    : SpeechProgram(fmt::format("{} -s 165 -b 1 --stdin -w {}", usual_program, out_place)) {}

SpeechProgram::SpeechProgram(const std::string& command)
    : command_(platform::split_command(command)) {
    if (std::ranges::none_of(command_, [](const std::string& word) {
            return word.find(out_place) != std::string::npos;
        })) {
        throw BadInput("{} does not say where its WAV goes; put {} there, as in 'espeak-ng -w {}'",
                       in_quotes(command), out_place, out_place);
    }
}

std::optional<fs::path> SpeechProgram::cache_file(const std::string& sentence) const {
    // The number is for a change in how the samples are made.
    const std::string key = fmt::format("1 {} {}", command_, sentence);
    const auto folder = speech_folder();
    return folder ? std::optional(*folder / (platform::digest_of(key) + ".pcm")) : std::nullopt;
}

void SpeechProgram::run(const std::string& sentence, const fs::path& out,
                        const StopCheck& stop) const {
    std::vector<std::string> command = command_;
    for (std::string& word : command) {
        for (auto at = word.find(out_place); at != std::string::npos;
             at = word.find(out_place, at + out.string().size()))
            word.replace(at, out_place.size(), out.string());
    }
    const Time patience = least_patience + patience_for_letter * std::ssize(sentence);
    const auto deadline = std::chrono::steady_clock::now() + patience;
    platform::Subprocess program =
        start(command, [&] { return stop() || std::chrono::steady_clock::now() > deadline; });
    std::optional<std::string> ending;
    try {
        const std::string line = sentence + '\n';
        program.write(std::as_bytes(std::span(line)));
        program.end_input();
        for (std::array<std::byte, 4096> unwanted{}; program.read(unwanted) > 0;) {
        }
        ending = program.wait();
    } catch (const Cancelled&) {
        if (stop()) throw;
        throw Failure("the speech program {} had not finished {} after {}, and was stopped",
                      in_quotes(command.front()), in_quotes(sentence),
                      spelled(std::chrono::floor<std::chrono::seconds>(patience)));
    }
    if (!ending) return;
    const std::string complaints = program.complaints();
    throw Failure("the speech program {} ended with {} on {}{}{}", in_quotes(command.front()),
                  *ending, in_quotes(sentence), complaints.empty() ? "" : ": ",
                  complaints.substr(0, complaints.find('\n')));
}

std::vector<Sample> SpeechProgram::speak_anew(const std::string& sentence,
                                              const StopCheck& stop) const {
    const platform::TemporaryFolder folder;
    const fs::path out = folder.path() / "speech.wav";
    run(sentence, out, stop);
    const auto fault = [&](std::string_view what) {
        return Failure("the speech program {} {} for {}", in_quotes(command_.front()), what,
                       in_quotes(sentence));
    };
    if (!fs::exists(out)) throw fault("wrote nothing to {out}");
    std::vector<Sample> samples;
    try {
        decode(out, 1, longest_sentence, stop, [&](std::span<const Sample> piece) {
            samples.insert(samples.end(), piece.begin(), piece.end());
        });
    } catch (const BadInput&) {
        throw fault("wrote something that is no sound");
    }
    Envelope envelope;
    envelope.add(samples);
    if (envelope.length() > longest_sentence - 1s) throw fault("gave 5 minutes or more");
    const std::vector<Stretch> voiced = envelope.voiced();
    if (voiced.empty()) throw fault("gave only silence");

    samples.resize(static_cast<std::size_t>(in_frames(voiced.back().end).count()));
    samples.erase(samples.begin(), samples.begin() + in_frames(voiced.front().start).count());
    const float factor = factor_of(envelope.evening_gain());
    for (Sample& sample : samples)
        sample = static_cast<Sample>(softly_limited(static_cast<float>(sample) * factor));
    return samples;
}

std::vector<Sample> SpeechProgram::speak(const std::string& sentence, const StopCheck& stop) const {
    const std::optional<fs::path> file = cache_file(sentence);
    std::vector<Sample> samples = file ? read_cached(*file) : std::vector<Sample>();
    if (!samples.empty()) return samples;
    samples = speak_anew(sentence, stop);
    if (file) keep_in_cache(*file, samples);
    return samples;
}

void prune_speech_cache() {
    const auto folder = speech_folder();
    if (!folder) return;
    std::error_code gone;
    std::multimap<fs::file_time_type, fs::path, std::greater<>> newest_first;
    for (const fs::directory_entry& entry : fs::directory_iterator(*folder, gone)) {
        if (entry.path().extension() == ".pcm")
            newest_first.emplace(entry.last_write_time(gone), entry.path());
    }
    std::uintmax_t kept = 0;
    for (const auto& [time, path] : newest_first) {
        const std::uintmax_t size = fs::file_size(path, gone);
        kept += gone ? 0 : size;
        if (kept > most_cached_bytes) fs::remove(path, gone);
    }
}

}  // namespace nimstep::media
