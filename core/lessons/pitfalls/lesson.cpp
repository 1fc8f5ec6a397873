// When XOR applies, and then the usual mistakes, each run on a position that breaks it.

#include <utility>

#include "core/games/nim.hpp"
#include "core/lessons/pitfalls/pitfall.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::lessons {
using namespace trace;

namespace pitfalls {
namespace {

// 1. The checklist. Each item is broken by one change to the rules of the same two piles.

struct Condition {
    std::string id;
    std::string name;
    std::string failed_by;
    Prose change;
    Prose outcome;
    Position targets;  ///< What the first move makes of the piles.
    std::string result;
    std::optional<Question> question;
};

Question who_wins_now(bool first, std::string reason) {
    return either(say("With that one change, [focus:who wins 1 1]?"), "The first player",
                  "The second player", first, std::move(reason));
}

std::vector<Condition> conditions(const Piles& piles) {
    return {
        {"impartial",
         "Same moves for both",
         "not chess",
         say("[focus:Both players must have the same moves]: the game is impartial.\nSuppose "
             "instead that Alice may only take 1 stone, and Bob only 2."),
         say("Alice takes a stone, and Bob has no move. [odd:She wins, whoever starts].\nXOR "
             "cannot "
             "say that: it does not know who is who."),
         {0, 1},
         "Alice wins"},
        {"open",
         "Nothing hidden or random",
         "not poker",
         say("[focus:Nothing may be hidden, or left to chance].\nSuppose instead that a coin is "
             "tossed each turn, and on tails you must pass."),
         say("One stone goes, and then [odd:the coin decides] who gets the last.\nNobody can force "
             "a win, so there is no verdict to compute."),
         {0, 1},
         "luck decides"},
        {"finite",
         "Play must end",
         "no going round in circles",
         say("[focus:Play must come to an end], however the players move.\nSuppose instead that a "
             "move may also add a stone, from an endless supply."),
         say("The player who should lose just adds a stone, every turn.\n[odd:The game never "
             "ends], and nobody wins."),
         {2, 1},
         "no end"},
        {"normal",
         "The last move wins",
         "not misère Nim",
         say("[focus:Whoever makes the last move must win]: that is called normal play.\nSuppose "
             "instead that taking the last stone loses."),
         say("Take one stone, and the opponent has to take the last.\n[odd:The first player wins], "
             "though the nim-sum was 0."),
         {0, 1},
         "first player wins",
         who_wins_now(games::misere::solve(piles).first_player_wins,
                      "After one stone goes, who has to take the other?")},
        {"separate",
         "One part for each move",
         "not Wythoff's game",
         say("[focus:A move must touch one part of the game only].\nSuppose instead that you may "
             "also take equally from two piles at once."),
         say("Take both stones, and [odd:the first player wins].\nThe piles are no longer separate "
             "games, so their XOR means nothing."),
         {0, 0},
         "first player wins",
         who_wins_now(true, "One move can now take a stone from each pile.")},
    };
}

Chapter checklist() {
    const Piles piles({1, 1});
    const std::vector<Condition> all = conditions(piles);
    ListPanel list{.heading = "XOR applies when"};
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
        {.narration = say("In Nim, take any stones from one pile, and the last stone "
                          "wins. XOR says that 1 1 is lost.\n[focus:That "
                          "rests on five conditions]. Break each in turn, and the verdict fails."),
         .panels = {list, stones}}));
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Condition& condition = all[i];
        list.current = i;
        PilesPanel moved = stones;
        for (Pile& pile : moved.piles) pile.target = condition.targets[pile.index];
        moved.badge = {{condition.result, Role::odd}};
        moved.badge_role = Role::odd;
        const std::string id = "checklist/" + condition.id;
        chapter.passages.push_back(still(id, {condition.change, {list, stones}}));
        chapter.passages.push_back(still(id + "/fails", {.narration = condition.outcome,
                                                         .panels = {list, moved},
                                                         .question = condition.question}));
    }
    return chapter;
}

// 2 and 3. The mistakes.

Chapter try_each(std::string id, std::string title, const std::vector<Pitfall>& all) {
    ListPanel list{.heading = "Is it true?"};
    for (const Pitfall& pitfall : all) {
        list.entries.push_back(
            {pitfall.id, std::to_string(list.entries.size() + 1), {{pitfall.name}}});
    }
    const auto step_of = [&list](const Shot& shot) {
        return Step{shot.narration, {list, shot.picture, shot.table}};
    };
    Chapter chapter{std::move(id), std::move(title)};
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Pitfall& pitfall = all[i];
        list.current = i;
        Step belief = step_of(pitfall.belief);
        belief.narration.insert(belief.narration.begin(), {"Belief: ", Role::odd});
        chapter.passages.push_back(still(pitfall.id + "/belief", std::move(belief)));
        chapter.passages.push_back(still(pitfall.id + "/run", step_of(pitfall.run)));
        list.entries[i].label = "×";
        list.entries[i].detail = {{pitfall.cure, Role::even}};
        Step truth = step_of(pitfall.truth);
        truth.question = pitfall.question;
        chapter.passages.push_back(still(pitfall.id + "/cure", std::move(truth)));
    }
    return chapter;
}

// 4. What to take away.

Chapter the_habit() {
    const CardPanel card{
        "Before you simulate, look for an invariant",
        {"Check the five conditions.", "Work out the smallest cases, and see which are lost.",
         "Look for a parity, or a quantity that one player can always restore.",
         "Test the formula against a search, on small positions only."}};
    return {"habit",
            "The habit",
            {still("closing", {say("Most of these mistakes fall to a position of two or three "
                                   "numbers.\n[focus:Try the small cases first], and trust a "
                                   "pattern once you can prove it."),
                               {card}})}};
}

}  // namespace
}  // namespace pitfalls

Trace pitfalls_lesson() {
    using namespace pitfalls;
    return {"When does XOR work, and what goes wrong?",
            {
                checklist(),
                try_each("nim", "Mistakes in Nim", in_nim()),
                try_each("beyond", "Mistakes beyond Nim", beyond_nim()),
                the_habit(),
            }};
}

}  // namespace nimstep::lessons
