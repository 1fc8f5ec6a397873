// The game is tried, and then its Nim piles light up and lift out of the board.

#include "core/base/wording.hpp"
#include "core/lessons/disguise/stage.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::lessons::disguise {

using namespace games;
using namespace trace;

namespace {

constexpr std::size_t lifted_singly = 3;

TrackPanel bare_track(const Shown& shown, Prose note) {
    TrackPanel panel = shown.track(std::move(note));
    panel.piles.clear();
    panel.has_room_for_piles = false;
    return panel;
}

/// A small move in the Nim pile in view, which leaves as many piles if it can. None if that is
/// empty.
std::optional<Shown> lowering(const Shown& start) {
    constexpr Count most_taken = 4;
    const Count size = start.piles().size() == 0 ? 0 : start.piles()[start.pile];
    if (size == 0) return std::nullopt;
    std::optional<Move> move = start.game->move_making(start.pile, 0);
    for (Count taken = std::min(size, most_taken); taken > 0; --taken) {
        const std::optional<Move> tried = start.game->move_making(start.pile, size - taken);
        if (start.game->after(*tried)->piles().size() == start.game->piles().size()) move = tried;
    }
    return Shown(*start.story, start.game, move);
}

Step opening(const Shown& start) {
    const Said& rule = start.story->rule;
    return start.step(
        say("{}\nWhoever cannot move loses. [focus:Can the first player force a win?]",
            rule.narration),
        {bare_track(start, marked(rule.note))});
}

Step try_a_move(const Shown& before) {
    const Prose note = marked(before.story->rule.note);
    Storyboard board({bare_track(before, note)});
    before.view->make(board, before.move.value());
    const Shown after = before.moved();
    Step step = after.step(say("For example: [focus:{}].\nThat looks nothing like Nim. But put it "
                               "back, and look again.",
                               before.view->wording(*before.move).order),
                           {bare_track(after, note)});
    step.beats = std::move(board).beats();
    return step;
}

/// With the first few of its Nim piles lifted.
TrackPanel lifting(const Shown& start, std::size_t lifted) {
    TrackPanel panel = start.track(marked(start.story->lift.note));
    for (std::size_t i = lifted; i < panel.piles.size(); ++i) panel.piles[i].lifted = false;
    return panel;
}

Step light_up(const Shown& start) {
    const Said& where = start.story->where;
    TrackPanel lit = lifting(start, 0);
    lit.note = marked(where.note);
    lit.has_room_for_piles = false;
    Storyboard board({bare_track(start, lit.note)});
    for (const HiddenPile& pile :
         std::span(lit.piles).last(std::min(lit.piles.size(), lifted_singly))) {
        board.play();
        board.panel<TrackPanel>().piles.push_back(pile);
    }
    Step step = start.step(marked(where.narration), {lit});
    step.beats = std::move(board).beats();
    return step;
}

/// Each stone comes out of what stands for it, where all of those are in view.
std::vector<Act> rising(const Shown& start, TrackPanel& panel, const HiddenPile& pile) {
    const Count span = panel.look == TrackPanel::Look::stairs ? 0 : pile.size;
    bool are_in_view = pile.size > 0 && std::ranges::max(panel.piles, {}, &HiddenPile::size).size <=
                                            TrackPanel::most_stones;
    for (Count k = 0; are_in_view && k < span; ++k)
        are_in_view =
            panel.cell(pile.last - k) && (pile.first == pile.last || panel.cell(pile.first + 1));
    if (!are_in_view) {
        return {act::split(keys::track_count(pile.last), {keys::hidden_size(pile.key)})
                    .changing({keys::hidden_pile(pile.key)})};
    }
    std::vector<Act> acts;
    for (Count k = 0; k < pile.size; ++k)
        acts.push_back(act::copy(start.view->source_of(pile, k), keys::hidden_stone(pile.key, k)));
    return acts;
}

Question size_question(const Story& story, const HiddenPile& pile) {
    return {.ask = say("How many stones has the [focus:lit] Nim pile?"),
            .accepted = {pile.size},
            .otherwise = std::string(story.lift.narration)};
}

/// The last round lifts all that are left.
Step lift(const Shown& start, std::size_t round) {
    TrackPanel before = lifting(start, round);
    const std::size_t end = round == lifted_singly ? before.piles.size() : round + 1;
    TrackPanel after = lifting(start, end);
    before.piles[round].role = after.piles[round].role = Role::focus;
    std::vector<Act> acts;
    Position sizes;
    for (const HiddenPile& pile : std::span(after.piles).subspan(round, end - round)) {
        std::ranges::move(rising(start, before, pile), std::back_inserter(acts));
        sizes.push_back(pile.size);
    }
    const std::string made = sizes.size() == 1
                                 ? fmt::format("a Nim pile of [focus:{}]", sizes.front())
                                 : fmt::format("[focus:{}]", counted(sizes.size(), "more pile"));
    Step step = start.step(
        round == 0 ? say("{}\nLift the first out: it is {}.", start.story->lift.narration, made)
                   : say("And {}.", made),
        {after});
    step.beats = {{{before}, std::move(acts), 1.3F}};
    // A stair has its number written on it.
    if (round == 1 && before.look != TrackPanel::Look::stairs)
        step.question = size_question(*start.story, after.piles[round]).over({before});
    return step;
}

Step like_nim(const Shown& start) {
    const Said& said = start.story->lowering;
    const TrackPanel before = start.track(marked(said.note));
    TrackPanel after = before;
    start.view->propose(after, start.move.value());
    Step step = start.step(marked(said.narration), {after});
    step.beats = {{{before}, {}, 1.2F},
                  {{after}, {act::point(keys::hidden_pile(start.view->key_of(start.pile)))}, 1.8F}};
    return step;
}

}  // namespace

Chapter try_the_game(const Shown& start) {
    const std::optional<Shown> example = lowering(start);
    return {"try",
            "Try the game",
            {once("opening", opening, start),
             only_if(example.has_value(), once("try/move", try_a_move, example.value_or(start)))}};
}

Chapter find_the_piles(const Shown& start) {
    const std::optional<Shown> example = lowering(start);
    const std::size_t in_view = start.track({}).piles.size();
    return {
        "piles",
        "Find the Nim piles",
        {afresh(once("piles/light", light_up, start), example.has_value()),
         repeat("piles", std::min(in_view, lifted_singly + 1), {each("lift", lift, start)}),
         only_if(example.has_value(), afresh(once("piles/why", like_nim, example.value_or(start)),
                                             example && example->cells != start.cells))}};
}

}  // namespace nimstep::lessons::disguise
