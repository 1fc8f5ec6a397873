#include "core/storage/deck_file.hpp"
#include "core/storage/deck_keys.hpp"
#include "core/storage/events.hpp"

namespace nimstep::storage {
using namespace deck;
namespace {

std::string file_key(std::string_view key, const std::string& name, const Relocation& files) {
    return name.empty() ? "" : text_key(key, files(name));
}

std::string optional_key(std::string_view key, const std::string& text) {
    return text.empty() ? "" : text_key(key, text);
}

std::string voice_keys(const StepScript& script, const Relocation& files) {
    return (script.say ? text_key("say", *script.say) : "") +
           file_key("audio", script.audio, files);
}

std::string slide_text(const Slide& slide, const Relocation& files) {
    const std::string shared = settings_keys(slide.settings) + optional_key("notes", slide.notes);
    std::string text = "\n[[scene]]\n";
    if (slide.card()) {
        return text + text_key("card", slide.card()->panel.heading) +
               list_key("points", slide.card()->panel.points) + voice_keys(slide.script(0), files) +
               shared;
    }
    const trace::Trace& trace = slide.whole();
    text += lesson_keys(*slide.lesson());
    if (slide.steps != trace::all_steps(trace)) {
        text += text_key("steps",
                         trace.id_at(slide.steps.first) + ".." + trace.id_at(slide.steps.last));
    }
    if (slide.mode != deck::Mode::watch) text += text_key("mode", deck::mode_names[slide.mode]);
    text += shared;
    for (const auto& [index, script] : slide.scripts) {
        text += fmt::format("\n[scene.step.{}]\n{}{}", toml_string(trace.id_at(index)),
                            voice_keys(script, files),
                            settings_keys({.move = script.pace.move, .hold = script.pace.hold}));
    }
    return text;
}

std::string events_text(const Deck& deck, const playback::Recording& recording) {
    playback::State state = playback::opening_state({deck});
    std::string text;
    for (const playback::Cue& cue : recording.cues) {
        playback::apply(state, cue.command);
        text += event_text(cue, state);
    }
    return recording.length > Time{} ? text + end_event_text(recording.length) : text;
}

}  // namespace

std::string deck_text(const playback::Document& document, const Relocation& files) {
    const auto& [deck, recording] = document;
    std::string text = count_key("format", deck.timing == TimingRules::format_1 ? 1 : deck_format) +
                       optional_key("title", deck.title) + settings_keys(deck.settings);
    if (deck.size)
        text += text_key("size", fmt::format("{}x{}", deck.size->width, deck.size->height));
    if (deck.fps) text += count_key("fps", *deck.fps);
    text += file_key("font", deck.font, files) + file_key("audio", deck.audio, files);
    std::vector<std::string> shown;
    if (recording && recording->show_pointer) shown.emplace_back("pointer");
    if (recording && recording->show_keys) shown.emplace_back("keys");
    text += list_key("show", shown);
    for (const Slide& slide : deck.slides) text += slide_text(slide, files);
    return recording ? text + events_text(deck, *recording) : text;
}

}  // namespace nimstep::storage
