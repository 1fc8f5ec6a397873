#include "core/deck/script.hpp"

#include "app/cli/choices.hpp"
#include "app/cli/commands.hpp"
#include "app/platform/files.hpp"
#include "core/base/unicode.hpp"
#include "core/storage/deck_file.hpp"

namespace nimstep::cli {
namespace {

constexpr std::string_view how_to_edit =
    "# Change any words, or open this deck in nimstep and choose File > Edit the deck.\n"
    "# [focus:...], [odd:...], [even:...] and [value:...] colour them. Under a step,\n"
    "# leave-out = true skips it, and hold = 3 gives it three seconds in a video.\n\n";

}  // namespace

void run_script(const Request& request) {
    if (!request.output || !lower_case(*request.output).ends_with(".toml"))
        throw BadInput("script needs a deck to write, whose name ends in .toml; add -o mine.toml");
    deck::Slide slide = deck::lesson_slide(chosen_open_lesson(request));
    slide.steps = chosen_steps(request, slide.whole()).value_or(slide.steps);
    const deck::Deck script{.settings = chosen_settings(request),
                            .slides = {deck::with_words_written_out(slide, text::Fonts())},
                            .layout = chosen_layout(request),
                            .speak = request.speak};
    platform::write_file(*request.output, std::string(how_to_edit) + storage::deck_text({script}),
                         request.force ? platform::Existing::replace : platform::Existing::keep);
}

}  // namespace nimstep::cli
