#include "app/platform/audio.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "core/base/error.hpp"

namespace nimstep::platform {
namespace {

/// About 10 ms, which is less than a frame of video.
constexpr Uint16 frames_in_buffer = 512;

/// SDL counts those who use it.
struct SdlAudio {
    SdlAudio() {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "nimstep");
        if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) throw Failure("{}", SDL_GetError());
    }
    ~SdlAudio() { SDL_QuitSubSystem(SDL_INIT_AUDIO); }
    SdlAudio(const SdlAudio&) = delete;
    SdlAudio& operator=(const SdlAudio&) = delete;
};

std::vector<std::string> microphones() {
    std::vector<std::string> names;
    for (int i = 0, count = SDL_GetNumAudioDevices(1); i < count; ++i) {
        if (const char* const name = SDL_GetAudioDeviceName(i, 1)) names.emplace_back(name);
    }
    return names;
}

bool is_plugged_in(const std::string& microphone) {
    return std::ranges::count(microphones(), microphone) > 0;
}

/// A microphone is opened by its name. Otherwise, if it were unplugged, the sound server would go
/// on with some other source and say nothing. Empty if there are several and SDL does not say which
/// is the default, as where it is a layer over SDL 3.
std::string default_microphone() {
    if (const std::vector<std::string> all = microphones(); all.size() == 1) return all.front();
    char* given = nullptr;
    SDL_AudioSpec own{};
    SDL_GetDefaultAudioInfo(&given, &own, 1);
    const std::string name = given ? given : "";
    SDL_free(given);
    return is_plugged_in(name) ? name : "";
}

class SdlStream final : public AudioStream {
public:
    enum class Way { out, in };

    SdlStream(Way way, std::function<void(std::span<Sample>)> use)
        : way_(way), name_(way == Way::in ? default_microphone() : ""), use_(std::move(use)) {
        const bool listens = way == Way::in;
        const SDL_AudioSpec wanted{.freq = sample_rate,
                                   .format = AUDIO_S16SYS,
                                   .channels = static_cast<Uint8>(listens ? 1 : 2),
                                   .samples = frames_in_buffer,
                                   .callback = call,
                                   .userdata = this};
        device_ = SDL_OpenAudioDevice(name_.empty() ? nullptr : name_.c_str(), listens ? 1 : 0,
                                      &wanted, nullptr, 0);
        if (device_ == 0) throw Failure("{}", SDL_GetError());
        SDL_PauseAudioDevice(device_, 0);
    }
    ~SdlStream() override { SDL_CloseAudioDevice(device_); }

    bool is_alive() const override {
        return SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_PLAYING &&
               (name_.empty() || is_plugged_in(name_));
    }
    Frames delay() const override { return Frames(way_ == Way::out ? 2 * frames_in_buffer : 0); }

private:
    static void call(void* stream, Uint8* bytes, int size) {
        static_cast<SdlStream*>(stream)->use_(
            {reinterpret_cast<Sample*>(bytes), static_cast<std::size_t>(size) / sizeof(Sample)});
    }

    SdlAudio sdl_;
    Way way_;
    std::string name_;  ///< Empty for whichever is the default.
    std::function<void(std::span<Sample>)> use_;
    SDL_AudioDeviceID device_ = 0;
};

}  // namespace

AudioDevices system_audio() {
    return {
        [](auto fill) { return std::make_unique<SdlStream>(SdlStream::Way::out, std::move(fill)); },
        [](auto take) { return std::make_unique<SdlStream>(SdlStream::Way::in, std::move(take)); }};
}

}  // namespace nimstep::platform
