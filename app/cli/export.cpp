#include "app/cli/choices.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/meter.hpp"
#include "app/export/job.hpp"

namespace nimstep::cli {
namespace {

exporting::ExportJob chosen_job(const Request& request) {
    if (!request.output) throw BadInput("export needs a file to write; add -o video.mp4");
    const auto size = read_option("--size", request.size, deck::read_size);
    const auto fps = read_option("--fps", request.fps, deck::read_fps);
    exporting::ExportJob job{
        .document = chosen_document(request, games::Work::on_demand),
        .output = *request.output,
        .existing = request.force ? platform::Existing::replace : platform::Existing::keep};
    if (size) job.document.deck.size = size;
    if (fps) job.document.deck.fps = fps;
    job.steps = chosen_steps(request, job.document);
    return job;
}

}  // namespace

void run_export(const Request& request) {
    const exporting::ExportJob job = chosen_job(request);
    exporting::run_job(job, Meter("Exporting").progress());
}

}  // namespace nimstep::cli
