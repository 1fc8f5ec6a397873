#pragma once

#include "core/lessons/disguise/story.hpp"

namespace nimstep::lessons::disguise {

/// A position, and the part of it that is on the stage.
struct Shown {
    /// It keeps that move in view, or else the first Nim pile that has stones.
    Shown(const Story& told, games::SharedGame position, std::optional<games::Move> in_view);

    /// The same part, after the move that is in view, with the arrow of that move.
    Shown moved() const;

    const Piles& piles() const { return game->nim_piles(); }
    /// With its Nim piles standing over it.
    trace::TrackPanel track(trace::Prose note) const;
    trace::BitsPanel columns(bool lit = false) const;
    trace::Step step(trace::Prose narration, std::vector<trace::Panel> panels) const;

    const Story* story;
    std::shared_ptr<const games::Disguise> game;
    std::shared_ptr<const match::DisguiseView> view;
    std::optional<games::Move> move;
    std::size_t pile = 0;
    Position cells;
    std::optional<trace::TrackMove> made;
    int width = 1;  ///< The fewest columns, so that none goes when a pile shrinks.
    bool borrowed = false;
};

/// The move that is in view, played on the way to the picture after it.
trace::Step playing(const Shown& before, trace::Prose narration, const trace::Prose& note);

trace::Chapter try_the_game(const Shown& start);
trace::Chapter find_the_piles(const Shown& start);
trace::Chapter play_nim(const Shown& start);

}  // namespace nimstep::lessons::disguise
