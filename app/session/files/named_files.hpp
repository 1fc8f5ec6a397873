#pragma once

// Positions and decks, in the files that a user names. Each reader throws BadInput, naming the
// file.

#include <filesystem>
#include <string>

#include "core/input/position_reader.hpp"
#include "core/storage/deck_file.hpp"

namespace nimstep::session {

input::ReadResult read_position_file(const std::filesystem::path& path,
                                     const input::Reading& reading = {}, bool takes_heads = false);

/// An `OpenFile`. It refuses a pipe or a device, which might never end.
std::unique_ptr<std::istream> open_plain_file(const std::filesystem::path& path,
                                              std::string_view what);

/// As UTF-8, however it was saved.
std::string read_text_file(const std::filesystem::path& path);

/// It supplies the options' files and fonts.
storage::ReadDeck read_deck_file(const std::filesystem::path& path,
                                 storage::DeckOptions options = {});

/// The one that a slide names.
playback::Document read_recording(const std::filesystem::path& path);

scene::ThemeChoice read_theme_file(const std::filesystem::path& folder, const std::string& name);

/// What the deck must call that file. Throws BadInput if it cannot.
std::string name_in(const deck::Deck& deck, const std::filesystem::path& path);

/// The first of "stem.ext", "stem-2.ext" and so on that is not there.
std::filesystem::path unused_name(const std::filesystem::path& wanted);

/// The files that it names are in `folder`. A sound that has gone does not keep it from opening.
storage::ReadDeck read_recovered_deck(const std::filesystem::path& path,
                                      const std::filesystem::path& folder);

/// The text of a document that is to be kept in `folder`, from which the files it names are found.
/// Throws BadInput if it is too large to be read back.
std::string deck_text_in(const std::filesystem::path& folder, const playback::Document& document);

/// Why that text must not be written over this file, whatever the user confirms; empty if it may.
std::string objection_to_replacing(const std::filesystem::path& path, std::string_view new_text);

}  // namespace nimstep::session
