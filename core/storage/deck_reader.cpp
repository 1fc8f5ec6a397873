#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

#include "core/base/unicode.hpp"
#include "core/deck/faults.hpp"
#include "core/deck/marks.hpp"
#include "core/input/text_file.hpp"
#include "core/playback/cuts.hpp"
#include "core/practice/sheet.hpp"
#include "core/storage/deck_file.hpp"
#include "core/storage/deck_keys.hpp"
#include "core/storage/events.hpp"
#include "core/storage/theme_file.hpp"
#include "core/storage/torn_event.hpp"

namespace nimstep::storage {
using namespace deck;
namespace {

namespace fs = std::filesystem;

using Keys = std::vector<std::string_view>;

Keys with_clip_keys(Keys keys) {
    keys.insert(keys.end(), clip_key_names.begin(), clip_key_names.end());
    return keys;
}

class DeckReader {
public:
    DeckReader(fs::path folder, const DeckOptions& options)
        : options_(options), tables_({}, options.work), fonts_(options.system_fonts) {
        deck_.folder = std::move(folder);
    }

    ReadDeck read(const TomlTable& top) && {
        in_format_1_ = check_format(top, deck_format) == 1;
        allow(top,
              {"format", "rule", "title", "theme", "lang", "hide", "move", "hold", "size", "fps",
               "font", "audio", "steps", "show", "scene", "event"},
              {"pace", "exercises", "only", "layout", "speak", "music", "music-level", "audio-gain",
               "cuts"});
        read_head(top);
        const std::vector<TomlTable> slides = top.tables("scene");
        if (slides.empty() || slides.size() > most_slides) {
            top.fail("scene", fmt::format("a deck needs from 1 to {} scenes, each under [[scene]]",
                                          most_slides));
        }
        for (const TomlTable& slide : slides) {
            step_tables_.clear();
            ++slide_number_;
            deck_.slides.push_back(read_slide(slide, top));
            check_last_slide(slide, top);
        }
        playback::Document document{std::move(deck_)};
        if (top.has("event")) document.recording = read_recording(top, document);
        if (top.has("cuts") && !top.has("event")) top.fail("cuts", "only a recording has cuts");
        return {std::move(document), std::move(notes_)};
    }

private:
    void allow(const TomlTable& table, Keys keys, const Keys& since_format_2) const {
        for (const std::string_view key : since_format_2) {
            if (in_format_1_ && table.has(key))
                table.fail(key, fmt::format("the key {} needs format = 2", in_quotes(key)));
            if (!in_format_1_) keys.push_back(key);
        }
        table.allow(keys);
    }

    /// Does the work, or notes why it could not and what comes of that.
    void if_mendable(std::string_view instead, const std::function<void()>& work) {
        try {
            work();
        } catch (const BadLine& error) {
            if (!options_.mendable) throw;
            // Its author may know slides, and nothing of the file's lines.
            if (told_.insert(error.what()).second)
                notes_.push_back(fmt::format(
                    "{}: {}{} (line {})",
                    slide_number_ == 0 ? "The deck" : fmt::format("Slide {}", slide_number_),
                    error.cause, instead, error.line));
        }
    }

    void read_head(const TomlTable& top) {
        deck_.font = file_name(top, "font");
        if (!deck_.font.empty()) {
            top.blaming("font", [&] {
                deck_.font_file = std::make_shared<const std::string>(
                    options_.files.read(deck_.folder / deck_.font));
                fonts_.use_deck_font(deck_.font_bytes());
            });
        }
        deck_.title = plain_words(top, "title").value_or("");
        deck_.settings = read_settings(top, theme_reader());
        if (deck_.settings.theme && deck_.settings.theme->own)
            fonts_.use_own_faces(deck_.settings.theme->own->faces);
        deck_.layout = top.read(
            "layout", [](std::string_view name) { return scene::layout_names.parse(name); });
        deck_.size = top.read("size", read_size);
        deck_.fps = top.read("fps", read_fps);
        read_sound(top);
        deck_.exercises = top.texts("exercises");
        for (const std::string& text : deck_.exercises)
            top.blaming("exercises", [&] { practice::read_own_tasks(text); });
        deck_.timing =
            top.read("pace", [](std::string_view name) { return pace_names.parse(name); })
                .value_or(in_format_1_ ? TimingRules::format_1 : TimingRules::format_2);
        // Its events were timed to moves of one length, and would cut longer ones short.
        if (in_format_1_ && top.has("event") && !deck_.settings.move)
            deck_.settings.move = format_1_move;
    }

