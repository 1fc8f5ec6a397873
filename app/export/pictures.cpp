#include "app/export/pictures.hpp"

#include <functional>
#include <optional>
#include <utility>

#include "app/export/file_pattern.hpp"
#include "app/export/png.hpp"
#include "app/export/still.hpp"
#include "core/playback/picture.hpp"
#include "core/render/svg.hpp"
#include "core/timeline/deck_steps.hpp"
#include "core/timeline/timeline_player.hpp"

namespace nimstep::exporting {

using namespace text;
using namespace timeline;
using namespace trace;

namespace {

/// More pictures than this is surely a slip, and could fill the disk.
constexpr std::size_t most_pictures = 2000;

using Sink = std::function<void(std::size_t index, const scene::Scene&, const playback::State&)>;

StepRange steps_to_draw(const ExportJob& job, const FilePattern& files) {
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

void show_steps(const deck::Deck& deck, StepRange steps, const Fonts& fonts, const Sink& sink) {
    watch_steps(deck, steps, [&](std::size_t index, const playback::State& state) {
        sink(index, picture(state, std::nullopt, fonts), state);
    });
}

void show_recording(const playback::Document& document, StepRange steps, const Fonts& fonts,
                    const Sink& sink) {
    // A picture has no sound, so no clip needs measuring.
    const Timeline play = lay_out_in_time(document, [](const auto&) { return Time{}; });
    const std::vector<Time> times = stops(play.action);
    TimelinePlayer timeline_player(play, fonts);
    scene::Scene scene;
    for (std::size_t index = steps.first; index <= steps.last; ++index) {
        if (auto changed = timeline_player.frame(times.at(index))) scene = std::move(*changed);
        sink(index, scene, timeline_player.state());
    }
}

std::string described_svg(const scene::Scene& scene, Size size, const Outlines& outlines,
                          const playback::State& state) {
    const Step step = state.step();
    const auto* const card = step.panel<CardPanel>();
    return render::svg_file(scene, size, outlines, card ? card->heading : state.trace().title(),
                            state.view().hide_narration ? "" : plain_text(step.narration));
}

}  // namespace

void write_pictures(const ExportJob& job, PictureFormat format, Size size,
                    const Progress& progress) {
    const deck::Deck& deck = job.document.deck;
    const FilePattern files(job.output);
    const StepRange steps = steps_to_draw(job, files);
    const std::size_t first_number =
        1 + (is_one_lesson(job.document) ? deck.slides[0].steps.first : 0);
    for (std::size_t index = steps.first; index <= steps.last; ++index) {
        platform::check_output(files.path(first_number + index), job.existing);
    }

    Fonts fonts;
    fonts.use_fallback(deck.font_bytes);
    std::optional<OffscreenRenderer> offscreen;
    std::optional<Outlines> outlines;
    if (format == PictureFormat::png) {
        offscreen.emplace(fonts, size);
    } else {
        outlines.emplace(deck.font_bytes);
    }
    const Sink save = [&](std::size_t index, const scene::Scene& scene,
                          const playback::State& state) {
        progress.report(static_cast<double>(index - steps.first) /
                        static_cast<double>(steps.size()));
        platform::write_file(files.path(first_number + index),
                             offscreen ? encode_png(offscreen->render(scene))
                                       : described_svg(scene, size, *outlines, state),
                             job.existing);
    };
    job.document.recording ? show_recording(job.document, steps, fonts, save)
                           : show_steps(deck, steps, fonts, save);
}

}  // namespace nimstep::exporting
