#include "core/games/nim.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/xor_motion.hpp"
#include "core/match/match_view.hpp"

namespace nimstep::match {
using namespace games;
using namespace lessons;
using namespace trace;
namespace {

Spotlight spotlight(const Piles& piles, const Aids& aids) {
    if (aids.preview) {
        const Change change = aids.preview->only();
        return {change.index, true, change.leaves, piles[change.index] ^ change.leaves};
    }
    if (aids.hinted) {
        const Change change = aids.hinted->only();
        return {change.index, true, aids.whole_hint ? std::optional(change.leaves) : std::nullopt};
    }
    return {.around = aids.around()};
}

Prose nim_grounds(const Solution& solution) {
    return {{"The nim-sum is "}, nim_sum_span(solution)};
}

/// The nim-sum decides misère Nim in the usual way only while some pile is large.
Prose misere_grounds(const Piles& piles, const Solution& solution) {
    if (piles.tallest() == 0) return say("No stone is left, and whoever took the last one lost");
    const std::size_t large = misere::count_large(piles);
    if (large == 0) {
        return say("Every move takes one stone, and their count is {}",
                   solution.nim_sum == 0 ? "[even:even]" : "[odd:odd]");
    }
    if (large == 1) return say("Just one pile is above 1, so a move can leave an odd count of 1s");
    Prose grounds = nim_grounds(solution);
    grounds.push_back({", and several piles are above 1"});
    return grounds;
}

class NimView final : public MatchView {
public:
    explicit NimView(const NimGame& game) : game_(game) {}

    Words words() const override {
        const bool normal = !game_.is_misere();
        return {normal ? "Play Nim" : "Play misère Nim",
                fmt::format("Whoever takes the last stone {}.", normal ? "wins" : "loses"),
                "No stones are left.", "Click a stone, or type: pile, how many",
                "A move takes any number of stones from one pile: the one that you click, and all "
                "above it."};
    }

    MoveWording wording(const Move& move) const override {
        return taking_wording(game_.piles(), move.only());
    }

    Prose hint(const Move& move, int stage) const override {
        const Change change = move.only();
        if (stage == 2) return say("There is a winning move in [focus:pile {}].", change.index);
        if (game_.is_misere() && misere::count_large(game_.piles()) <= 1) {
            return say(
                "This is the endgame: leave [odd:an odd number] of single stones, and nothing "
                "else.");
        }
        return say("The largest odd column is [odd:{}]. Look for a pile with a 1 in it.",
                   columns_phrase(weight(top_bit(game_.piles().nim_sum()))));
    }

    std::vector<Panel> panels(const Aids& aids) const override {
        const Spotlight light = spotlight(game_.piles(), aids);
        const Piles result = aids.preview ? game_.after(*aids.preview)->piles() : game_.piles();
        PilesPanel stones = stones_of(game_.piles(), light);
        if (aids.preview) {
            stones.badge_role = balance(result.nim_sum());
            stones.badge = {{"nim-sum → "}, {std::to_string(result.nim_sum()), stones.badge_role}};
        }
        if (aids.columns) return {stones, columns_of(result, light)};
        stones.badge.clear();
        return {stones};
    }

    void play(Storyboard& board, const Move& move,
              const std::vector<Panel>& /*after*/) const override {
        take_stones(board, move.only().index, move.only().leaves);
    }

    Move read_move(std::span<const Count> numbers) const override {
        return read_taking(game_.piles(), numbers);
    }

    Clicked click(const Part& part, std::span<const Count> /*so_far*/) const override {
        if (!part.pile || !part.stone) return {};
        const Move move = Change{*part.pile, *part.stone};
        return game_.allows(move) ? Clicked(move) : Clicked();
    }

    Prose grounds(const Solution& solution) const override {
        return game_.is_misere() ? misere_grounds(game_.piles(), solution) : nim_grounds(solution);
    }

    Prose advice(const Move& move) const override {
        return taking_advice(game_.piles(), move.only());
    }

private:
    const NimGame& game_;
};

}  // namespace

std::unique_ptr<const MatchView> nim_view(const Game& game) {
    return std::make_unique<NimView>(dynamic_cast<const NimGame&>(game));
}

}  // namespace nimstep::match
