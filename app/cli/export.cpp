#include "app/cli/choices.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/meter.hpp"
#include "app/export/job.hpp"
#include "app/session/files/named_files.hpp"
#include "core/base/extension.hpp"

namespace nimstep::cli {
namespace {

float read_share(std::string_view text) {
    if (const auto share = read_real(text); share && *share >= 0 && *share <= 1)
        return static_cast<float>(*share);
    throw BadInput("{} is no point of a move; give a number from 0 to 1, as in 0.5",
                   in_quotes(text));
}

void choose_sound(const Request& request, deck::Deck& deck) {
    deck.speak |= request.speak || request.speak_with;
    if (request.music) {
        read_option("--music", request.music, [](const std::string& file) {
            platform::require_file(file);
            return true;
        });
        deck.music.file = std::filesystem::absolute(*request.music).string();
    }
    if (request.music_level && deck.music.file.empty())
        throw BadInput("--music-level needs some music; add --music FILE");
    deck.music.level = read_option("--music-level", request.music_level, deck::read_decibels)
                           .value_or(deck.music.level);
}

exporting::ExportJob chosen_job(const Request& request) {
    if (!request.output) throw BadInput("export needs a file to write; add -o video.mp4");
    const auto size = read_option("--size", request.size, deck::read_size);
    const auto fps = read_option("--fps", request.fps, deck::read_fps);
    const auto at = read_option("--at", request.at, read_share);
    const auto layout = chosen_layout(request);
    const media::SpeechProgram speech = chosen_speech(request);

    storage::ReadDeck read = chosen_document(request, {.work = games::Work::on_demand});
    for (const std::string& note : read.notes) platform::tell(note);
    exporting::ExportJob job{
        .document = std::move(read.document),
        .output = *request.output,
        .existing = request.force ? platform::Existing::replace : platform::Existing::keep};
    job.at = at.value_or(1);
    job.transparent = request.transparent;
    job.draft = request.draft;
    job.speech = speech;
    job.read_recording = session::read_recording;
    choose_sound(request, job.document.deck);
    // A deck's size was chosen for its own layout.
    if (layout && *layout != job.document.deck.shape()) job.document.deck.size.reset();
    if (layout) job.document.deck.layout = layout;
    if (size && !layout && job.document.deck.timing != deck::TimingRules::format_1)
        job.document.deck.layout.reset();
    if (size) job.document.deck.size = size;
    if (fps) job.document.deck.fps = fps;
    job.steps = chosen_steps(request, job.document);
    return job;
}

/// These are not refused, since one script may give the same options for every file.
void tell_of_idle_options(const Request& request, const exporting::ExportJob& job) {
    const std::string extension = extension_of(job.output);
    const bool is_picture = extension == ".png" || extension == ".svg";
    const bool has_no_clock =
        is_picture || extension == ".html" || extension == ".md" || extension == ".pdf";
    const bool is_movie = extension == ".mp4" || extension == ".webm" || extension == ".mov";
    const auto tell_if = [&](bool is_idle, std::string_view option) {
        if (is_idle)
            platform::tell(fmt::format("{} has no effect on a {} file", option, extension));
    };
    tell_if(request.at && !is_picture, "--at");
    tell_if(request.fps && has_no_clock, "--fps");
    tell_if(request.hold && has_no_clock, "--hold");
    tell_if(request.speak && has_no_clock, "--speak");
    tell_if(request.speak_with && has_no_clock, "--speak-with");
    tell_if(request.music && has_no_clock, "--music");
    tell_if(request.draft && !is_movie, "--draft");
    tell_if(request.layout && extension == ".html", "--layout");
    if (request.hold && !has_no_clock && job.document.recording)
        platform::tell("--hold has no effect on a recording, whose steps stay as long as they did");
    const deck::Deck& deck = job.document.deck;
    if (request.size && !deck.layout && scene::nearest_shape(deck.size.value()) != deck.shape())
        platform::tell("a deck of format 1 stays wide; for another shape, add --layout");
}

}  // namespace

void run_export(const Request& request) {
    const exporting::ExportJob job = chosen_job(request);
    const std::vector<std::string> notes = exporting::run_job(job, Meter("Exporting").progress());
    for (const std::string& note : notes) platform::tell(note);
    tell_of_idle_options(request, job);
}

}  // namespace nimstep::cli
