#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/deck/pace.hpp"
#include "core/deck/slide.hpp"

namespace nimstep::deck {

inline constexpr std::size_t most_slides = 1000;

/// Each takes up to 8 MB once it is decoded.
inline constexpr std::size_t most_images = 50;

/// A deck's file, in the parts that follow its slides when those are moved.
struct FileAsWritten {
    int format = 0;
    AsWritten head;
    std::vector<std::shared_ptr<const AsWritten>> slides;
    std::string comments_among_events;
    bool has_defaults = false;  ///< Its head has a say in its slides, so no part stands alone.
    bool has_crlf = false;
};

/// Slides, and what holds for them all.
struct Deck {
    std::string title;
    Settings settings;
    std::optional<Size> size;
    std::optional<int> fps;
    std::filesystem::path folder;  ///< Where the files that it names are looked for.
    std::string font;              ///< A file with the glyphs that the built-in fonts lack.
    std::shared_ptr<const std::string> font_file;
    VoiceClip audio;  ///< One track under the whole.
    std::vector<Slide> slides;
    TimingRules timing = TimingRules::format_2;
    std::vector<std::string> exercises;  ///< Of its practice sheet, as `--exercise` takes them.
    std::shared_ptr<const FileAsWritten> written;
    std::optional<scene::CanvasShape> layout;
    bool speak = false;  ///< Narration with no clip is spoken by a program.
    Music music;

    /// Its layout, or else the nearest to its size. One with the timing of format 1 stays wide.
    scene::CanvasShape shape() const;

    /// How a slide looks, where neither it nor the deck leaves that to `outer`.
    scene::View view_of(std::size_t slide, const scene::View& outer = {}) const;

    /// Whether it has a sound or a recording, and so is played as its video would be.
    bool has_own_timing() const;

    std::string_view font_bytes() const { return font_file ? *font_file : std::string_view(); }

    /// The name of the author's chapter that a slide is in; empty before the first.
    std::string chapter_of(std::size_t slide) const;

    /// The steps of a slide, in the author's words.
    SharedTrace shown(std::size_t slide) const;

    /// The same, among the steps that it does not show, for an editor to choose from.
    SharedTrace editable(std::size_t index) const;

    std::size_t image_count() const;

    /// Makes these settings hold everywhere, whatever the slides and their steps say.
    void impose(const Settings& imposed);

    /// Those of a step, with the gaps filled from its slide and the deck.
    Settings settings_at(std::size_t slide, std::size_t whole_index) const;

    /// The move and the hold of a step of a slide, which is given so that it is not built again.
    Pace pace(std::size_t slide, std::size_t whole_index, const trace::Step& step) const;

    bool operator==(const Deck&) const = default;
};

/// The narration of a question's last step. A card has the reason beside the choice.
trace::Prose answer_words(const Slide& slide);

/// What is said to whoever gives that wrong answer.
trace::Prose objection_words(const trace::Poll::Choice& choice);

}  // namespace nimstep::deck
