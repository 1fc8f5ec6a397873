#include <utility>

#include "core/storage/deck_file.hpp"
#include "core/storage/deck_keys.hpp"
#include "core/storage/events.hpp"
#include "core/timeline/timeline.hpp"

namespace nimstep::storage {

using namespace deck;

namespace {

namespace fs = std::filesystem;

/// A deck that is being kept in another folder must still find its files.
struct Relocation {
    fs::path from;
    fs::path to;

    std::string file_key(std::string_view key, const std::string& name) const {
        if (name.empty()) return "";
        if (from == to || fs::path(name).is_absolute()) return text_key(key, name);
        return text_key(key,
                        fs::proximate(fs::absolute(from / name), fs::absolute(to / ".")).string());
    }
};

std::string optional_key(std::string_view key, const std::string& text) {
    return text.empty() ? "" : text_key(key, text);
}

std::string voice_keys(const StepScript& script, const Relocation& files) {
    return (script.say ? text_key("say", *script.say) : "") + files.file_key("audio", script.audio);
}

std::string scene_text(const Slide& scene, const Relocation& files) {
    const std::string shared = settings_keys(scene.settings) + optional_key("notes", scene.notes);
    std::string text = "\n[[scene]]\n";
    if (scene.card) {
        return text + text_key("card", scene.card->heading) +
               list_key("points", scene.card->points) + voice_keys(scene.script(0), files) + shared;
    }
    const trace::Trace& trace = scene.study.trace();
    text += lesson_keys(scene.study);
    if (scene.steps != trace::all_steps(trace)) {
        text += text_key("steps",
                         trace.id_at(scene.steps.first) + ".." + trace.id_at(scene.steps.last));
    }
    if (scene.mode != playback::Mode::watch)
        text += text_key("mode", playback::mode_names[scene.mode]);
    text += shared;
    for (const auto& [index, script] : scene.scripts) {
        text += fmt::format("\n[scene.step.{}]\n{}{}", toml_string(trace.id_at(index)),
                            voice_keys(script, files),
                            settings_keys({.move = script.pace.move, .hold = script.pace.hold}));
    }
    return text;
}

std::string events_text(Deck deck) {
    const Recording recording = *std::exchange(deck.recording, std::nullopt);
    playback::State state = timeline::opening_state(std::move(deck));
    std::string text;
    for (const Cue& cue : recording.cues) {
        playback::apply(state, cue.command);
        text += event_text(cue, state);
    }
    return recording.length > Time{} ? text + end_event_text(recording.length) : text;
}

}  // namespace

std::string deck_text(const Deck& deck, const fs::path& folder) {
    const Relocation files{deck.folder, folder};
    std::string text = count_key("format", deck_format) + optional_key("title", deck.title) +
                       settings_keys(deck.settings);
    if (deck.size)
        text += text_key("size", fmt::format("{}x{}", deck.size->width, deck.size->height));
    if (deck.fps) text += count_key("fps", *deck.fps);
    text += files.file_key("font", deck.font) + files.file_key("audio", deck.audio);
    std::vector<std::string> shown;
    if (deck.recording && deck.recording->show_pointer) shown.emplace_back("pointer");
    if (deck.recording && deck.recording->show_keys) shown.emplace_back("keys");
    text += list_key("show", shown);
    for (const Slide& scene : deck.slides) text += scene_text(scene, files);
    return deck.recording ? text + events_text(deck) : text;
}

}  // namespace nimstep::storage
