#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/base/piles.hpp"
#include "core/games/game.hpp"
#include "core/games/random.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::lessons {

/// What a lesson's position is a position of.
enum class Input { nim, misere, chalkboard, pile_and_rule, piles_and_rules, none };

struct Lesson {
    std::string_view name;     ///< On the command line.
    std::string_view title;    ///< In the menu.
    std::string_view teaches;  ///< One line.
    Input input;
    trace::Trace (*trace)(const games::Game&);
    Position example;  ///< The position for when none is given.
    std::vector<std::string_view> example_rules;

    bool takes_position() const { return input != Input::none; }
    bool takes_rules() const { return !example_rules.empty(); }

    /// Throws BadInput if the lesson takes none.
    void require_position() const;

    /// The slow part. With no rules given, it takes the example's if there are as many piles, and
    /// else the first of them for all. Throws BadInput for what the lesson cannot take.
    games::Game game(Piles piles, std::span<const games::Rule> rules = {},
                     const Progress& progress = {}) const;

    trace::Trace build(const Piles& piles) const { return trace(game(piles)); }

    /// A few small piles with that outcome. Under rules that never give it, any outcome.
    Piles random_piles(games::Random& random, games::Outcome outcome,
                       std::span<const games::Rule> rules = {}) const;
};

/// Every lesson, in the order that suits a newcomer.
std::span<const Lesson> catalog();

const Lesson* find_lesson(std::string_view name);

/// Throws BadInput, with the nearest name, if there is none.
const Lesson& lesson_named(std::string_view name);

}  // namespace nimstep::lessons
