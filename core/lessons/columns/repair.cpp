// The end of the columns lesson: one move gives every bundle a partner.

#include "core/games/nim.hpp"
#include "core/lessons/columns/chapters.hpp"
#include "core/lessons/shared/phrases.hpp"

namespace nimstep::columns {
namespace {

// 5. Repair.

/// "a bundle of 2", "bundles of 4 and 1", or "9 bundles".
std::string bundles_phrase(Count bits) {
    std::vector<std::string> sizes;
    for (const int bit : bits_of(bits)) sizes.push_back(bundle_size(bit));
    if (sizes.size() > 3) return counted(sizes.size(), "bundle");
    return fmt::format("{} of {}", sizes.size() == 1 ? "a bundle" : "bundles", listed(sizes));
}

Piles repaired(const Game& game) { return game.piles.with(game.mover, game.repair.leaves()); }

bool needs_new_pairs(const Game& game) {
    return summed(game, game.rows).partners != summed(game, game.rows, game.mover_row).partners;
}

Step goal(const Game& game) {
    return show(game.piles, summed(game, game.rows),
                say("Pairs are safe, so the winning move is one that [even:leaves only pairs].\nIt "
                    "must fix [odd:{}], by taking from one pile.",
                    columns_phrase(game.nim_sum)));
}

Step choose(const Game& game) {
    BundlesPanel panel = summed(game, game.rows);
    panel.rows[game.mover_row].role = Role::focus;
    panel.lit = true;
    const std::size_t able = nim::count_winning_moves(game.piles);
    Step step = show(game.piles, panel,
                     say("A pile cannot grow, so it needs a bundle in the [odd:largest odd "
                         "column], the {}.\n{}",
                         column_name(game.repair.broken),
                         able == 1 ? fmt::format("Only [focus:pile {}] has one.", game.mover)
                                   : fmt::format("{} piles have one, and any will do. Take "
                                                 "[focus:pile {}].",
                                                 able, game.mover)));
    step.question = pile_question(game);
    return step;
}

Step pair_again(const Game& game) {
    BundlesPanel panel = summed(game, game.rows, game.mover_row);
    panel.rows[game.mover_row].role = Role::focus;
    return show(game.piles, panel,
                say("Equal bundles can swap partners freely.\nPair them again, so that [focus:pile "
                    "{} holds the leftover] wherever it can.",
                    game.mover));
}

Prose the_plan(const Game& game) {
    const Repair& repair = game.repair;
    if (repair.made == 0) {
        return say("Pile {} holds all that is left over: [odd:{}].\nSo that is just what to take.",
                   game.mover, bundles_phrase(game.nim_sum));
    }
    return say(
        "Pile {} must give up what it has left over: [odd:{}].\nBut it also needs "
        "[focus:{}], to partner what is left elsewhere.",
        game.mover, bundles_phrase(repair.dropped | weight(repair.broken)),
        bundles_phrase(repair.made));
}

Step plan(const Game& game) {
    Step step = show(game.piles, planned(game), the_plan(game));
    step.question = size_question(game);
    return step;
}

Step break_open(const Game& game) {
    return show(game.piles, broken_open(game),
                say("So [focus:break open the bundle of {}]. It is sure to have enough:\neach size "
                    "is larger than all the smaller sizes added together.",
                    bundle_size(game.repair.broken)));
}

Step mend(const Game& game) {
    return show(
        repaired(game), mended(game),
        say("Its stones make [even:{}], and {} a partner.\nThat leaves [odd:{}] to spare.",
            bundles_phrase(game.repair.made),
            std::has_single_bit(game.repair.made) ? "the leftover has" : "each leftover has",
            counted(game.repair.taken(), "stone")));
}

Step take(const Game& game) {
    const Repair& repair = game.repair;
    return show(repaired(game), balanced(game),
                say("That is the move: [focus:take {} from pile {}].\n{}",
                    counted(repair.taken(), "stone"), game.mover,
                    game.width > 20
                        ? "Its digit has flipped in each odd column, and nowhere else."
                        : fmt::format("Its digit has flipped in each odd column: {} XOR {} = {}.",
                                      repair.size, game.nim_sum, repair.leaves())));
}

// 6. Check.

Step with_offer(const Game& game, Step step) {
    step.offer = next_offer(game.piles, {{{3, 5, 7}, "a column of three, and three winning moves"},
                                         {{1, 2, 3}, "every bundle already has a partner"},
                                         {{8, 7}, "one bundle breaks into three"}});
    return step;
}

BundlesPanel at_rest(const Game& game) {
    if (!game.won()) return summed(game, game.rows);
    BundlesPanel panel = balanced(game);
    panel.rows[game.mover_row].role = Role::plain;
    return panel;
}

Piles handed_over(const Game& game) { return game.won() ? repaired(game) : game.piles; }

Step check(const Game& game) {
    const char* const verdict = game.won() ? "Your opponent must now move from nothing but pairs."
                                           : "The first player has nothing to repair, yet must "
                                             "move.";
    return show(
        handed_over(game), at_rest(game),
        say("[even:No bundle is without a partner], and the nim-sum is [even:0].\n{}", verdict));
}

Step spoil(const Game& game) {
    std::vector<BundleRow> rows = game.rows;
    BundleRow& row = rows[game.mover_row];
    const Count flipped = row.value ^ (row.value - 1);
    const Piles after = game.piles.with(game.mover, --row.value);
    row.role = Role::focus;
    BundlesPanel panel = summed(game, std::move(rows));
    panel.focus_bit = top_bit(flipped);
    return show(after, panel,
                say("A move changes one row only, so it always breaks up a pair.\nTake just one "
                    "stone from pile {}, and [odd:{}].",
                    game.mover, odd_columns_phrase(flipped)));
}

Prose moral(const Game& game) {
    if (!game.has_stones()) {
        return say(
            "With no stone to take, [focus:the first player has already lost].\nEvery game "
            "of Nim ends here, with nothing left over: [even:nim-sum 0].");
    }
    if (!game.won()) {
        return say(
            "Each move breaks a pair, and the reply repairs it: [focus:the first player "
            "loses].\nNim-sum 0 after every reply is the second player's "
            "[even:invariant].");
    }
    if (game.repair.leaves() == 0 && Piles(handed_over(game).position()).tallest() == 0) {
        return say(
            "That took the last stone, so [focus:the first player wins].\nEvery game of Nim ends "
            "here, with nothing left over: [even:nim-sum 0].");
    }
    return say(
        "Any move of theirs breaks a pair, and you repair it: [focus:the first player "
        "wins].\nNim-sum 0 after each of your moves is the [even:invariant], down to the "
        "last stone.");
}

Step closing(const Game& game) {
    return with_offer(game, show(handed_over(game), at_rest(game), moral(game)));
}

}  // namespace

Chapter repair_the_columns(const Game& game) {
    if (!game.won()) return {};
    const bool breaks = game.repair.made != 0;
    return {
        "repair",
        "Repair",
        {once("repair/goal", goal, game), once("repair/pile", choose, game),
         only_if(needs_new_pairs(game), once("repair/again", pair_again, game)),
         once("repair/plan", plan, game), only_if(breaks, once("repair/break", break_open, game)),
         only_if(breaks, once("repair/mend", mend, game)), once("repair/take", take, game)}};
}

Chapter check_the_pairs(const Game& game) {
    return {"check",
            "Check",
            {only_if(game.has_stones(), once("check", check, game)),
             only_if(game.has_stones() && !game.won(), once("check/spoil", spoil, game)),
             once("closing", closing, game)}};
}

}  // namespace nimstep::columns
