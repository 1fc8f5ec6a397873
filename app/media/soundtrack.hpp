#pragma once

#include <vector>

#include "app/media/sound_store.hpp"

namespace nimstep::media {

/// A timeline's clips and music, mixed as they are asked for. The window and a video both take
/// their sound from here. Any thread may read it.
class Soundtrack {
public:
    static constexpr int channels = 2;

    Soundtrack(const timeline::Timeline& timeline, SoundStore& store, const StopCheck& stop);

    /// Fills the span with the channels by turns, from that time on.
    void read(std::span<Sample> samples, Frames from) const;

private:
    struct Placed {
        SharedSound sound;
        Frames start{};
        Frames length{};
        Frames from{};  ///< Of the sound, which starts again if it ends.
        float factor = 1;
        Frames fade_in{};
        Frames fade_out{};

        float factor_at(Frames since_start) const;
        void add_to(std::span<float> mix, Frames mix_start) const;
    };

    std::vector<Placed> placed_;
};

}  // namespace nimstep::media
