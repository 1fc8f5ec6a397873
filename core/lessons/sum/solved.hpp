#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "core/lessons/shared/lanes.hpp"
#include "core/trace/chapter.hpp"

// What the chapters of the lesson on sums share.
namespace nimstep::lessons::sum {

/// A sum of games, solved once for all its steps.
struct Solved {
    games::SumGame game;
    Piles values;
    std::optional<games::Change> move;

    Count nim_sum() const { return values.nim_sum(); }
    Count target(std::size_t pile) const { return values[pile] ^ nim_sum(); }
    trace::GamesPanel lanes(std::size_t around) const {
        return lanes_of(game, nim_sum(), lanes_around(values.size(), around));
    }
};

/// A rule for each of a million piles is not to be copied for each kind of step.
using SharedSolved = std::shared_ptr<const Solved>;

/// The options of one pile with their values in the tray, unless they are too many to set out.
std::optional<trace::OptionsPanel> options_of(const Solved& solved, std::size_t pile);

trace::Question value_question(const Solved& solved, std::size_t pile);
trace::Question verdict_question(const Solved& solved);
std::optional<trace::Question> pile_question(const Solved& solved);
std::optional<trace::Question> move_question(const Solved& solved);

trace::Chapter run_the_fold(const SharedSolved& solved);
trace::Chapter give_the_verdict(const SharedSolved& solved);
trace::Chapter find_the_move(const SharedSolved& solved);

}  // namespace nimstep::lessons::sum
