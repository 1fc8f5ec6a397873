#include "app/cli/choices.hpp"

#include <fmt/ranges.h>

#include <cctype>
#include <iostream>
#include <system_error>

#include "app/cli/commands.hpp"
#include "app/cli/meter.hpp"
#include "app/session/files/named_files.hpp"
#include "core/base/unicode.hpp"
#include "core/games/graph/graph_text.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/input/number.hpp"
#include "core/input/text_file.hpp"
#include "core/timeline/deck_steps.hpp"

namespace nimstep::cli {
using namespace deck;
using namespace games;
using namespace input;
using namespace lessons;
using namespace timeline;
using namespace trace;
namespace {

using Words = std::span<const std::string>;

/// Whether the first word is meant as a lesson. In `piles = [3, 4]` it is part of the position.
bool starts_with_name(Words words) {
    if (words.empty() || words[0].empty()) return false;
    if (find_lesson(words[0])) return true;
    if (words.size() > 1 && words[1].starts_with('=')) return false;
    return std::ranges::all_of(words[0], [](unsigned char c) { return std::isalpha(c) != 0; });
}

const Lesson& named_lesson(const std::string& name, bool command_named) {
    if (command_named || find_lesson(name)) return lesson_named(name);
    if (find_subcommand(name)) throw BadInput("put the command first: nimstep {} ...", name);
    std::vector<std::string> names;
    for (const Subcommand& command : subcommands()) names.emplace_back(command.name);
    for (const Lesson& lesson : catalog()) names.emplace_back(lesson.name);
    throw BadInput("{}", unknown_name("command or lesson", name, names));
}

ReadResult read_words(Words words, const ReadOptions& options) {
    const std::string text = fmt::format("{}", fmt::join(words, " "));
    try {
        return read_position(text, options);
    } catch (const BadInput&) {
        std::error_code no_such_file;
        if (!std::filesystem::is_regular_file(text, no_such_file)) throw;
        throw BadInput("{} is a file; to read the position from it, put --input before it",
                       in_quotes(text));
    }
}

/// The first of the options that say where a position comes from, if any was given.
std::optional<std::string_view> input_option(const Request& request) {
    if (request.input) return "--input";
    if (request.take) return "--take";
    if (request.cases) return "--cases";
    return request.case_number ? std::optional("--case") : std::nullopt;
}

Reading chosen_reading(const Request& request) {
    if (request.take && request.cases) throw BadInput("give --take or --cases, not both");
    if (request.case_number && !request.cases)
        throw BadInput("--case needs the form of the cases; add --cases counted, sizes or lines");
    return {request.take.value_or(""), read_option("--cases", request.cases, [](auto& name) {
                return case_form_names.parse(name);
            })};
}

ReadResult read_chosen(const Request& request, Words words, const ChosenInput& chosen) {
    const Lesson& lesson = chosen.lesson;
    const bool takes_heads = lesson.kind.reads_heads;
    const auto option = input_option(request);
    if (option || !words.empty()) lesson.require_position();
    const Reading reading = chosen_reading(request);
    if (!request.input) {
        if (!words.empty()) return read_words(words, {{}, reading, takes_heads});
        if (option) throw BadInput("{} needs something to read; add --input FILE", *option);
        return {lesson.example_under(chosen.rules)};
    }
    if (!words.empty()) {
        throw BadInput("there are two positions, --input and {}; give one",
                       in_quotes(fmt::format("{}", fmt::join(words, " "))));
    }
    if (*request.input != "-")
        return session::read_position_file(*request.input, reading, takes_heads);
    return read_position(std::cin, {"standard input", reading, takes_heads});
}

template <typename Steps>
std::optional<StepRange> steps_among(const Request& request, const Steps& all) {
    if (request.step && request.steps) throw BadInput("give --step or --steps, not both");
    if (const auto index =
            read_option("--step", request.step, [&](auto& name) { return find_step(all, name); })) {
        return StepRange{*index, *index};
    }
    return read_option("--steps", request.steps,
                       [&](auto& range) { return find_steps(all, range); });
}

}  // namespace

std::optional<Count> count_option(std::string_view name, const std::optional<std::string>& text,
                                  Count least, Count most) {
    return read_option(name, text, [&](const std::string& typed) {
        const Count count = input::parse_count(typed);
        if (count < least || count > most)
            throw BadInput("{} is not from {} to {}", count, least, most);
        return count;
    });
}

bool names_deck(const Request& request) {
    return !request.words.empty() && lower_case(request.words.front()).ends_with(".toml");
}

storage::ReadDeck named_deck(const Request& request, storage::DeckOptions reading) {
    if (const auto option = input_option(request); option || request.words.size() > 1) {
        throw BadInput("a deck names its own lessons and positions; leave out {}",
                       option ? std::string(*option) : in_quotes(request.words[1]));
    }
    if (!request.rules.empty() || request.graph || request.misere) {
        throw BadInput("a deck names its own rules; leave out {}", request.graph    ? "--graph"
                                                                   : request.misere ? "--misere"
                                                                                    : "--rule");
    }
    const Settings settings = chosen_settings(request);
    reading.hidden =
        settings.only ? scene::StageParts{scene::StagePart::narration} : settings.hidden;
    return session::read_deck_file(request.words.front(), std::move(reading));
}

storage::ReadDeck chosen_document(const Request& request, storage::DeckOptions reading) {
    const Settings settings = chosen_settings(request);
    storage::ReadDeck read =
        names_deck(request)
            ? named_deck(request, std::move(reading))
            : storage::ReadDeck{{{.slides = {lesson_slide(chosen_open_lesson(request))}}}};
    playback::Document& document = read.document;
    document.impose(settings);
    if (is_one_lesson(document) && (request.step || request.steps)) {
        // The option takes the place of the deck's own range.
        Slide& only = document.deck.slides.front();
        only.steps = all_steps(only.whole());
    }
    return read;
}

std::vector<Rule> chosen_rules(const Request& request) {
    std::vector<Rule> rules;
    const auto read = [](const std::string& text) {
        return read_rule(text, session::read_text_file);
    };
    for (const std::string& text : request.rules)
        rules.push_back(*read_option("--rule", text, read));
    if (request.graph && !rules.empty()) throw BadInput("give --graph or --rule, not both");
    if (request.graph == "-") {
        rules = {graph_rule(read_graph(read_text(std::cin, "standard input"), "standard input"))};
    } else if (request.graph) {
        rules = {graph_rule(read_graph(session::read_text_file(*request.graph), *request.graph))};
    }
    for (Rule& rule : rules) rule.misere |= request.misere;
    return rules;
}

const Lesson& chosen_lesson(const Request& request) {
    if (names_deck(request)) throw BadInput("a deck is for open and export; name a lesson here");
    return starts_with_name(request.words) ? named_lesson(request.words[0], request.command_named)
                                           : lesson_named("nim");
}

ChosenInput chosen_input(const Request& request) {
    ChosenInput chosen{chosen_lesson(request), chosen_rules(request)};
    if (request.graph && chosen.lesson.takes != Takes::nodes)
        throw BadInput(
            "--graph is for the lesson graph; name it, as in: graph 0 --graph arrows.txt");
    if (request.misere && !chosen.lesson.takes_rules())
        throw BadInput("--misere is for grundy and graph; for Nim, there is the lesson misere");
    if (request.misere && chosen.rules.empty()) {
        chosen.rules = chosen.lesson.default_rules(1);
        chosen.rules.front().misere = true;
    }
    const Words words = request.words;
    ReadResult read = read_chosen(request, words.subspan(starts_with_name(words) ? 1 : 0), chosen);
    for (const std::string& note : read.notes) platform::tell(note);
    if (read.doubt) platform::tell(read.doubt->what());
    chosen.cases = read.cases;
    if (!read.cases) {
        chosen.piles = Piles(std::move(read.position));
    } else if (request.case_number || read.cases->size() == 1) {
        chosen.piles = read_option("--case", request.case_number.value_or("1"), [&](auto& number) {
            return Piles(read.cases->position(read.cases->index_of(parse_count(number))));
        });
    }
    return chosen;
}

SharedGame ChosenInput::game() const {
    if (!piles) throw BadInput("there are {} cases; choose one, as in --case 1", cases->size());
    return lesson.game(*piles, rules, Meter("Working out values").progress());
}

OpenLesson chosen_open_lesson(const Request& request) {
    const ChosenInput chosen = chosen_input(request);
    return {chosen.lesson, chosen.game()};
}

Settings chosen_settings(const Request& request) {
    return {
        read_option("--theme", request.theme,
                    [](auto& name) -> scene::ThemeChoice {
                        if (names_theme_file(name))
                            return session::read_theme_file(
                                {}, std::filesystem::absolute(name).string());
                        return scene::theme_names.parse(name);
                    }),
        read_option("--lang", request.lang, [](auto& name) { return language_names.parse(name); }),
        read_option("--hide", request.hide, read_hidden),
        read_option("--move", request.move, read_seconds),
        read_option("--hold", request.hold, read_seconds),
        read_option("--only", request.only, read_only)};
}

std::optional<scene::CanvasShape> chosen_layout(const Request& request) {
    return read_option("--layout", request.layout,
                       [](auto& name) { return scene::layout_names.parse(name); });
}

media::SpeechProgram chosen_speech(const Request& request) {
    return read_option("--speak-with", request.speak_with,
                       [](auto& command) { return media::SpeechProgram(command); })
        .value_or(media::SpeechProgram());
}

scene::View chosen_view(const Request& request) {
    return chosen_settings(request).over(scene::View{});
}

std::optional<StepRange> chosen_steps(const Request& request, const Trace& trace) {
    return steps_among(request, trace);
}

std::optional<StepRange> chosen_steps(const Request& request, const playback::Document& document) {
    return steps_among(request, document);
}

render::Colouring output_colouring() {
    return platform::wants_colour() ? render::Colouring::ansi : render::Colouring::none;
}

}  // namespace nimstep::cli
