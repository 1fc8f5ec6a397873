#include "app/export/job.hpp"

#include <array>
#include <cmath>

#include "app/export/notes_files.hpp"
#include "app/export/pdf/pdf.hpp"
#include "app/export/video/video.hpp"
#include "app/platform/system_fonts.hpp"
#include "core/base/extension.hpp"
#include "core/render/captions.hpp"
#include "core/render/chapter_list.hpp"
#include "core/render/handout.hpp"
#include "core/scene/stage/arrangement.hpp"
#include "core/timeline/deck_steps.hpp"

namespace nimstep::exporting {
using namespace platform;
using namespace render;
using namespace timeline;
namespace {

using Remarks = std::vector<std::string>;

text::Fonts fonts_for(const ExportJob& job) {
    const deck::Deck& deck = job.document.deck;
    return text::Fonts(system_fonts(), deck.font_bytes(),
                       deck.settings.over(scene::View{}).theme.faces());
}

Size size_for(const ExportJob& job, Usual usual) {
    const deck::Deck& deck = job.document.deck;
    return deck.size.value_or(scene::size_of(deck.shape(), usual.shorter_side));
}

Remarks write_page(const ExportJob& job, const Progress& progress) {
    check_output(job.output, job.existing);
    write_file(job.output, page_html(handout(job.document, job.steps), fonts_for(job), progress),
               job.existing);
    return {};
}

Remarks write_slides(const ExportJob& job, const Progress& progress) {
    check_output(job.output, job.existing);
    const text::Fonts fonts = fonts_for(job);
    const Printout pages = printed_slides(handout(job.document, job.steps), fonts, {progress.stop});
    write_file(job.output, pdf_file(pages, fonts, progress), job.existing);
    return {};
}

Remarks write_notes(const ExportJob& job, const Progress& progress) {
    check_output(job.output, job.existing);
    const std::filesystem::path folder = pictures_folder(job.output);
    write_notes_files(notes(handout(job.document, job.steps), folder.filename().string(),
                            fonts_for(job), progress),
                      job.output, job.existing);
    return {};
}

/// A part of the work, which is that share of the whole.
Progress part_of(const Progress& whole, double from, double to) {
    return {whole.stop,
            [&whole, from, to](double done) { whole.report(std::lerp(from, to, done)); }};
}

Timeline timeline_of(const ExportJob& job, Media media) {
    platform::check_output(job.output, job.existing);
    media.read_recording = job.read_recording;
    return lay_out_in_time(job.steps ? excerpt(job.document, *job.steps) : job.document, media);
}

/// Where only the times are wanted. A recording's sounds have no say in those.
Timeline times_of(const ExportJob& job, const Progress& progress) {
    media::SoundStore sounds(job.output, job.speech);
    return timeline_of(job, job.document.recording ? Media() : sounds.media(progress));
}

template <PictureFormat Format>
Remarks export_pictures(const ExportJob& job, const Progress& progress) {
    const auto older =
        write_pictures(job, Format, size_for(job, usual_video), fonts_for(job), progress);
    if (!older) return {};
    return {fmt::format("{} and any after it are from before, and were left as they are",
                        older->string())};
}

template <VideoFormat Format>
Remarks export_video(const ExportJob& job, const Progress& progress) {
    constexpr Usual usual = Format == VideoFormat::gif ? usual_gif : usual_video;
    const VideoOptions options{Format, size_for(job, usual),
                               job.document.deck.fps.value_or(usual.fps), job.transparent,
                               job.draft};
    const double share_of_speech = job.document.deck.speak ? 0.1 : 0;
    const Progress speaking = part_of(progress, 0, share_of_speech);
    media::SoundStore sounds(job.output, job.speech);
    const Timeline play = timeline_of(job, sounds.media(speaking));
    write_video({play, media::Soundtrack(play, sounds, progress.stop), fonts_for(job), options,
                 job.output, part_of(progress, share_of_speech, 1)},
                job.existing);
    if (Format == VideoFormat::gif && play.has_sound())
        return {"a GIF has no sound, so the audio was left out; an MP4 or a WebM has it"};
    return play.notes;
}

template <std::string (*Write)(std::span<const TimedText>)>
Remarks export_captions(const ExportJob& job, const Progress& progress) {
    const Timeline play = times_of(job, progress);
    if (play.captions.empty()) throw BadInput("those steps have no narration to make captions of");
    progress.report(1);
    platform::write_file(job.output, Write(play.captions), job.existing);
    return {};
}

Remarks export_chapters(const ExportJob& job, const Progress& progress) {
    const std::vector<TimedText> chapters = listed_chapters(times_of(job, progress));
    progress.report(1);
    platform::write_file(job.output, chapter_list(chapters), job.existing);
    if (chapters.size() >= fewest_chapters) return {};
    return {fmt::format(
        "YouTube shows chapters only if there are {} of 10 s or more, and this video has {}",
        fewest_chapters, chapters.size())};
}

/// Nothing but ground is surely a slip.
void check_something_is_shown(const ExportJob& job) {
    constexpr std::size_t most_looked_at = 500;
    const deck::Deck deck = job.steps && !job.document.recording && job.document.deck.audio.empty()
                                ? excerpt(job.document, *job.steps).deck
                                : job.document.deck;
    for (std::size_t slide = 0; slide < deck.slides.size(); ++slide) {
        const scene::View view = deck.view_of(slide);
        if (view.only.empty() || job.document.recording) return;
        const deck::SharedTrace steps = deck.shown(slide);
        for (std::size_t i = 0; i < steps->size(); i += steps->size() / most_looked_at + 1) {
            if (scene::shows_a_panel(steps->at(i), view)) return;
        }
    }
    throw BadInput("{} panel among {}; choose another panel, or other steps",
                   job.steps && job.steps->size() == 1 ? "the step to be shown has no"
                                                       : "none of those steps has a",
                   in_quotes(deck::parts_text(deck.view_of(0).only)));
}

struct Exporter {
    std::string_view extension;
    Remarks (*run)(const ExportJob&, const Progress&);
    bool has_opacity = false;
    bool is_still = false;
};

constexpr auto exporters = std::to_array<Exporter>({
    {".mp4", export_video<VideoFormat::mp4>},
    {".webm", export_video<VideoFormat::webm>, true},
    {".mov", export_video<VideoFormat::mov>, true},
    {".gif", export_video<VideoFormat::gif>},
    {".png", export_pictures<PictureFormat::png>, true, true},
    {".svg", export_pictures<PictureFormat::svg>, true, true},
    {".html", write_page},
    {".md", write_notes},
    {".pdf", write_slides},
    {".srt", export_captions<render::srt_text>},
    {".vtt", export_captions<render::vtt_text>},
    {".txt", export_chapters},
});

}  // namespace

bool can_be_transparent(std::string_view extension) {
    const auto* const found = std::ranges::find(exporters, extension, &Exporter::extension);
    return found != exporters.end() && found->has_opacity;
}

Remarks run_job(ExportJob job, const Progress& progress) {
    const std::string extension = extension_of(job.output);
    std::vector<std::string> known;
    for (const Exporter& exporter : exporters) {
        if (exporter.extension == extension) {
            const bool has_ground =
                extension != ".srt" && extension != ".vtt" && extension != ".txt";
            if (job.transparent && !exporter.has_opacity && has_ground)
                throw BadInput("a {} file cannot be transparent; use .png, .svg, .webm or .mov",
                               extension);
            if (exporter.is_still) job.steps = steps_to_draw(job);
            if (has_ground) check_something_is_shown(job);
            remove_abandoned(job.output);
            return exporter.run(job, progress);
        }
        known.emplace_back(exporter.extension);
    }
    throw BadInput("cannot export to {}; the name must end in {}",
                   in_quotes(job.output.filename().string()), listed(known, "or"));
}

}  // namespace nimstep::exporting