    ThemeReader theme_reader() const {
        if (in_format_1_) return {};
        return [this](const std::string& name) {
            return read_theme(deck_.folder, checked_name(name), options_.files.read);
        };
    }

    void read_sound(const TomlTable& top) {
        deck_.audio = read_clip(top, sound_name(top, "audio"));
        deck_.speak = top.read("speak", read_flag).value_or(false);
        deck_.music = {sound_name(top, "music"),
                       top.read("music-level", read_decibels).value_or(Music::usual_level)};
        if (top.has("music-level") && !top.has("music"))
            top.fail("music-level", "there is no music; name a file, as in music = \"calm.mp3\"");
    }

    Slide read_recording_slide(const TomlTable& table) {
        allow(table, {}, {"recording", "chapter", "notes", "theme", "lang", "hide", "only"});
        if (!options_.follows_recordings)
            table.fail("recording",
                       "a recording that is a slide cannot have another among its own");
        Slide slide = card_slide(Card({trace::unmarked("This recording could not be read")}));
        slide.recording = table.require("recording", checked_name);
        if_mendable("", [&] {
            slide = table.require("recording", [&](const std::string& name) {
                return recording_slide(read_recording_file(deck_.folder / name, options_), name);
            });
        });
        return slide;
    }

    Slide read_content(const TomlTable& table, const TomlTable& top) {
        if (table.has("recording")) return read_recording_slide(table);
        return table.has("card") ? read_card(table) : read_lesson(table, top);
    }

    Slide read_slide(const TomlTable& table, const TomlTable& top) {
        Slide slide = read_content(table, top);
        slide.settings = read_settings(table);
        slide.notes = table.text("notes").value_or("");
        slide.chapter = plain_words(table, "chapter").value_or("");
        if (table.has("choice") || table.has("ask")) slide.question = read_question(table, slide);
        return slide;
    }

    Slide read_card(const TomlTable& table) {
        if (table.has("lesson")) table.fail("lesson", "a scene has a lesson or a card, not both");
        allow(table,
              {"card", "points", "say", "audio", "notes", "theme", "lang", "hide", "move", "hold"},
              with_clip_keys({"chapter", "one-at-a-time", "image", "choice", "only"}));
        trace::CardPanel panel{*words(table, "card")};
        for (const std::string& point : table.texts("points"))
            panel.points.push_back(table.blaming("points", [&] { return as_prose(point); }));
        if (table.has("image")) panel.image = read_image(table);
        Slide slide = card_slide(
            Card(std::move(panel), table.read("one-at-a-time", read_flag).value_or(false)));
        const StepScript script{.say = words(table, "say"),
                                .audio = read_clip(table, sound_name(table, "audio"))};
        if (script != StepScript{}) slide.scripts[0] = script;
        return slide;
    }

    /// Why one cannot be read is among its slide's faults.
    trace::CardImage read_image(const TomlTable& table) {
        const std::string name = table.require("image", checked_name);
        if (const auto known = images_.find(name); known != images_.end()) return known->second;
        if (images_.size() == most_images)
            table.fail("image",
                       fmt::format("a deck holds at most {} different images", most_images));
        trace::CardImage& image = images_[name] = {name};
        try {
            image.bitmap = options_.files.read_image(deck_.folder / name);
        } catch (const BadInput& error) {
            image.trouble = error.what();
        }
        return image;
    }

    Slide read_lesson(const TomlTable& table, const TomlTable& top) {
        allow(table,
              {"lesson", "rule", "card", "position", "steps", "mode", "notes", "theme", "lang",
               "hide", "move", "hold", "step"},
              {"heading", "chapter", "opponent", "computer-first", "columns", "ask", "choice",
               "set-aside", "only"});
        const auto beside_the_deck = [&](const std::string& name) {
            std::istringstream bytes(options_.files.read(deck_.folder / name));
            return input::read_text(bytes, name);
        };
        Slide slide = lesson_slide(read_open_lesson(table, top, tables_, beside_the_deck));
        if_mendable("; until then, the slide has every step", [&] {
            const auto in_trace = std::bind_front(trace::find_steps, std::cref(slide.whole()));
            slide.steps =
                (table.has("steps") ? table : top).read("steps", in_trace).value_or(slide.steps);
        });
        slide.heading = words(table, "heading").value_or(trace::Prose());
        slide.mode =
            table.read("mode", [](std::string_view name) { return mode_names.parse(name); })
                .value_or(Mode::watch);
        if (slide.mode == Mode::play)
            table.blaming("mode", [&] { slide.lesson()->lesson().require_position(); });
        slide.match = read_match(table, slide.mode);
        if (const auto steps = table.table("step")) read_scripts(*steps, slide);
        if (const auto aside = table.table("set-aside")) {
            for (const std::string& id : aside->keys())
                read_script_into(slide, *aside, id, slide.whole().find(id));
        }
        if (slide.size() == 0) table.fail("step", "every step of this scene is left out; keep one");
        return slide;
    }

