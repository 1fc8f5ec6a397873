#pragma once

#include <doctest/doctest.h>

#include "core/deck/edits.hpp"
#include "core/storage/deck_file.hpp"

namespace nimstep::test {

using Ids = std::vector<std::string>;

/// A deck that is being edited, with no window.
struct Editing {
    explicit Editing(std::string_view text)
        : deck(storage::read_deck(text, "talk.toml",
                                  {.files = {.require = [](const auto&) {}}, .mendable = true})
                   .document.deck) {}

    const deck::Slide& slide() const { return deck.slides.at(spot.slide); }

    Editing& at(std::size_t index, std::string_view id = {}) {
        spot.slide = index;
        spot.step = id.empty() ? slide().steps.first : slide().whole().find(id).value();
        return *this;
    }

    Editing& make(const deck::Edit& change) {
        deck::Edited result = edited(deck, spot, change);
        deck = std::move(result.deck);
        spot = result.spot;
        remark = std::move(result.remark);
        return *this;
    }

    Editing& type(deck::Field::Kind kind, std::string_view words, std::size_t index = 0) {
        const bool is_narration = kind == deck::Field::Kind::narration;
        return make(
            deck::edit::Reword{{kind, is_narration ? spot.step : index}, trace::marked(words)});
    }

    Editing& use_piles(Position position) {
        return make(
            deck::edit::SetLesson{{slide().lesson()->lesson(), Piles(std::move(position))}});
    }

    Ids shown(std::size_t index) const {
        const deck::SharedTrace steps = deck.shown(index);
        Ids ids;
        for (std::size_t i = 0; i < steps->size(); ++i) ids.push_back(steps->id_at(i));
        return ids;
    }

    std::string text() const { return storage::deck_text({deck}); }

    deck::Deck deck;
    deck::Spot spot;
    std::string remark;
};

}  // namespace nimstep::test
