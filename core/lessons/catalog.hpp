#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/base/piles.hpp"
#include "core/games/game.hpp"
#include "core/games/grundy/table.hpp"
#include "core/games/random.hpp"
#include "core/lessons/game_kinds.hpp"
#include "core/match/match_view.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::lessons {

/// What a lesson takes as its position.
enum class Takes { piles, one_pile, two_piles, places, nodes, nothing };

/// The panel that stands for a lesson on the home screen: one of a step of its example.
struct Poster {
    std::string_view step;
    std::size_t panel = 0;
};

struct Lesson {
    std::string_view name;     ///< On the command line.
    std::string_view title;    ///< In the menu.
    std::string_view teaches;  ///< One line.
    GameKind kind;
    trace::Trace (*trace)(const games::Game&);
    Position example;  ///< The position for when none is given.
    std::vector<std::string_view> example_rules;
    Takes takes = Takes::piles;
    Poster poster;
    int release = 1;  ///< The first that had it.

    bool takes_position() const { return takes != Takes::nothing; }
    /// Whether its numbers count stones. Others name squares or nodes.
    bool has_sizes() const { return takes != Takes::places && takes != Takes::nodes; }
    bool takes_rules() const { return !example_rules.empty(); }

    /// Throws BadInput if the lesson takes none.
    void require_position() const;

    /// Its own, for so many piles.
    std::vector<games::Rule> default_rules(std::size_t piles) const;

    /// The position for when none is given: on a user's graph, a token on the node with the longest
    /// game ahead. Throws BadInput for a script's moves, which can start anywhere.
    Position example_under(std::span<const games::Rule> rules) const;

    /// The slow part. With no rules given, it takes the example's if there are as many piles, and
    /// else the first of them for all. Throws BadInput for what the lesson cannot take.
    games::SharedGame game(Piles piles, std::span<const games::Rule> rules = {},
                           const games::TableMaker& tables = {}) const;

    trace::Trace build(const Piles& piles) const { return trace(*game(piles)); }

    /// A game of this lesson after an edit. Throws BadInput, saying what to do instead.
    games::SharedGame edited(const games::Game& before, const games::Edit& edit) const;

    /// A few small piles with that outcome. Under rules that never give it, any outcome.
    Piles random_piles(games::Random& random, games::Outcome outcome,
                       std::span<const games::Rule> rules = {}) const;
};

/// Every lesson, in the order that suits a newcomer.
std::span<const Lesson> catalog();

/// Null after the last.
const Lesson* lesson_after(const Lesson& lesson);

const Lesson* find_lesson(std::string_view name);

/// Throws BadInput, with the nearest name, if there is none.
const Lesson& lesson_named(std::string_view name);

}  // namespace nimstep::lessons
