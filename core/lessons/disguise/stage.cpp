#include "core/lessons/disguise/stage.hpp"

#include "core/lessons/shared/pictures.hpp"

namespace nimstep::lessons::disguise {

using namespace games;
using namespace trace;

namespace {

std::size_t first_with_stones(const Piles& piles) {
    for (std::size_t i = 0; i < piles.size(); ++i) {
        if (piles[i] > 0) return i;
    }
    return 0;
}

}  // namespace

Shown::Shown(const Story& told, SharedGame position, std::optional<Move> in_view)
    : story(&told),
      game(std::dynamic_pointer_cast<const Disguise>(std::move(position))),
      view(std::dynamic_pointer_cast<const match::DisguiseView>(
          std::shared_ptr<const match::MatchView>(told.view(*game)))),
      move(std::move(in_view)),
      pile(move ? game->in_nim(*move).index : first_with_stones(piles())),
      cells(view->cells_around(pile, move)) {}

Shown Shown::moved() const {
    Shown next(*story, game->after(move.value()), std::nullopt);
    next.pile = std::min(pile, std::max<std::size_t>(next.piles().size(), 1) - 1);
    next.cells = cells;
    next.width = columns().width;
    if (const TrackMove ends = view->ends_of(*move); ends.from != ends.to) next.made = ends;
    next.borrowed = borrowed;
    return next;
}

TrackPanel Shown::track(Prose note) const {
    TrackPanel panel = view->track(cells);
    panel.has_room_for_piles = true;
    panel.arrow = made;
    panel.note = std::move(note);
    return panel;
}

BitsPanel Shown::columns(bool lit) const {
    BitsPanel panel = view->columns(pile, lit);
    panel.width = std::max(panel.width, width);
    panel.note = piles().nim_sum() == 0 ? say("Every column is [even:even].")
                                        : say("Some column is [odd:odd].");
    return panel;
}

Step Shown::step(Prose narration, std::vector<Panel> panels) const {
    return {.narration = std::move(narration),
            .panels = std::move(panels),
            .piles = borrowed ? std::nullopt : std::optional(game->piles())};
}

Step playing(const Shown& before, Prose narration, const Prose& note) {
    Storyboard board({before.track(note), before.columns(true)});
    board.panel<BitsPanel>().note = say("The columns follow the Nim pile.");
    before.view->make(board, before.move.value());
    const Shown after = before.moved();
    Step step = after.step(std::move(narration), {after.track(note), after.columns()});
    step.beats = std::move(board).beats();
    return step;
}

}  // namespace nimstep::lessons::disguise
