// When XOR applies. Each condition is broken by one change to the rules of the same two piles.

#include "core/games/nim.hpp"
#include "core/lessons/pitfalls/pitfall.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/xor_motion.hpp"

namespace nimstep::lessons::pitfalls {
using namespace trace;
namespace {

/// One turn under the changed rule.
struct Turn {
    std::string caption;
    Position leaves;
    bool after_a_toss = false;
};

struct Condition {
    std::string id;
    std::string name;
    std::string failed_by;
    Prose change;
    std::string rule;  ///< The change in a few words, which stay on the stage.
    Prose outcome;
    std::vector<Turn> turns;
    Span result;
    std::optional<Question> question;
};

Question who_wins_now(bool first, std::string reason) {
    return either(say("With that one change, [focus:who wins]?"), "The first player",
                  "The second player", first, std::move(reason));
}

std::vector<Condition> conditions(const Piles& piles) {
    return {
        {"impartial",
         "Same moves for both",
         "not chess",
         say("[focus:Both players must have the same moves]: the game is impartial.\nSuppose "
             "instead that Alice may only take 1 stone, and Bob only 2."),
         "Alice takes 1 stone, and Bob takes 2",
         say("Alice takes a stone, and Bob has no move. [odd:She wins, whoever starts].\nXOR "
             "cannot say that: it does not know who is who."),
         {{"Alice takes 1", {0, 1}}, {"Bob has no move", {0, 1}}},
         {"Alice wins, whoever starts", Role::odd}},
        {"open",
         "Nothing hidden or random",
         "not poker",
         say("[focus:Nothing may be hidden, or left to chance].\nSuppose instead that a coin is "
             "tossed each turn, and on tails you must pass."),
         "on heads you move, and on tails you pass",
         say("One stone goes, and then [focus:the coin decides] who gets the last.\n"
             "Nobody can force a win, so there is no verdict to compute."),
         {{"heads: a move", {0, 1}, true}, {"tails: a pass", {0, 1}, true}},
         {"luck decides", Role::focus}},
        {"finite",
         "Play must end",
         "no going round in circles",
         say("[focus:Play must come to an end], however the players move.\nSuppose instead that a "
             "move may also add a stone, from an endless supply."),
         "a move may add a stone",
         say("The player who should lose just adds a stone, every turn.\n[focus:The game never "
             "ends], and nobody wins."),
         {{"first adds one", {2, 1}}, {"second takes it", {1, 1}}, {"first adds one", {2, 1}}},
         {"no end", Role::focus}},
        {"normal",
         "The last move wins",
         "not misère Nim",
         say("[focus:Whoever makes the last move must win]: that is called normal play.\nSuppose "
             "instead that taking the last stone loses."),
         "the last stone loses",
         say("Take one stone, and the opponent has to take the last.\n[odd:The first player wins], "
             "though the nim-sum was 0."),
         {{"first takes one", {0, 1}}, {"second takes the last", {0, 0}}},
         {"first player wins", Role::odd},
         who_wins_now(games::misere::solve(piles).first_player_wins,
                      "After one stone goes, who has to take the other?")},
        {"separate",
         "One part for each move",
         "not Wythoff's game",
         say("[focus:A move must touch one part of the game only].\nSuppose instead that you may "
             "also take equally from two piles at once."),
         "a move may take the same from both piles",
         say("Take both stones, and [odd:the first player wins].\nThe piles are no longer separate "
             "games, so their XOR means nothing."),
         {{"first takes both", {0, 0}}},
         {"first player wins", Role::odd},
         who_wins_now(true, "One move can now take a stone from each pile.")},
    };
}

FormulaPanel changed_rule(const Condition& condition) {
    FormulaPanel rule{say("One change: [focus:{}]", condition.rule)};
    if (condition.turns.front().after_a_toss)
        rule.terms = {{.key = "coin", .text = "T", .look = Term::Look::coin}};
    return rule;
}

/// It spins, and comes down on its other side.
void toss(Storyboard& board) {
    for (const float stretch : {0.35F, 0.45F, 0.8F}) {
        board.play({act::flip(keys::term("coin"))}, stretch);
        std::string& side = board.panel<FormulaPanel>().terms.front().text;
        side = side == "H" ? "T" : "H";
    }
}

void play_turn(Storyboard& board, const Turn& turn) {
    auto& stones = board.panel<PilesPanel>();
    if (turn.after_a_toss) toss(board);
    board.play({}, 0.7F);
    stones.badge = {{turn.caption}};
    stones.badge_role = Role::plain;
    for (Pile& pile : stones.piles) pile.target = turn.leaves[pile.index];
    board.play({}, 1.2F);
    for (Pile& pile : stones.piles) pile = {pile.index, turn.leaves[pile.index]};
}

Step broken(const Condition& condition, const std::vector<Panel>& premise) {
    Storyboard board(premise);
    for (const Turn& turn : condition.turns) play_turn(board, turn);
    board.play();
    board.panel<PilesPanel>().badge = {condition.result};
    board.panel<PilesPanel>().badge_role = condition.result.role;

    Step step{
        .narration = condition.outcome, .panels = board.panels(), .question = condition.question};
    step.beats = std::move(board).beats();
    if (step.question) step.question->picture = premise;
    return step;
}

}  // namespace

Chapter checklist() {
    const Piles piles({1, 1});
    const std::vector<Condition> all = conditions(piles);
    ListPanel list{.heading = "XOR applies when", .slots = all.size()};
    for (const Condition& condition : all) {
        list.entries.push_back({condition.id,
                                std::to_string(list.entries.size() + 1),
                                {{condition.name}},
                                {{condition.failed_by, Role::dimmed}}});
    }
    PilesPanel stones = stones_of(piles);
    stones.tallest = 2;

    Chapter chapter{"checklist", "When XOR applies"};
    chapter.passages.push_back(still(
        "opening",
        {.narration = say(
             "In Nim, take any stones from one pile, and the last stone wins. XOR says that 1, 1 "
             "is lost.\n"
             "[focus:That rests on five conditions]. Break each in turn, and the verdict fails."),
         .panels = {list, stones,
                    FormulaPanel{say("The rules of Nim: [even:the first player loses]")}}}));
    for (std::size_t i = 0; i < all.size(); ++i) {
        list.current = i;
        const std::string id = "checklist/" + all[i].id;
        const std::vector<Panel> premise{list, stones, changed_rule(all[i])};
        chapter.passages.push_back(afresh(still(id, {all[i].change, premise}), i > 0));
        chapter.passages.push_back(still(id + "/fails", broken(all[i], premise)));
    }
    return chapter;
}

}  // namespace nimstep::lessons::pitfalls
