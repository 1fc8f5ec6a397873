#pragma once

#include <optional>
#include <vector>

#include "app/cli/options.hpp"
#include "app/media/speech_program.hpp"
#include "core/deck/open_lesson.hpp"
#include "core/input/cases.hpp"
#include "core/lessons/catalog.hpp"
#include "core/render/text/text.hpp"
#include "core/scene/theme.hpp"
#include "core/storage/deck_file.hpp"
#include "core/trace/trace.hpp"

// What the arguments that several subcommands share mean. Each function throws BadInput.
namespace nimstep::cli {

/// What `read` makes of an option's text, if it was given. An error names the option.
template <typename Read>
auto read_option(std::string_view name, const std::optional<std::string>& text, Read read)
    -> std::optional<decltype(read(*text))> {
    if (!text) return std::nullopt;
    try {
        return read(*text);
    } catch (const BadInput& error) {
        throw BadInput("{}: {}", name, error.what());
    }
}

std::optional<Count> count_option(std::string_view name, const std::optional<std::string>& text,
                                  Count least, Count most);

bool names_deck(const Request& request);

/// As its file has it.
storage::ReadDeck named_deck(const Request& request, storage::DeckOptions reading);

/// The deck that is named, or else one of the lesson alone, with the options imposed on it.
storage::ReadDeck chosen_document(const Request& request, storage::DeckOptions reading);

std::vector<games::Rule> chosen_rules(const Request& request);

const lessons::Lesson& chosen_lesson(const Request& request);

struct ChosenInput {
    const lessons::Lesson& lesson;
    std::vector<games::Rule> rules;
    std::optional<Piles> piles;  ///< None if there are several cases, and none was chosen.
    std::shared_ptr<const input::Cases> cases;

    /// Any progress goes to standard error.
    games::SharedGame game() const;
};

/// The reader's notes go to standard error.
ChosenInput chosen_input(const Request& request);

deck::OpenLesson chosen_open_lesson(const Request& request);

deck::Settings chosen_settings(const Request& request);
std::optional<scene::CanvasShape> chosen_layout(const Request& request);
media::SpeechProgram chosen_speech(const Request& request);
scene::View chosen_view(const Request& request);

/// None if neither --step nor --steps is given.
std::optional<trace::StepRange> chosen_steps(const Request& request, const trace::Trace& trace);
std::optional<trace::StepRange> chosen_steps(const Request& request,
                                             const playback::Document& document);

render::Colouring output_colouring();

}  // namespace nimstep::cli
