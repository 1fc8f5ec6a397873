#include "app/media/envelope.hpp"

#include <algorithm>
#include <cmath>

namespace nimstep::media {
using namespace std::chrono_literals;
namespace {

constexpr float full_scale = 32768;

// In decibels from full scale.
constexpr double silence = -60;
constexpr double faintest_voice = -55;

/// In both channels this measures about -16 LUFS, the usual level of speech on the web.
constexpr double voice_level = -18;

/// So much can be rounded off a rare peak without being heard.
constexpr double highest_peak = 3;
constexpr double most_gain = 36;

constexpr Time longest_gap_in_speech = 250ms;
constexpr Time longest_click = 70ms;
constexpr Time margin_before = 40ms;
constexpr Time margin_after = 80ms;

float power_of(double decibels) { return factor_of(2 * decibels); }

}  // namespace

float factor_of(double decibels) { return static_cast<float>(std::pow(10, decibels / 20)); }

float softly_limited(float sample) {
    constexpr float knee = 0.6F * full_scale;
    constexpr float room = 0.28F * full_scale;
    const float over = std::abs(sample) - knee;
    return over <= 0 ? sample : std::copysign(knee + room * std::tanh(over / room), sample);
}

void Envelope::add(std::span<const Sample> samples) {
    const std::int64_t in_block = in_frames(block_length).count() * channels_;
    const float share = 1 / static_cast<float>(in_block);
    while (!samples.empty()) {
        const std::int64_t filled = samples_ % in_block;
        if (filled == 0) blocks_.emplace_back();
        const auto count = std::min(samples.size(), static_cast<std::size_t>(in_block - filled));
        Block& block = blocks_.back();
        for (const Sample sample : samples.first(count)) {
            const float value = std::abs(static_cast<float>(sample)) / full_scale;
            block = {block.power + value * value * share, std::max(block.peak, value)};
        }
        samples_ += static_cast<std::int64_t>(count);
        samples = samples.subspan(count);
    }
}

float Envelope::peak(Stretch when) const {
    const std::int64_t last =
        std::min<std::int64_t>(when.end / block_length, std::ssize(blocks_) - 1);
    float highest = 0;
    for (std::int64_t i = std::max<std::int64_t>(when.start / block_length, 0); i <= last; ++i)
        highest = std::max(highest, blocks_[i].peak);
    return highest;
}

bool Envelope::is_silent() const { return peak({{}, length()}) < factor_of(silence); }

/// Well over the quietest tenth, which is taken for its noise, and well under the loudest.
float Envelope::threshold() const {
    if (blocks_.empty()) return 0;
    std::vector<float> powers(blocks_.size());
    std::ranges::transform(blocks_, powers.begin(), &Block::power);
    const float top = std::ranges::max(powers);
    const auto noise = powers.begin() + std::ssize(powers) / 10;
    std::ranges::nth_element(powers, noise);
    return std::max(std::clamp(*noise * power_of(10), top * power_of(-40), top * power_of(-15)),
                    power_of(faintest_voice));
}

std::vector<Stretch> Envelope::voiced() const {
    const float least = threshold();
    std::vector<Stretch> found;
    Time now{};
    for (const Block& block : blocks_) {
        now += block_length;
        if (block.power < least) continue;
        if (found.empty() || now - found.back().end > longest_gap_in_speech)
            found.push_back({now - block_length});
        found.back().end = now;
    }
    std::erase_if(found, [](const Stretch& each) { return each.length() <= longest_click; });
    for (Stretch& each : found)
        each = {std::max(each.start - margin_before, Time{}),
                std::min(each.end + margin_after, length())};
    return found;
}

double Envelope::evening_gain() const {
    double power = 0;
    double count = 0;
    float highest = 0;
    for (const Stretch each : voiced()) {
        highest = std::max(highest, peak(each));
        for (auto i = each.start / block_length; i < each.end / block_length; ++i, ++count)
            power += blocks_[i].power;
    }
    if (count == 0) return 0;
    return std::min({voice_level - 10 * std::log10(power / count),
                     highest_peak - 20 * std::log10(double{highest}), most_gain});
}

}  // namespace nimstep::media
