#include "app/export/job.hpp"

#include <array>

#include "app/export/notes_files.hpp"
#include "app/export/video/video.hpp"
#include "core/base/unicode.hpp"
#include "core/render/captions.hpp"
#include "core/render/handout.hpp"
#include "core/timeline/deck_steps.hpp"

namespace nimstep::exporting {
using namespace platform;
using namespace render;
using namespace timeline;
namespace {

void write_page(const ExportJob& job, const Progress& progress) {
    check_output(job.output, job.existing);
    write_file(job.output, page_html(handout(job.document, job.steps), progress), job.existing);
}

void write_notes(const ExportJob& job, const Progress& progress) {
    check_output(job.output, job.existing);
    const std::filesystem::path folder = pictures_folder(job.output);
    write_notes_files(notes(handout(job.document, job.steps), folder.filename().string(), progress),
                      job.output, job.existing);
}

Timeline timeline_of(const ExportJob& job) {
    platform::check_output(job.output, job.existing);
    return lay_out_in_time(job.steps ? excerpt(job.document, *job.steps) : job.document,
                           clip_length);
}

template <PictureFormat Format>
void export_pictures(const ExportJob& job, const Progress& progress) {
    write_pictures(job, Format, job.document.deck.size.value_or(usual_video.size), progress);
}

template <VideoFormat Format>
void export_video(const ExportJob& job, const Progress& progress) {
    constexpr Usual usual = Format == VideoFormat::gif ? usual_gif : usual_video;
    const VideoOptions options{Format, job.document.deck.size.value_or(usual.size),
                               job.document.deck.fps.value_or(usual.fps)};
    text::Fonts fonts;
    fonts.use_fallback(job.document.deck.font_bytes);
    write_video(timeline_of(job), fonts, options, job.output, job.existing, progress);
}

template <std::string (*Write)(std::span<const TimedText>)>
void export_captions(const ExportJob& job, const Progress& progress) {
    const Timeline play = timeline_of(job);
    if (play.captions.empty()) throw BadInput("those steps have no narration to make captions of");
    progress.report(1);
    platform::write_file(job.output, Write(play.captions), job.existing);
}

struct Exporter {
    std::string_view extension;
    void (*run)(const ExportJob&, const Progress&);
};

constexpr auto exporters = std::to_array<Exporter>({
    {".mp4", export_video<VideoFormat::mp4>},
    {".webm", export_video<VideoFormat::webm>},
    {".gif", export_video<VideoFormat::gif>},
    {".png", export_pictures<PictureFormat::png>},
    {".svg", export_pictures<PictureFormat::svg>},
    {".html", write_page},
    {".md", write_notes},
    {".srt", export_captions<render::srt_text>},
    {".vtt", export_captions<render::vtt_text>},
});

}  // namespace

void run_job(const ExportJob& job, const Progress& progress) {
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
