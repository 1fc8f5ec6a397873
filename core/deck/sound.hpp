#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/base/time.hpp"

// What a deck says of its sound. Files are named from its folder, and are never changed.
namespace nimstep::deck {

struct VoiceClip {
    std::string file;             ///< Empty for no clip.
    std::optional<Stretch> part;  ///< Of the file, if not all of it.
    double gain = 0;              ///< In decibels.
    std::size_t steps = 1;        ///< That it runs over, from its own.

    /// The moments of the file at which the later of those begin. With none, the steps share its
    /// length by their words.
    std::vector<Time> turns;

    bool empty() const { return file.empty(); }
    bool is_whole_file() const { return *this == VoiceClip{file}; }
    bool operator==(const VoiceClip&) const = default;
};

inline constexpr std::size_t most_steps_in_clip = 1000;

/// It lies under the whole video, and starts again if it ends too soon.
struct Music {
    static constexpr double usual_level = -18;

    std::string file;            ///< Empty for none.
    double level = usual_level;  ///< In decibels from a voice's, however loud the file is.

    bool operator==(const Music&) const = default;
};

}  // namespace nimstep::deck
