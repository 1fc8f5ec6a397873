#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/deck/fields.hpp"
#include "core/text/fonts.hpp"

// What keeps a slide from being shown as its author meant. The editor points these out and keeps
// the words; an export refuses them.
namespace nimstep::deck {

/// Ten minutes of speech, and little enough to lay out at once.
inline constexpr std::size_t longest_text = 16'384;

struct Fault {
    std::optional<Field> field;  ///< None for the image.
    std::string message;
    bool is_of_a_font = false;  ///< None has a letter that it needs.

    /// Whether typing there could mend it.
    bool concerns(Field typed_in) const;

    /// The message, to stand alone.
    std::string sentence() const;
};

/// `hidden` takes the place of what the deck hides. scene::StageParts narration is only for the
/// captions, so it needs neither room nor glyphs.
std::vector<Fault> faults_of(const Deck& deck, std::size_t slide, const text::Fonts& fonts,
                             std::optional<scene::StageParts> hidden = {});

/// Throws BadInput for text that no deck may hold: too long, or with a control character.
void check_plain(std::string_view text);

/// No file that a deck names may. Between double quotes, the \t of voice\take.wav has already
/// become a tab, so such characters count too.
bool has_backslash(std::string_view file_name);

}  // namespace nimstep::deck
