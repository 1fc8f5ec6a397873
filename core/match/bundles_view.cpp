// Nim played on the bundles. With the columns hidden, it is played on plain stones.

#include <algorithm>

#include "core/base/wording.hpp"
#include "core/lessons/shared/bundling.hpp"
#include "core/match/match_view.hpp"

namespace nimstep::match {
using namespace games;
using namespace lessons;
using namespace trace;

namespace {

/// The move, as a hand would set it out: what is to go is loose, and the rest is tied.
BundlesPanel set_out(BundlesPanel panel, const Change& change) {
    const auto row = static_cast<std::size_t>(
        std::ranges::find(panel.rows, change.index, &BundleRow::pile) - panel.rows.begin());
    const Count size = panel.rows.at(row).value;
    for (const int bit : bits_of(size & ~change.leaves))
        panel = with_digit(panel, {row, bit}, false).panel;
    for (const int bit : bits_of(change.leaves & ~size))
        panel = with_digit(panel, {row, bit}, true).panel;
    return panel;
}

/// Which of a pile's first stones are left after the moves so far, and where each has got to.
std::vector<Origin> stones_left(const Aids& aids, std::size_t pile, int width) {
    const Count start = aids.match->after(0)->piles()[pile];
    BundlesPanel alone = by_hand({.width = width, .rows = {{.pile = pile, .value = start}}},
                                 BundlesPanel::Task::take);
    for (std::size_t turn = 0; turn < aids.moves; ++turn) {
        if (aids.match->move(turn).only().index != pile) continue;
        alone = set_out(alone, aids.match->move(turn).only());
        alone.rows.front().spare = 0;
        alone.rows.front().stones.resize(as_index(alone.rows.front().value));
    }
    return alone.rows.front().stones;
}

BundlesPanel paired_up(const Piles& piles, const Aids& aids, std::size_t around) {
    BundlesPanel panel{
        .width = top_bit(piles.tallest()) + 1,
        .focus_bit = top_bit(piles.nim_sum() != 0 ? piles.nim_sum() : piles.tallest()),
        .rows = bundle_rows(piles, around),
        .paired = columns_up_to(top_bit(piles.tallest())),
        .summed = true,
        .most_stones = piles.tallest()};
    for (BundleRow& row : panel.rows) {
        if (row.pile && panel.width <= BundlesPanel::most_columns_of_stones)
            row.stones = stones_left(aids, *row.pile, panel.width);
    }
    return by_hand(std::move(panel), BundlesPanel::Task::take);
}

class BundlesView final : public MatchView {
public:
    explicit BundlesView(const Game& game) : piles_(game.piles()), stones_(nim_view(game)) {}

    Words words() const override {
        Words words = stones_->words();
        words.method =
            "Split each pile into bundles, largest first. Cut one pile to just what the others "
            "leave over.";
        words.hints_need_columns = true;
        return words;
    }
    MoveWording wording(const Move& move) const override { return stones_->wording(move); }

    Prose hint(const Move& move, int stage) const override {
        if (stage == 2) return stones_->hint(move, stage);
        return say(
            "The largest bundle with no partner has [odd:{}]. Break one, give any other leftover a "
            "partner, and take the rest.",
            counted(weight(top_bit(piles_.nim_sum())), "stone"));
    }

    std::vector<Panel> panels(const Aids& aids) const override {
        if (!aids.columns) return stones_->panels(aids);
        const std::optional<Move> move = aids.preview ? aids.preview : aids.hinted;
        BundlesPanel panel = paired_up(piles_, aids, move ? move->only().index : aids.around());
        for (BundleRow& row : panel.rows) {
            if (move && row.pile == move->only().index) row.role = Role::focus;
        }
        return {aids.preview ? set_out(panel, move->only()) : panel};
    }

    bool fills_the_stage(const Aids& aids) const override { return aids.columns; }

    void play(Storyboard& board, const Move& move, const std::vector<Panel>& after) const override {
        if (!board.has<BundlesPanel>()) return stones_->play(board, move, after);
        board.play({}, 2.6F);
        board.panel<BundlesPanel>() = set_out(board.panel<BundlesPanel>(), move.only());
        board.play({}, 2);
    }

    Move read_move(std::span<const Count> numbers) const override {
        return stones_->read_move(numbers);
    }
    Clicked click(const Part& part, std::span<const Count> so_far) const override {
        return stones_->click(part, so_far);
    }
    Prose grounds(const Solution& solution) const override { return stones_->grounds(solution); }
    Prose advice(const Move& move) const override { return stones_->advice(move); }

private:
    const Piles& piles_;
    std::unique_ptr<const MatchView> stones_;
};

}  // namespace

std::unique_ptr<const MatchView> bundles_view(const Game& game) {
    return std::make_unique<BundlesView>(game);
}

}  // namespace nimstep::match