    static std::optional<MatchSettings> read_match(const TomlTable& table, Mode mode) {
        std::optional<MatchSettings> match;
        for (const std::string_view key : {"opponent", "computer-first", "columns"}) {
            if (!table.has(key)) continue;
            if (mode != Mode::play)
                table.fail(key, fmt::format("{} needs mode = \"play\"", in_quotes(key)));
            match.emplace();
        }
        if (!match) return match;
        const auto opponent = [](std::string_view name) {
            return games::opponent_names.parse(name);
        };
        return MatchSettings{{table.read("opponent", opponent).value_or(games::Opponent::perfect),
                              table.read("computer-first", read_flag).value_or(false)},
                             table.read("columns", read_flag).value_or(true)};
    }

    OwnQuestion read_question(const TomlTable& table, const Slide& slide) const {
        using trace::Poll;
        if (slide.mode == Mode::play)
            table.fail("mode", "a match has no question; give that a card");
        if (table.has("points")) table.fail("points", "a card has points or choices, not both");
        if (slide.lesson() && !table.has("ask"))
            table.fail("choice", "these choices need their question, as in ask = \"Who wins?\"");
        OwnQuestion question{words(table, "ask").value_or(trace::Prose())};
        std::vector<Poll::Choice>& choices = question.poll.choices;
        std::size_t right_ones = 0;
        for (const TomlTable& choice : table.tables("choice")) {
            choice.allow({"text", "reason", "right"});
            choice.require("text", std::identity());
            if (choice.read("right", read_flag).value_or(false)) {
                question.poll.right = choices.size();
                ++right_ones;
            }
            choices.push_back(
                {*plain_words(choice, "text"), plain_words(choice, "reason").value_or("")});
        }
        if (choices.size() < Poll::fewest_choices || choices.size() > Poll::most_choices) {
            table.fail(
                "choice",
                fmt::format("a question needs from {} to {} choices, each under [[scene.choice]]",
                            Poll::fewest_choices, Poll::most_choices));
        }
        if (right_ones != 1) table.fail("choice", "give exactly one choice right = true");
        return question;
    }

    StepScript read_script(const TomlTable& step) {
        allow(step, {"say", "move", "hold", "audio"}, with_clip_keys({"leave-out"}));
        return {words(step, "say"), read_settings(step), read_clip(step, sound_name(step, "audio")),
                step.read("leave-out", read_flag).value_or(false)};
    }

    void read_scripts(const TomlTable& steps, Slide& slide) {
        for (const std::string& name : steps.keys()) {
            std::optional<std::size_t> index;
            if_mendable("; until then, its words are set aside", [&] {
                index = steps.blaming(name, [&] { return trace::find_step(slide.whole(), name); });
            });
            read_script_into(slide, steps, name, index);
        }
    }

    /// With no index, the position lacks that step.
    void read_script_into(Slide& slide, const TomlTable& steps, const std::string& name,
                          std::optional<std::size_t> index) {
        const StepScript script = read_script(*steps.table(name));
        const bool is_first = index ? slide.scripts.emplace(*index, script).second
                                    : slide.set_aside.emplace(name, script).second;
        if (!is_first)
            steps.fail(name, fmt::format("step {} is set twice, under two of its names",
                                         index ? std::to_string(*index + 1) : in_quotes(name)));
        if (index) step_tables_.emplace(*index, *steps.table(name));
    }

    [[noreturn]] void fail_at(const Fault& fault, const TomlTable& table,
                              const TomlTable& top) const {
        using Kind = Field::Kind;
        if (!fault.field) table.fail("image", fault.message);
        const auto [kind, index] = *fault.field;
        if (kind == Kind::deck_title) top.fail("title", fault.message);
        if (kind == Kind::choice || kind == Kind::reason)
            table.tables("choice").at(index).fail(kind == Kind::choice ? "text" : "reason",
                                                  fault.message);
        if (kind == Kind::narration)
            (table.has("card") ? table : step_tables_.at(index)).fail("say", fault.message);
        if (kind == Kind::heading)
            table.fail(table.has("card") ? "card" : "heading", fault.message);
        table.fail(lower_case(kind == Kind::ask ? "ask" : fault.field->label()), fault.message);
    }

