#include <algorithm>
#include <set>

#include "core/deck/marks.hpp"
#include "core/playback/cuts.hpp"
#include "core/storage/deck_file.hpp"
#include "core/storage/deck_keys.hpp"
#include "core/storage/events.hpp"
#include "core/storage/toml_comments.hpp"

namespace nimstep::storage {
using namespace deck;
namespace {

std::string optional_key(std::string_view key, const std::string& text) {
    return text.empty() ? "" : text_key(key, text);
}

std::string true_key(std::string_view key, bool on) {
    return on ? fmt::format("{} = true\n", key) : "";
}

bool has_emphasis(const trace::Prose& words) {
    return std::ranges::any_of(
        words, [](const trace::Span& span) { return span.role != trace::Role::plain; });
}

bool needs_format_2(const Settings& settings) {
    scene::StageParts newer = settings.hidden.value_or(scene::StageParts{});
    newer.set(scene::StagePart::narration, false);
    newer.set(scene::StagePart::listing, false);
    return !newer.empty() || settings.only || (settings.theme && settings.theme->own);
}

bool needs_format_2(const Slide& slide) {
    if (const Card* const card = slide.card()) {
        const trace::CardPanel& panel = card->panel();
        if (card->one_at_a_time() || panel.image || has_emphasis(panel.heading) ||
            std::ranges::any_of(panel.points, has_emphasis))
            return true;
    }
    const auto is_new = [](const auto& each) {
        return each.second.left_out || has_emphasis(each.second.say.value_or(trace::Prose())) ||
               !each.second.audio.is_whole_file();
    };
    return !slide.heading.empty() || !slide.chapter.empty() || slide.question || slide.match ||
           !slide.set_aside.empty() || !slide.recording.empty() || needs_format_2(slide.settings) ||
           std::ranges::any_of(slide.scripts, is_new);
}

bool needs_format_2(const Deck& deck) {
    return !deck.exercises.empty() || deck.layout || deck.speak || !deck.music.file.empty() ||
           !deck.audio.is_whole_file() || needs_format_2(deck.settings) ||
           std::ranges::any_of(deck.slides,
                               [](const Slide& slide) { return needs_format_2(slide); });
}

/// Such a slide is written afresh, so that the deck carries the rule wherever it goes.
bool names_a_rule_file(const Slide& slide) {
    const auto is_file = [](const games::Rule& rule) { return rule.name.starts_with("file:"); };
    return slide.lesson() && std::ranges::any_of(slide.lesson()->game()->rules(), is_file);
}

/// A deck keeps the older format for as long as that can hold it, and never goes back to it.
int format_for(const playback::Document& document) {
    const auto& [deck, recording] = document;
    const bool is_old =
        deck.timing == TimingRules::format_1 && (!deck.written || deck.written->format == 1);
    return is_old && !needs_format_2(deck) && (!recording || recording->cuts.empty()) ? 1
                                                                                      : deck_format;
}

/// Writes each part of a deck in the one regular way.
class DeckWriter {
public:
    DeckWriter(const playback::Document& document, int format, Relocation files)
        : document_(document), files_(std::move(files)), in_format_1_(format == 1) {}

    std::string head() const {
        const auto& [deck, recording] = document_;
        std::string text = count_key("format", in_format_1_ ? 1 : deck_format) +
                           optional_key("title", deck.title) + settings_keys(deck.settings);
        if (!in_format_1_ && deck.timing == TimingRules::format_1)
            text += text_key("pace", pace_names[deck.timing]);
        if (const auto& theme = deck.settings.theme; theme && theme->own)
            text += file_key("theme", theme->own->file);
        if (deck.layout) text += text_key("layout", scene::layout_names[*deck.layout]);
        if (deck.size)
            text += text_key("size", fmt::format("{}x{}", deck.size->width, deck.size->height));
        if (deck.fps) text += count_key("fps", *deck.fps);
        std::vector<std::string> shown;
        if (recording && recording->show_pointer) shown.emplace_back("pointer");
        if (recording && recording->show_keys) shown.emplace_back("keys");
        std::vector<std::string> cuts;
        for (const Stretch cut : recording ? recording->cuts : playback::Cuts())
            cuts.push_back(stretch_text(cut));
        return text + file_key("font", deck.font) + sound_keys(deck) +
               list_key("exercises", deck.exercises) + list_key("show", shown) +
               list_key("cuts", cuts);
    }

