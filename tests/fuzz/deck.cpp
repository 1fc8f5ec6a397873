#include "core/base/error.hpp"
#include "core/storage/deck_file.hpp"
#include "tests/fuzz/target.hpp"

using namespace nimstep::storage;

void nimstep::test::fuzz(std::string_view text) {
    const std::string saved = deck_text(read_deck(text, "deck.toml").document);
    try {
        require(deck_text(read_deck(saved, "deck.toml").document) == saved);
    } catch (const BadInput&) {
        require(false);
    }
}