    void check_last_slide(const TomlTable& table, const TomlTable& top) {
        for (const Fault& fault :
             faults_of(deck_, deck_.slides.size() - 1, fonts_, options_.hidden)) {
            if (options_.needs_every_letter || !fault.is_of_a_font)
                if_mendable("", [&] { fail_at(fault, table, top); });
        }
    }

    playback::Recording read_recording(const TomlTable& top,
                                       const playback::Document& document) const {
        playback::Recording recording =
            read_events(top.tables("event"),
                        playback::opening_state({document.deck, playback::Recording{}}), tables_);
        for (const std::string& shown : top.texts("show")) {
            const std::vector<std::string> names{"pointer", "keys"};
            if (shown != names[0] && shown != names[1])
                top.fail("show", unknown_name("thing to show", shown, names));
            (shown == names[0] ? recording.show_pointer : recording.show_keys) = true;
        }
        for (const std::string& text : top.texts("cuts"))
            recording.cuts = playback::with_cut(
                recording.cuts, top.blaming("cuts", [&] { return read_stretch(text); }));
        if (!recording.cuts.empty() &&
            playback::played_at(recording.cuts, recording.length) == Time{})
            top.fail("cuts", "these leave nothing of the recording");

        return recording;
    }

    static std::string checked_name(const std::string& name) {
        if (has_backslash(name))
            throw BadInput("in {}, write / between folders, not a backslash", in_quotes(name));
        return name;
    }

    /// One that has gone keeps its place, for the editor to replace it or take it out.
    std::string sound_name(const TomlTable& table, std::string_view key) {
        if_mendable("; until then, the deck cannot be played with its sound",
                    [&] { file_name(table, key); });
        return table.read(key, checked_name).value_or("");
    }

    std::string file_name(const TomlTable& table, std::string_view key) const {
        const auto existing = [&](const std::string& name) {
            options_.files.require(deck_.folder / checked_name(name));
            return name;
        };
        return table.read(key, existing).value_or("");
    }

    static std::optional<std::string> plain_words(const TomlTable& table, std::string_view key) {
        return table.read(key, [](std::string text) {
            // A string of several lines ends with a line end of its own.
            while (text.ends_with('\n')) text.pop_back();
            check_plain(text);
            return text;
        });
    }

    /// Format 1 has no marks, and shows a bracket as a bracket.
    trace::Prose as_prose(const std::string& text) const {
        check_plain(text);
        return in_format_1_ ? trace::unmarked(text) : read_marks(text);
    }

    std::optional<trace::Prose> words(const TomlTable& table, std::string_view key) const {
        const std::optional<std::string> text = plain_words(table, key);
        if (!text) return std::nullopt;
        return table.blaming(key, [&] { return as_prose(*text); });
    }

    const DeckOptions& options_;
    games::TableMaker tables_;
    text::Fonts fonts_;
    bool in_format_1_ = false;
    Deck deck_;
    std::map<std::string, trace::CardImage> images_;
    std::map<std::size_t, TomlTable> step_tables_;  ///< Of the slide that is being read.
    std::size_t slide_number_ = 0;
    std::vector<std::string> notes_;
    std::set<std::string> told_;
};

}  // namespace

ReadDeck read_deck(std::string_view text, const fs::path& path, const DeckOptions& options) {
    const std::size_t whole = length_untorn(text);
    const TomlTable top = TomlTable::parse(text.substr(0, whole), path.string());
    ReadDeck read = DeckReader(options.folder.value_or(path.parent_path()), options).read(top);
    remember_text(read.document, check_format(top, deck_format), text.substr(0, whole));
    if (whole < text.size()) {
        read.notes.push_back(fmt::format(
            "{}: the last event is torn, so the recording ends before it", path.string()));
    }
    return read;
}

playback::Document read_recording_file(const fs::path& path, DeckOptions options) {
    options.folder.reset();
    options.follows_recordings = false;
    options.mendable = false;
    playback::Document document = read_deck(options.files.read(path), path, options).document;
    if (!document.recording) throw BadInput("{} is a deck, and not a recording", path.string());
    return document;
}

}  // namespace nimstep::storage