    std::string scene(const Slide& slide) const {
        std::string text = "\n[[scene]]\n" + optional_key("chapter", slide.chapter) +
                           content_keys(slide) + settings_keys(slide.settings) +
                           optional_key("notes", slide.notes);
        if (slide.question) text += choice_tables(slide.question->poll);
        if (slide.card()) return text;
        for (const auto& [index, script] : slide.scripts)
            text += script_table("step", slide.whole().id_at(index), script);
        for (const auto& [id, script] : slide.set_aside)
            text += script_table("set-aside", id, script);
        return text;
    }

private:
    std::string written(const trace::Prose& words) const {
        return in_format_1_ ? plain_text(words, '\n') : with_marks(words);
    }

    std::string file_key(std::string_view key, const std::string& name) const {
        return name.empty() ? "" : text_key(key, files_(name));
    }

    std::string voice_keys(const StepScript& script) const {
        return (script.say ? text_key("say", written(*script.say)) : "") +
               file_key("audio", script.audio.file) + clip_keys(script.audio);
    }

    std::string sound_keys(const Deck& deck) const {
        const auto& [music, level] = deck.music;
        const bool has_level = !music.empty() && level != Music::usual_level;
        return file_key("audio", deck.audio.file) + clip_keys(deck.audio) +
               true_key("speak", deck.speak) + file_key("music", music) +
               (has_level ? fmt::format("music-level = {}\n", level) : "");
    }

    std::string content_keys(const Slide& slide) const {
        if (!slide.recording.empty()) return file_key("recording", slide.recording);
        return slide.card() ? card_keys(slide) : lesson_slide_keys(slide);
    }

    std::string card_keys(const Slide& slide) const {
        const trace::CardPanel& panel = slide.card()->panel();
        std::string points;
        for (const trace::Prose& point : panel.points)
            points += fmt::format("  {},\n", toml_string(written(point)));
        return text_key("card", written(panel.heading)) +
               (points.empty() ? "" : fmt::format("points = [\n{}]\n", points)) +
               true_key("one-at-a-time", slide.card()->one_at_a_time()) +
               file_key("image", panel.image ? panel.image->file : "") +
               voice_keys(slide.script(0));
    }

    std::string lesson_slide_keys(const Slide& slide) const {
        const trace::Trace& trace = slide.whole();
        std::string text =
            optional_key("heading", written(slide.heading)) + lesson_keys(*slide.lesson());
        if (slide.steps != trace::all_steps(trace))
            text += text_key(
                "steps", trace.id_at(slide.steps.first) +
                             (slide.steps.size() > 1 ? ".." + trace.id_at(slide.steps.last) : ""));
        if (slide.mode != Mode::watch) text += text_key("mode", mode_names[slide.mode]);
        if (slide.match) {
            text += text_key("opponent", games::opponent_names[slide.match->players.opponent]) +
                    true_key("computer-first", slide.match->players.computer_first) +
                    (slide.match->columns ? "" : "columns = false\n");
        }
        return slide.question ? text + text_key("ask", written(slide.question->ask)) : text;
    }

    static std::string choice_tables(const trace::Poll& poll) {
        std::string text;
        for (std::size_t i = 0; i < poll.choices.size(); ++i) {
            text += "\n[[scene.choice]]\n" + text_key("text", poll.choices[i].text) +
                    true_key("right", i == poll.right) +
                    optional_key("reason", poll.choices[i].reason);
        }
        return text;
    }

    std::string script_table(std::string_view kind, std::string_view id,
                             const StepScript& script) const {
        return fmt::format("\n[scene.{}.{}]\n{}{}{}", kind, toml_string(id),
                           true_key("leave-out", script.left_out), voice_keys(script),
                           settings_keys({.move = script.pace.move, .hold = script.pace.hold}));
    }

