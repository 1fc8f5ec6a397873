#include "core/timeline/notation.hpp"

#include <algorithm>

#include "core/timeline/speech.hpp"

namespace nimstep::timeline {
using namespace playback;
using namespace std::chrono_literals;
namespace {

constexpr Time between_sentences = 280ms;

void begin_text(std::vector<TimedText>& texts, Time now, std::string text) {
    if (!texts.empty() && texts.back().start == now) texts.pop_back();
    if (!texts.empty() && texts.back().text == text) return;
    if (!texts.empty()) texts.back().end = now;
    texts.push_back({now, now, std::move(text)});
}

}  // namespace

Whereabouts::Whereabouts(const State& state)
    : source(state.source_trace()),
      chapter(state.step().place.chapter_id),
      step(state.index()),
      in_match(state.playing() != nullptr) {}

WordsShown words_shown(const State& state) {
    const trace::Step step = state.step();
    const auto question = state.question();
    const auto* const card = step.panel<trace::CardPanel>();
    const std::string& chapter = step.place.chapter_title;
    return {trace::plain_text(question ? question->ask : step.narration, '\n'),
            card && chapter.empty() ? plain_text(card->heading) : chapter};
}

void begin_words(Timeline& play, Time now, WordsShown words) {
    begin_text(play.captions, now, std::move(words.caption));
    begin_text(play.chapters, now, std::move(words.chapter));
}

std::vector<SoundSource> Voice::sources() const {
    if (!clip.empty()) return {{clip.file}};
    std::vector<SoundSource> all;
    for (const std::string& sentence : sentences) all.push_back({.words = sentence});
    return all;
}

Voice voice_of(const State& state) {
    const deck::Deck& deck = *state.deck()->deck;
    Voice voice;
    if (state.on_script() && !state.playing())
        voice.clip = state.on_script()->script(state.spot().step).audio;
    if (!voice.clip.empty()) {
        voice.clip.file = (deck.folder / voice.clip.file).string();
    } else if (deck.speak) {
        voice.sentences = sentences_to_speak(state.step());
    }
    return voice;
}

Stretch ClipPlacer::part_of(const deck::VoiceClip& clip) {
    const auto [length, is_silent] = media_.measure({clip.file});
    if (is_silent) {
        const std::string fault = fmt::format("{}: this clip is silent", clip.file);
        if (rules_ != deck::TimingRules::format_1)
            throw BadInput("{}; record it again, or use hold for a pause", fault);
        if (std::ranges::count(play_.notes, fault) == 0) play_.notes.push_back(fault);
    }
    const Stretch part = clip.part.value_or(Stretch{{}, length});
    const Time latest = clip.turns.empty() ? part.end : std::max(part.end, clip.turns.back());
    // Decoders differ by a few milliseconds on where a compressed file ends.
    if (length > Time{} && latest > length + 100ms) {
        throw BadInput("{}: the deck asks for this clip up to {} s, and it lasts {:.2f} s",
                       clip.file, in_seconds(latest), in_seconds(length));
    }
    return part;
}

Time ClipPlacer::place(const Voice& voice, Time start, Time latest) {
    Time now = start;
    for (const SoundSource& source : voice.sources()) {
        if (now > start) now += between_sentences;
        const Stretch part =
            voice.clip.empty() ? Stretch{{}, media_.measure(source).length} : part_of(voice.clip);
        const Time heard = std::min(part.length(), latest - now);
        if (now < latest)
            play_.clips.push_back({now, source, {part.start, part.start + heard}, voice.clip.gain});
        now += part.length();
    }
    return now - start;
}

}  // namespace nimstep::timeline
