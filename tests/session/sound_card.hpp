#pragma once

#include <cmath>
#include <numbers>

#include "app/media/wav_writer.hpp"
#include "core/base/error.hpp"
#include "tests/session/rig.hpp"

namespace nimstep::test {
using media::Frames, media::Sample;

inline Sample tone_at(Frames frame, double height) {
    return static_cast<Sample>(
        height * std::sin(2 * std::numbers::pi * 500 * static_cast<double>(frame.count()) /
                          platform::sample_rate));
}

inline void write_tone(const std::filesystem::path& path, Time length) {
    std::vector<Sample> samples;
    for (Frames frame{}; frame < length; ++frame) samples.push_back(tone_at(frame, 8000));
    media::WavWriter(path).append(samples);
}

/// Speakers and a microphone that work in blocks, as real ones do, by a clock of their own.
class SoundCard {
public:
    static constexpr Frames block{512};

    double speed = 1;  ///< Of its clock, against the window's.
    bool is_plugged_in = true;
    double voice = 0;            ///< The height of the tone that the microphone hears.
    std::vector<Stretch> heard;  ///< When the speakers sounded, by the window's clock.
    int loudest = 0;             ///< The highest sample that they were given.

    platform::AudioDevices devices() {
        return {[this](auto fill) { return open(fill_ = std::move(fill)); },
                [this](auto take) { return open(take_ = std::move(take)); }};
    }

    bool is_in_use() const { return fill_ || take_; }

    void run_until(Time now) {
        for (; is_in_use() && is_plugged_in && time_of(done_ + block) <= now; done_ += block) {
            if (fill_) play();
            std::vector<Sample> samples;
            for (Frames frame = done_; take_ && frame < done_ + block; ++frame)
                samples.push_back(tone_at(frame, voice));
            if (take_) take_(samples);
        }
        now_ = now;
    }

private:
    struct Stream final : platform::AudioStream {
        explicit Stream(SoundCard& owner) : card(owner) {}
        ~Stream() override {
            card.fill_ = nullptr;
            card.take_ = nullptr;
        }
        bool is_alive() const override { return card.is_plugged_in; }
        Frames delay() const override { return card.fill_ ? block : Frames{}; }

        SoundCard& card;
    };

    std::unique_ptr<platform::AudioStream> open(auto& function) {
        if (!is_plugged_in) {
            function = nullptr;
            throw Failure("it is unplugged");
        }
        opened_ = now_;
        done_ = {};
        return std::make_unique<Stream>(*this);
    }

    Time time_of(Frames frames) const { return opened_ + std::chrono::round<Time>(frames / speed); }

    /// A block starts to sound when it is asked for.
    void play() {
        std::vector<Sample> samples(2 * block.count());
        fill_(samples);
        loudest = std::max<int>(loudest, std::ranges::max(samples));
        for (Frames frame{}; frame < block; ++frame) {
            if (std::abs(samples[2 * frame.count()]) < 500) continue;
            const Time when = time_of(done_ + block + frame);
            if (heard.empty() || when - heard.back().end > 20ms) heard.push_back({when});
            heard.back().end = when;
        }
    }

    std::function<void(std::span<Sample>)> fill_;
    std::function<void(std::span<const Sample>)> take_;
    Time now_{};
    Time opened_{};
    Frames done_{};
};

/// A session with that card, whose deck is in its home.
struct SoundRig {
    explicit SoundRig(std::string_view deck_text = "format = 2\n[[scene]]\nlesson = 'nim'\n") {
        write_tone(home.path / "beep.wav", 500ms);
        rig.perform({session::action::OpenDeckFile{home.write("talk.toml", deck_text)}});
    }

    /// A frame at a time.
    void pass(Time length, Time frame = 16ms) {
        for (const Time end = rig.session.now() + length; rig.session.now() < end;) {
            const Time stride = std::min(frame, end - rig.session.now());
            card.run_until(rig.session.now() + stride);
            rig.wait(stride);
        }
    }

    void speak(Time length, double height = 3000) {
        card.voice = height;
        pass(length);
        card.voice = 0;
    }

    const deck::Deck& deck() const { return *rig.state().deck()->deck; }

    ScratchFolder home;
    SoundCard card;
    Rig rig{home, {}, {}, card.devices()};
};

inline bool is_within(Time margin, Time a, Time b) { return std::chrono::abs(a - b) <= margin; }

}  // namespace nimstep::test
