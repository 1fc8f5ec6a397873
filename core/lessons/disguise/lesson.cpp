// Nim in disguise: try the game, find its piles, play Nim on them, and answer the other moves.

#include "core/lessons/disguise/stage.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::lessons::disguise {

using namespace games;
using namespace trace;

namespace {

/// The loser's unusual move, from the user's position if that has one.
Shown objection_to(const Shown& start) {
    const Story& story = *start.story;
    const auto balanced = start.move ? start.moved().game : start.game;
    if (const auto move = story.unusual_move(*balanced)) {
        Shown shown(story, balanced, move);
        shown.width = start.columns().width;
        return shown;
    }
    const auto other =
        std::dynamic_pointer_cast<const Disguise>(start.game->with_piles(Piles(story.balanced)));
    Shown shown(story, other, story.unusual_move(*other));
    shown.borrowed = true;
    return shown;
}

Step object(const Shown& balanced) {
    const Said& said = balanced.story->unusual;
    return playing(
        balanced,
        say("{} {}",
            balanced.borrowed ? "Here is another board of nim-sum 0." : "The loser is to move.",
            said.narration),
        marked(said.note));
}

/// A pile that was raised goes back. After any other move, the XOR finds the reply.
Step answer(const Shown& balanced) {
    const Change change = balanced.game->in_nim(balanced.move.value());
    const Count was = balanced.piles()[change.index];
    const auto spoilt = balanced.moved().game;
    Shown reply(
        *balanced.story, spoilt,
        change.leaves > was ? spoilt->move_making(change.index, was) : spoilt->solve().move);
    reply.borrowed = balanced.borrowed;
    reply.width = balanced.moved().columns().width;
    const Said& said = balanced.story->answer;
    Step step = playing(reply, marked(said.narration), marked(said.note));
    step.question = either(say("Has that move [focus:saved the loser]?"), "Yes", "No", false,
                           "The nim-sum is not 0 any more, so there is a reply that makes it 0.")
                        .over(object(balanced).panels);
    return step;
}

CodePanel code_of(const Shown& start) {
    return {.listings = start.story->listings,
            .variables = {{"nim_sum", start.piles().nim_sum(), Role::focus}},
            .largest = start.piles().nim_sum()};
}

Step xor_in_code(const Shown& start) {
    Storyboard board({code_of(start), start.track(marked(start.story->lift.note))});
    Keys sizes;
    for (const HiddenPile& pile : board.panel<TrackPanel>().piles)
        sizes.push_back(keys::hidden_size(pile.key));
    Step step = start.step(say("In code, one loop XORs [focus:{}].\nThat is one pass, so a million "
                               "places take no time.",
                               start.story->loop),
                           board.panels());
    board.panel<CodePanel>().variables.front().value.reset();
    if (!sizes.empty()) board.play({act::join(sizes, keys::variable("nim_sum"))}, 1.8F);
    step.beats = std::move(board).beats();
    return step;
}

Step closing(const Shown& start) {
    CodePanel code = code_of(start);
    TrackPanel track = start.track(start.move ? say("[odd:The first player wins]")
                                              : say("[even:The first player loses]"));
    code.result = say("returned no move");
    if (start.move) {
        const Change first = start.move->changes.front();
        code.result = say("returned [focus:{}, {}]", first.index, first.leaves);
        start.view->propose(track, *start.move);
    }
    Step step = start.step(say("A second loop looks for a pile that the XOR makes smaller, as in "
                               "Nim.\nThe whole trick was to [focus:see the piles]."),
                           {code, track});
    step.offer = start.story->offer(start.game->piles());
    return step;
}

}  // namespace

std::optional<Move> raising_move(const Disguise& game) {
    constexpr std::size_t most_tried = 64;
    const Piles& piles = game.nim_piles();
    for (const Count more : {2, 1}) {
        for (std::size_t i = 0; i < std::min(piles.size(), most_tried); ++i) {
            auto move = piles[i] <= ~more ? game.move_making(i, piles[i] + more) : std::nullopt;
            if (move) return move;
        }
    }
    return std::nullopt;
}

Trace tell(const Story& story, const Game& game) {
    const Shown start(story, game.with_piles(game.piles()), game.solve().move);
    const Shown balanced = objection_to(start);
    const bool changes_board = balanced.borrowed || balanced.cells != start.cells;
    return {std::string(story.title),
            {try_the_game(start),
             find_the_piles(start),
             play_nim(start),
             {"other",
              "The other moves",
              {afresh(once("other/move", object, balanced), changes_board),
               once("other/answer", answer, balanced)}},
             {"code",
              "In code",
              {afresh(once("code", xor_in_code, start, "fold")),
               once("closing", closing, start, start.move ? "return" : "none")}}}};
}

}  // namespace nimstep::lessons::disguise
