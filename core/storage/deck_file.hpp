#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/deck/deck.hpp"

namespace nimstep::storage {

/// The newest format that this version reads, and the one that it writes.
inline constexpr int deck_format = 1;

struct ReadDeck {
    deck::Deck deck;
    std::vector<std::string> notes;  ///< What the user should know, such as a torn last event.
};

/// Each throws BadInput with the file and the line. Every word in the deck is known to fit and to
/// have its glyphs, given its font, and every file that it names is there.
ReadDeck read_deck(std::string_view text, const std::filesystem::path& path);
ReadDeck read_deck_file(const std::filesystem::path& path);

/// The text of a deck that is to be kept in `folder`, from which the files it names are found.
/// A recording that has no length yet is left open-ended, for more events to be appended.
std::string deck_text(const deck::Deck& deck, const std::filesystem::path& folder);

/// Whether the file is just as `deck_text` would write it, so that replacing it loses no comment
/// or arrangement made by hand.
bool is_as_saved(const std::filesystem::path& path);

}  // namespace nimstep::storage
