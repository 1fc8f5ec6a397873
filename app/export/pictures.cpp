#include <png.h>

#include <span>
#include <utility>

#include "app/export/job.hpp"
#include "app/export/offscreen_renderer.hpp"
#include "core/playback/picture.hpp"
#include "core/render/svg.hpp"
#include "core/timeline/deck_steps.hpp"
#include "core/timeline/timeline_player.hpp"

namespace nimstep::exporting {
using namespace text;
using namespace timeline;
using namespace trace;
namespace {

std::vector<std::uint8_t> without_alpha(std::span<const std::uint8_t> rgba) {
    std::vector<std::uint8_t> rgb(rgba.size() / 4 * 3);
    auto out = rgb.begin();
    for (std::size_t i = 0; i < rgba.size(); i += 4) {
        *out++ = rgba[i];
        *out++ = rgba[i + 1];
        *out++ = rgba[i + 2];
    }
    return rgb;
}

/// The bytes of a PNG file: 8-bit RGB, with opacity only if it is needed.
std::string encode_png(const Image& image, bool transparent) {
    png_image header{.version = PNG_IMAGE_VERSION,
                     .width = static_cast<png_uint_32>(image.size.width),
                     .height = static_cast<png_uint_32>(image.size.height),
                     .format = transparent ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB,
                     // Flat colour compresses well without filters.
                     .flags = PNG_IMAGE_FLAG_FAST};
    const std::vector<std::uint8_t> rgb = transparent ? image.pixels : without_alpha(image.pixels);
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(header);
    std::string file(length, '\0');
    if (!png_image_write_to_memory(&header, file.data(), &length, 0, rgb.data(), 0, nullptr))
        throw Failure("libpng could not encode the picture: {}", header.message);
    file.resize(length);
    file.shrink_to_fit();
    return file;
}

/// A path whose file name may hold one place for a number: `%d`, or `%03d` for three digits.
/// Any other percent sign is part of the name.
class FilePattern {
public:
    /// Throws BadInput if there are two places.
    explicit FilePattern(const std::filesystem::path& path);

    bool numbered() const { return digits_.has_value(); }
    std::filesystem::path path(std::size_t number) const;

private:
    std::string before_;
    std::optional<int> digits_;
    std::string after_;
};

/// The digits asked for by the place at the start of `text`, if there is one.
std::optional<int> place_at(std::string_view text) {
    if (text.starts_with("%d")) return 1;
    const bool padded = text.size() >= 4 && text.starts_with("%0") && text[2] >= '1' &&
                        text[2] <= '9' && text[3] == 'd';
    return padded ? std::optional(text[2] - '0') : std::nullopt;
}

FilePattern::FilePattern(const std::filesystem::path& path) : before_(path.string()) {
    const std::string whole = path.string();
    const std::string_view text = whole;
    for (auto at = text.size() - path.filename().string().size(); at < text.size(); ++at) {
        const auto digits = place_at(text.substr(at));
        if (!digits) continue;
        if (numbered())
            throw BadInput("{} has two places for the step's number; keep one", in_quotes(text));
        before_ = text.substr(0, at);
        digits_ = digits;
        after_ = text.substr(text.find('d', at) + 1);
    }
}

std::filesystem::path FilePattern::path(std::size_t number) const {
    return digits_ ? fmt::format("{}{:0{}}{}", before_, number, *digits_, after_) : before_;
}

/// More pictures than this is surely a slip, and could fill the disk.
constexpr std::size_t most_pictures = 2000;

using Sink = std::function<void(std::size_t index, const scene::Scene&, const playback::State&)>;

scene::Scene picture_at(float at, const playback::State& state, const Fonts& fonts) {
    return flattened(at < 1 ? sample(motion_into(state, fonts), at)
                            : shown_in(state).picture(fonts));
}

void show_steps(const ExportJob& job, StepRange steps, const Fonts& fonts, const Sink& sink) {
    watch_steps(job.document.deck, steps, [&](std::size_t index, const playback::State& state) {
        sink(index, picture_at(job.at, state, fonts), state);
    });
}

void show_recording(const ExportJob& job, StepRange steps, const Fonts& fonts, const Sink& sink) {
    const Timeline play = lay_out_in_time(job.document);
    const std::vector<Time> times = stops(play.action);
    TimelinePlayer timeline_player(play, fonts);
    scene::Scene scene;
    for (std::size_t index = steps.first; index <= steps.last; ++index) {
        if (auto changed = timeline_player.frame(times.at(index))) scene = std::move(*changed);
        const playback::State& state = timeline_player.state();
        sink(index, job.at < 1 ? picture_at(job.at, state, fonts) : scene, state);
    }
}

std::string described_svg(const scene::Scene& scene, Size size, const Fonts& fonts,
                          const playback::State& state) {
    const Step step = state.step();
    const auto* const card = step.panel<CardPanel>();
    return render::svg_file(
        scene, size, fonts, card ? plain_text(card->heading) : state.trace().title(),
        state.view().hides(scene::StagePart::narration) ? "" : plain_text(step.narration));
}

}  // namespace

StepRange steps_to_draw(const ExportJob& job) {
    const FilePattern files(job.output);
    const std::size_t last = step_count(job.document) - 1;
    const StepRange steps = job.steps.value_or(StepRange{files.numbered() ? 0 : last, last});
    if (steps.size() > 1 && !files.numbered()) {
        throw BadInput("{} steps need a file each; put %03d in the name, as in step-%03d{}",
                       steps.size(), job.output.extension().string());
    }
    if (steps.size() > most_pictures) {
        throw BadInput(
            "that would be {} pictures, and the limit is {}; choose some, as in --steps 1..20",
            steps.size(), most_pictures);
    }
    return steps;
}

std::optional<std::filesystem::path> write_pictures(const ExportJob& job, PictureFormat format,
                                                    Size size, const Fonts& fonts,
                                                    const Progress& progress) {
    const deck::Deck& deck = job.document.deck;
    const FilePattern files(job.output);
    const StepRange steps = job.steps.value();
    const std::size_t first_number =
        1 + (is_one_lesson(job.document) ? deck.slides[0].runs().front().first : 0);
    for (std::size_t index = steps.first; index <= steps.last; ++index)
        platform::check_output(files.path(first_number + index), job.existing);

    std::optional<OffscreenRenderer> offscreen;
    if (format == PictureFormat::png)
        offscreen.emplace(fonts, size, job.transparent ? Ground::none : Ground::solid);
    const Sink save = [&](std::size_t index, const scene::Scene& scene,
                          const playback::State& state) {
        progress.report(static_cast<double>(index - steps.first) /
                        static_cast<double>(steps.size()));
        platform::write_file(files.path(first_number + index),
                             offscreen
                                 ? encode_png(offscreen->render(scene), job.transparent)
                                 : described_svg({job.transparent ? scene::Color{} : scene.ground,
                                                  scene.items, scene.canvas},
                                                 size, fonts, state),
                             job.existing);
    };
    job.document.recording ? show_recording(job, steps, fonts, save)
                           : show_steps(job, steps, fonts, save);
    const std::filesystem::path next = files.path(first_number + steps.last + 1);
    std::error_code unknown;
    return files.numbered() && std::filesystem::exists(next, unknown) ? std::optional(next)
                                                                      : std::nullopt;
}

}  // namespace nimstep::exporting
