#include <algorithm>
#include <utility>

#include "core/base/unicode.hpp"
#include "core/input/number.hpp"
#include "core/scene/layout.hpp"
#include "core/storage/deck_file.hpp"
#include "core/storage/deck_keys.hpp"
#include "core/storage/events.hpp"
#include "core/text/segments.hpp"

namespace nimstep::storage {
using namespace deck;
namespace {

namespace fs = std::filesystem;

/// Ten minutes of speech, and little enough to lay out at once.
constexpr std::size_t longest_text = 16'384;

/// How much of a deck's text is left once a torn last event is taken off.
std::size_t length_untorn(std::string_view text) {
    constexpr std::string_view heading = "\n[[event]]";
    // A crash of the whole machine can leave zeros where the last block was to go.
    const std::string_view written = text.substr(0, text.find_last_not_of('\0') + 1);
    const std::size_t last_line = written.rfind('\n');
    if (last_line != std::string_view::npos && last_line + 1 < written.size() &&
        heading.starts_with(written.substr(last_line))) {
        return last_line;
    }
    const std::size_t last = written.rfind(heading);
    if (last == std::string_view::npos) return written.size();
    const std::string_view event = written.substr(last);
    const auto is_whole_do = [&](std::string_view line) {
        const bool ended = line.data() + line.size() != event.data() + event.size() ||
                           std::ranges::count(line, '"') + std::ranges::count(line, '\'') >= 2;
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        return ended && lower_case(line).starts_with("do");
    };
    return std::ranges::any_of(split(event, '\n'), is_whole_do) ? written.size() : last;
}

class DeckReader {
public:
    DeckReader(fs::path folder, const DeckOptions& options)
        : files_(options.files),
          hidden_(options.hidden),
          tables_({}, options.work),
          fonts_(options.system_fonts) {
        deck_.folder = std::move(folder);
    }

    playback::Document read(const TomlTable& top) && {
        const bool is_format_1 = check_format(top, deck_format) == 1;
        top.allow({"format", "rule", "title", "theme", "lang", "hide", "move", "hold", "size",
                   "fps", "font", "audio", "steps", "show", "scene", "event"});
        read_header(top);
        if (is_format_1) deck_.timing = TimingRules::format_1;
        // Its events were timed to moves of one length, and would cut longer ones short.
        if (is_format_1 && top.has("event") && !deck_.settings.move)
            deck_.settings.move = format_1_move;
        const std::vector<TomlTable> slides = top.tables("scene");
        if (slides.empty() || slides.size() > most_slides) {
            top.fail("scene", fmt::format("a deck needs from 1 to {} scenes, each under [[scene]]",
                                          most_slides));
        }
        for (const TomlTable& slide : slides) deck_.slides.push_back(read_slide(slide, top));
        playback::Document document{std::move(deck_)};
        if (top.has("event")) document.recording = read_recording(top, opening_state(document));
        return document;
    }

private:
    void read_header(const TomlTable& top) {
        deck_.font = file_name(top, "font");
        if (!deck_.font.empty()) {
            top.blaming("font", [&] {
                deck_.font_bytes = files_.read(deck_.folder / deck_.font);
                fonts_.use_deck_font(deck_.font_bytes);
            });
        }
        deck_.title = words(top, "title").value_or("");
        if (!scene::title_fits(deck_.title, fonts_))
            top.fail("title", "the title does not fit on one line; shorten it");
        deck_.settings = read_settings(top);
        deck_.size = top.read("size", read_size);
        deck_.fps = top.read("fps", read_fps);
        deck_.audio = file_name(top, "audio");
    }

    Slide read_slide(const TomlTable& table, const TomlTable& top) const {
        Slide slide = table.has("card") ? read_card(table) : read_lesson(table, top);
        slide.settings = read_settings(table);
        slide.notes = table.text("notes").value_or("");
        return slide;
    }

    Slide read_card(const TomlTable& table) const {
        if (table.has("lesson")) table.fail("lesson", "a scene has a lesson or a card, not both");
        table.allow(
            {"card", "points", "say", "audio", "notes", "theme", "lang", "hide", "move", "hold"});
        const trace::CardPanel card{*words(table, "card"), table.texts("points")};
        for (const std::string& point : card.points) {
            check_plain(table, "points", point);
            check_glyphs(table, "points", point);
        }
        if (!scene::card_fits(card, fonts_))
            table.fail("card", "this card does not fit; shorten it, or make it two");
        Slide slide = card_slide(card, deck_.title);
        slide.scripts[0] = {.say = narration(table, table), .audio = file_name(table, "audio")};
        return slide;
    }

