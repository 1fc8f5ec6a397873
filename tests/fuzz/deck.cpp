#include "core/base/error.hpp"
#include "core/storage/deck_file.hpp"
#include "tests/fuzz/target.hpp"

using namespace nimstep::deck;
using namespace nimstep::storage;

void nimstep::test::fuzz(std::string_view text) {
    const Deck deck = read_deck(text, "/nowhere/deck.toml").deck;
    const std::string saved = deck_text(deck, deck.folder);
    try {
        require(deck_text(read_deck(saved, "/nowhere/deck.toml").deck, deck.folder) == saved);
    } catch (const BadInput&) {
        require(false);
    }
}
