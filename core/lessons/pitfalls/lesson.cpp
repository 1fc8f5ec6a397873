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

std::vector<Panel> panels_of(const ListPanel& list, const Shot& shot) {
    std::vector<Panel> panels{list, shot.picture, shot.table};
    if (shot.working) panels.insert(panels.begin() + 2, shot.working->formula);
    return panels;
}

/// The method is seen at work, and only then do the stones and the table show what came of it.
Step worked_out(const ListPanel& list, const Panel& premise, const Shot& before, const Shot& shot) {
    Storyboard board(panels_of(list, {{}, shot.picture, before.table, shot.working}));
    if (board.has<PilesPanel>()) {
        auto& stones = board.panel<PilesPanel>();
        for (Pile& pile : stones.piles) pile.target.reset();
        stones.badge = std::get<PilesPanel>(premise).badge;
        stones.badge_role = std::get<PilesPanel>(premise).badge_role;
    }
    if (shot.working) shot.working->play(board);
    board.play({}, 1.2F);
    return {.narration = shot.narration,
            .panels = panels_of(list, shot),
            .beats = std::move(board).beats()};
}

Chapter try_each(std::string id, std::string title, const std::vector<Pitfall>& all) {
    ListPanel list{.heading = "Is it true?", .slots = all.size()};
    for (const Pitfall& pitfall : all) {
        list.entries.push_back(
            {pitfall.id, std::to_string(list.entries.size() + 1), {{pitfall.name}}});
    }
    Chapter chapter{std::move(id), std::move(title)};
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Pitfall& pitfall = all[i];
        list.current = i;
        Step belief{pitfall.belief.narration, panels_of(list, pitfall.belief)};
        belief.narration.insert(belief.narration.begin(), {"Belief: "});
        chapter.passages.push_back(afresh(still(pitfall.id + "/belief", std::move(belief))));
        chapter.passages.push_back(
            still(pitfall.id + "/run",
                  worked_out(list, pitfall.belief.picture, pitfall.belief, pitfall.run)));
        const std::vector<Panel> believed = panels_of(list, pitfall.run);
        list.entries[i].label = "no";
        list.entries[i].words.front().role = Role::dimmed;
        list.entries[i].detail = {{pitfall.cure, Role::focus}};
        Step truth = worked_out(list, pitfall.belief.picture, pitfall.run, pitfall.truth);
        truth.question = Question(pitfall.question).over(believed);
        chapter.passages.push_back(still(pitfall.id + "/cure", std::move(truth)));
    }
    return chapter;
}

Chapter the_habit() {
    const CardPanel card{
        say("Try the small cases, then prove the pattern"),
        {say("Check the five conditions."),
         say("Work out the smallest cases, and see which are lost."),
         say("Look for a parity, or a quantity that one player can always restore."),
         say("Test the formula against a search, on small positions only.")}};
    return {
        "habit",
        "The habit",
        {afresh(still("closing", {say("Most of these mistakes fall to a position of two or three "
                                      "numbers.\n[focus:Try the small cases first], and trust a "
                                      "pattern once you can prove it."),
                                  {card}}))}};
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
