#include "app/export/job.hpp"

#include <array>

#include "app/export/notes_files.hpp"
#include "app/export/pdf/pdf.hpp"
#include "app/export/video/video.hpp"
#include "app/platform/system_fonts.hpp"
#include "core/base/unicode.hpp"
#include "core/render/captions.hpp"
#include "core/render/handout.hpp"
#include "core/timeline/deck_steps.hpp"

namespace nimstep::exporting {
using namespace platform;
using namespace render;
using namespace timeline;
namespace {

using Remarks = std::vector<std::string>;

text::Fonts fonts_for(const ExportJob& job) {
    return text::Fonts(system_fonts(), job.document.deck.font_bytes());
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

Timeline timeline_of(const ExportJob& job, const ClipLength& measure) {
    platform::check_output(job.output, job.existing);
    return lay_out_in_time(job.steps ? excerpt(job.document, *job.steps) : job.document, measure);
}

template <PictureFormat Format>
Remarks export_pictures(const ExportJob& job, const Progress& progress) {
    const auto older = write_pictures(
        job, Format, job.document.deck.size.value_or(usual_video.size), fonts_for(job), progress);
    if (!older) return {};
    return {fmt::format("{} and any after it are from before, and were left as they are",
                        older->string())};
}

template <VideoFormat Format>
Remarks export_video(const ExportJob& job, const Progress& progress) {
    constexpr Usual usual = Format == VideoFormat::gif ? usual_gif : usual_video;
    const VideoOptions options{Format, job.document.deck.size.value_or(usual.size),
                               job.document.deck.fps.value_or(usual.fps)};
    const Timeline play = timeline_of(job, clip_length);
    write_video(play, fonts_for(job), options, job.output, job.existing, progress);
    if (Format == VideoFormat::gif && !play.clips.empty())
        return {"a GIF has no sound, so the audio was left out; an MP4 or a WebM has it"};
    return play.notes;
}

template <std::string (*Write)(std::span<const TimedText>)>
Remarks export_captions(const ExportJob& job, const Progress& progress) {
    const Timeline play = timeline_of(job, job.document.recording ? unheard : clip_length);
    if (play.captions.empty()) throw BadInput("those steps have no narration to make captions of");
    progress.report(1);
    platform::write_file(job.output, Write(play.captions), job.existing);
    return {};
}

struct Exporter {
    std::string_view extension;
    Remarks (*run)(const ExportJob&, const Progress&);
};

constexpr auto exporters = std::to_array<Exporter>({
    {".mp4", export_video<VideoFormat::mp4>},
    {".webm", export_video<VideoFormat::webm>},
    {".gif", export_video<VideoFormat::gif>},
    {".png", export_pictures<PictureFormat::png>},
    {".svg", export_pictures<PictureFormat::svg>},
    {".html", write_page},
    {".md", write_notes},
    {".pdf", write_slides},
    {".srt", export_captions<render::srt_text>},
    {".vtt", export_captions<render::vtt_text>},
});

}  // namespace

Remarks run_job(const ExportJob& job, const Progress& progress) {
    const std::string extension = lower_case(job.output.extension().string());
    std::vector<std::string> known;
    for (const Exporter& exporter : exporters) {
        if (exporter.extension == extension) {
            remove_abandoned(job.output);
            return exporter.run(job, progress);
        }
        known.emplace_back(exporter.extension);
    }
    throw BadInput("cannot export to {}; the name must end in {}",
                   in_quotes(job.output.filename().string()), listed(known, "or"));
}

}  // namespace nimstep::exporting