    Slide read_lesson(const TomlTable& table, const TomlTable& top) const {
        table.allow({"lesson", "rule", "card", "position", "steps", "mode", "notes", "theme",
                     "lang", "hide", "move", "hold", "step"});
        Slide slide = lesson_slide(read_open_lesson(table, top, tables_));
        const trace::Trace& trace = slide.whole();
        slide.steps =
            (table.has("steps") ? table : top)
                .read("steps",
                      [&](std::string_view range) { return trace::find_steps(trace, range); })
                .value_or(slide.steps);
        slide.mode =
            table.read("mode", [](std::string_view name) { return deck::mode_names.parse(name); })
                .value_or(deck::Mode::watch);
        if (slide.mode == deck::Mode::play)
            table.blaming("mode", [&] { slide.lesson()->lesson().require_position(); });
        if (const auto steps = table.table("step")) read_scripts(*steps, table, slide);
        return slide;
    }

    void read_scripts(const TomlTable& steps, const TomlTable& slide_table, Slide& slide) const {
        for (const std::string& name : steps.keys()) {
            const std::size_t index =
                steps.blaming(name, [&] { return trace::find_step(slide.whole(), name); });
            const TomlTable step = *steps.table(name);
            step.allow({"say", "move", "hold", "audio"});
            const StepScript script{narration(step, slide_table), read_settings(step),
                                    file_name(step, "audio")};
            if (!slide.scripts.emplace(index, script).second) {
                steps.fail(name,
                           fmt::format("step {} is set twice, under two of its names", index + 1));
            }
        }
    }

    playback::Recording read_recording(const TomlTable& top, const playback::State& start) const {
        playback::Recording recording = read_events(top.tables("event"), start, tables_);
        for (const std::string& shown : top.texts("show")) {
            const std::vector<std::string> names{"pointer", "keys"};
            if (shown != names[0] && shown != names[1])
                top.fail("show", unknown_name("thing to show", shown, names));
            (shown == names[0] ? recording.show_pointer : recording.show_keys) = true;
        }
        return recording;
    }

    std::string file_name(const TomlTable& table, std::string_view key) const {
        const auto existing = [&](const std::string& name) {
            // Between double quotes, the \t of voice\take.wav has already become a tab.
            if (name.find_first_of("\\\b\t\n\f\r") != std::string::npos)
                throw BadInput("in {}, write / between folders, not a backslash", in_quotes(name));
            files_.require(deck_.folder / name);
            return name;
        };
        return table.read(key, existing).value_or("");
    }

    /// Narration that is hidden is only for the captions, so it needs neither room nor glyphs.
    std::optional<std::string> narration(const TomlTable& table,
                                         const TomlTable& slide_table) const {
        const Settings settings =
            Settings{.hidden = hidden_}.over(read_settings(slide_table)).over(deck_.settings);
        if (settings.over(scene::View{}).hide_narration) return plain_words(table, "say");
        std::optional<std::string> say = words(table, "say");
        if (!scene::narration_fits({{say.value_or("")}}, fonts_)) {
            table.fail("say",
                       "this narration does not fit in two lines; shorten it to about 180 letters, "
                       "or set hide = \"narration\" to have it only in the captions");
        }
        return say;
    }

    static std::optional<std::string> plain_words(const TomlTable& table, std::string_view key) {
        std::optional<std::string> text = table.text(key);
        if (!text) return text;
        // A string of several lines ends with a line end of its own.
        while (text->ends_with('\n')) text->pop_back();
        check_plain(table, key, *text);
        return text;
    }

    std::optional<std::string> words(const TomlTable& table, std::string_view key) const {
        std::optional<std::string> text = plain_words(table, key);
        if (text) check_glyphs(table, key, *text);
        return text;
    }

    static void check_plain(const TomlTable& table, std::string_view key, std::string_view text) {
        if (text.size() > longest_text)
            table.fail(key, fmt::format("this text passes the limit of {} KiB; shorten it",
                                        longest_text >> 10U));
        for (const char32_t point : code_points(text)) {
            if (point == '\t')
                table.fail(key, "this text has a tab, which the stage cannot show; use a space");
            if (text::is_control(point) && point != '\n' && point != '\r')
                table.fail(key,
                           fmt::format("this text has the control character U+{:04X}; remove it",
                                       static_cast<unsigned>(point)));
        }
    }

    void check_glyphs(const TomlTable& table, std::string_view key, std::string_view text) const {
        const std::optional<char32_t> missing = fonts_.shape(text::Face::sans, text).missing;
        if (!missing) return;
        table.fail(
            key, fmt::format("no font here has {} (U+{:04X}); install one that does, or name its "
                             "file, as in font = \"my.ttf\"",
                             in_quotes(to_utf8({&*missing, 1})), static_cast<unsigned>(*missing)));
    }

    const NamedFiles& files_;
    std::optional<Hidden> hidden_;
    games::TableMaker tables_;
    text::Fonts fonts_;
    Deck deck_;
};

}  // namespace

ReadDeck read_deck(std::string_view text, const fs::path& path, const DeckOptions& options) {
    const std::size_t whole = length_untorn(text);
    ReadDeck read{DeckReader(options.folder.value_or(path.parent_path()), options)
                      .read(TomlTable::parse(text.substr(0, whole), path.string()))};
    if (whole < text.size()) {
        read.notes.push_back(fmt::format(
            "{}: the last event is torn, so the recording ends before it", path.string()));
    }
    return read;
}

}  // namespace nimstep::storage