    const playback::Document& document_;
    Relocation files_;
    bool in_format_1_;
};

std::string events_text(const playback::Document& document) {
    const playback::Recording& recording = document.recording.value();
    playback::State state = playback::opening_state({document.deck, playback::Recording{}});
    std::string text;
    for (const playback::Cue& cue : recording.cues) {
        playback::apply(state, cue.command);
        text += event_text(cue, state);
    }
    return recording.length > Time{} ? text + end_event_text(recording.length) : text;
}

std::string keeping(const AsWritten& old, const std::string& regular, bool stands_alone) {
    if (!stands_alone || regular != old.regular) return with_comments_of(old.text, regular);
    return old.text.ends_with('\n') ? old.text : old.text + '\n';
}

/// The comments that have nothing left to stand beside.
std::string comments_left_over(const Deck& deck) {
    std::set<const AsWritten*> kept;
    for (const Slide& slide : deck.slides) kept.insert(slide.written.get());
    std::string lines;
    for (const auto& part : deck.written->slides) {
        if (!kept.contains(part.get())) lines += comment_lines(part->text);
    }
    lines += deck.written->comments_among_events;
    return lines.empty() ? "" : '\n' + lines;
}

std::string replaced(std::string_view text, std::string_view old, std::string_view next) {
    std::string result;
    for (std::size_t at = text.find(old); at != std::string_view::npos; at = text.find(old)) {
        result.append(text.substr(0, at)).append(next);
        text.remove_prefix(at + old.size());
    }
    return result.append(text);
}

}  // namespace

std::string deck_text(const playback::Document& document, const Relocation& files) {
    const Deck& deck = document.deck;
    const DeckWriter writer(document, format_for(document), files);
    const FileAsWritten* const old = deck.written.get();
    const bool stands_alone = old && !old->has_defaults;
    std::string text = old ? keeping(old->head, writer.head(), stands_alone) : writer.head();
    for (const Slide& slide : deck.slides) {
        const std::string regular = writer.scene(slide);
        text += slide.written ? keeping(*slide.written, regular, stands_alone) : regular;
    }
    if (old) text += comments_left_over(deck);
    if (document.recording) text += events_text(document);
    return old && old->has_crlf ? replaced(text, "\n", "\r\n") : text;
}

void remember_text(playback::Document& document, int format, std::string_view text) {
    FileAsWritten file{.format = format, .has_crlf = text.find("\r\n") != std::string_view::npos};
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    std::vector<std::string> scenes;
    enum class Part { head, scene, event } part = Part::head;
    for_each_statement(replaced(text, "\r\n", "\n"), [&](const Statement& statement) {
        const std::string name = statement.name();
        if (name == "[[scene]]") scenes.emplace_back();
        if (statement.is_heading())
            part = name.starts_with("[[event") || scenes.empty() ? Part::event : Part::scene;
        if (part == Part::head &&
            (name == "steps" || name == "rule" || name == "scene" || name == "event"))
            file.has_defaults = true;
        if (part == Part::event) {
            file.comments_among_events += comment_lines(statement.text());
        } else {
            (part == Part::head ? file.head.text : scenes.back()) += statement.text();
        }
    });

    std::vector<Slide>& slides = document.deck.slides;
    const DeckWriter writer(document, format, std::identity());
    file.head.regular = writer.head();
    for (std::size_t i = 0; i < scenes.size(); ++i) {
        const bool is_known = scenes.size() == slides.size();
        file.slides.push_back(std::make_shared<const AsWritten>(
            AsWritten{std::move(scenes[i]),
                      is_known && !names_a_rule_file(slides[i]) ? writer.scene(slides[i]) : ""}));
        if (is_known) slides[i].written = file.slides.back();
    }
    document.deck.written = std::make_shared<const FileAsWritten>(std::move(file));
}

}  // namespace nimstep::storage
