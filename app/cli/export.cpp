#include "app/cli/choices.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/meter.hpp"
#include "app/export/job.hpp"
#include "core/base/unicode.hpp"

namespace nimstep::cli {
namespace {

float read_share(std::string_view text) {
    if (const auto share = read_real(text); share && *share >= 0 && *share <= 1)
        return static_cast<float>(*share);
    throw BadInput("{} is no point of a move; give a number from 0 to 1, as in 0.5",
                   in_quotes(text));
}

exporting::ExportJob chosen_job(const Request& request) {
    if (!request.output) throw BadInput("export needs a file to write; add -o video.mp4");
    const auto size = read_option("--size", request.size, deck::read_size);
    const auto fps = read_option("--fps", request.fps, deck::read_fps);
    const auto at = read_option("--at", request.at, read_share);

    storage::ReadDeck read = chosen_document(request, {.work = games::Work::on_demand});
    for (const std::string& note : read.notes) platform::tell(note);
    exporting::ExportJob job{
        .document = std::move(read.document),
        .output = *request.output,
        .existing = request.force ? platform::Existing::replace : platform::Existing::keep};
    job.at = at.value_or(1);
    if (size) job.document.deck.size = size;
    if (fps) job.document.deck.fps = fps;
    job.steps = chosen_steps(request, job.document);
    return job;
}

/// These are not refused, since one script may give the same options for every file.
void tell_of_idle_options(const Request& request, const exporting::ExportJob& job) {
    const std::string extension = lower_case(job.output.extension().string());
    const bool is_picture = extension == ".png" || extension == ".svg";
    const bool has_no_clock =
        is_picture || extension == ".html" || extension == ".md" || extension == ".pdf";
    if (request.at && !is_picture)
        platform::tell(fmt::format("--at has no effect on a {} file", extension));
    if (request.fps && has_no_clock)
        platform::tell(fmt::format("--fps has no effect on a {} file", extension));
    if (request.hold && has_no_clock) {
        platform::tell(fmt::format("--hold has no effect on a {} file", extension));
    } else if (request.hold && job.document.recording) {
        platform::tell("--hold has no effect on a recording, whose steps stay as long as they did");
    }
}

}  // namespace

void run_export(const Request& request) {
    const exporting::ExportJob job = chosen_job(request);
    const std::vector<std::string> notes = exporting::run_job(job, Meter("Exporting").progress());
    for (const std::string& note : notes) platform::tell(note);
    tell_of_idle_options(request, job);
}

}  // namespace nimstep::cli
