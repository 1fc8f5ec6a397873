#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/deck/deck.hpp"

// Each piece of an author's words, by one kind of name, so that typing, checking and undoing are
// written once for them all.
namespace nimstep::deck {

struct Field {
    enum class Kind {
        heading,  ///< A card's, or the one over a lesson.
        points,   ///< All of them, one to a line.
        ask,
        choice,
        reason,
        narration,
        notes,
        chapter,
        deck_title,
    };

    Kind kind = Kind::heading;
    std::size_t index = 0;  ///< Of the choice, or for narration of the step in the whole lesson.

    bool takes_colours() const;
    bool takes_lines() const;
    std::string label() const;

    bool operator==(const Field&) const = default;
};

/// A step of a slide, by its index in the whole lesson.
struct Spot {
    std::size_t slide = 0;
    std::size_t step = 0;

    bool operator==(const Spot&) const = default;
};

/// Those that can be typed in at that step, in the order in which they are read.
std::vector<Field> fields_at(const Deck& deck, Spot spot);

/// The author's words, or else the lesson's that they would replace.
trace::Prose words_in(const Deck& deck, std::size_t index, Field field);

/// Words that are the lesson's own are not kept, so they go on following its position.
void reword(Deck& deck, std::size_t index, Field field, const trace::Prose& words);

}  // namespace nimstep::deck
