// Wythoff's game, played with the queen.

#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/queen.hpp"
#include "core/match/match_view.hpp"

namespace nimstep::match {

using namespace games;
using namespace lessons;
using namespace trace;

namespace {

class WythoffView final : public MatchView {
public:
    explicit WythoffView(const Wythoff& game) : game_(game) {}

    Words words() const override {
        return {.title = "Play Wythoff's game",
                .goal = "Whoever reaches the corner wins.",
                .the_end = "The queen is in the corner.",
                .how_to_move = game_.piles().tallest() > GridPanel::last_with_squares
                                   ? "Type the two sizes to leave"
                                   : "Click a square, or type the two sizes to leave",
                .rule = "The queen goes left, down, or along the diagonal, as far as you like.",
                .method = "The lost pairs are 0 and 0, 1 and 2, 3 and 5, 4 and 7, 6 and 10…",
                .aid = "lost squares"};
    }

    MoveWording wording(const Move& move) const override {
        const std::string what = taking_phrase(game_, move);
        return {"took " + what, "Taking " + what, "Take " + what};
    }

    Prose hint(const Move& move, int stage) const override {
        if (stage == 1) return say("Look for a [even:lost square] in her row, column or diagonal.");
        const char* const way = move.changes.size() > 1  ? "along the diagonal"
                                : move.only().index == 0 ? "to the left"
                                                         : "straight down";
        return say("There is one [focus:{}].", way);
    }

    std::vector<Panel> panels(const Aids& aids) const override {
        GridPanel grid = queen_on_board(game_.piles(), aids.columns);
        grid.shows_moves = true;
        grid.note = say("{} and {}", game_.piles()[0], game_.piles()[1]);
        PilesPanel stones = stones_of(game_.piles());
        stones.badge.clear();
        if (const auto& move = aids.proposed()) mark(grid, stones, *move);
        return {grid, stones};
    }

    void play(Storyboard& board, const Move& move,
              const std::vector<Panel>& /*after*/) const override {
        mark(board.panel<GridPanel>(), board.panel<PilesPanel>(), move);
        board.panel<GridPanel>().shows_moves = false;
        board.play({}, 2.2F);
    }

    bool fills_the_stage(const Aids& /*aids*/) const override {
        return game_.piles().tallest() > 16;
    }

    Move read_move(std::span<const Count> numbers) const override {
        if (numbers.size() != 2) throw BadInput("Type two numbers: what is to stay in each pile");
        if (const auto move = game_.move_to(numbers[0], numbers[1])) return *move;
        throw BadInput(
            "Type the two sizes to leave. A move takes from one pile, or the same number from "
            "both");
    }

    Clicked click(const Part& part, std::span<const Count> /*so_far*/) const override {
        std::optional<Move> move;
        if (part.square) move = game_.move_to(part.square->column, part.square->row);
        if (part.pile && part.stone) move = game_.move_named(Position{*part.pile, *part.stone});
        return move ? Clicked(*move) : Clicked();
    }

    std::string touch_tip(Square square) const override {
        return fmt::format("Start from {} and {}", square.column, square.row);
    }

    Prose grounds(const Solution& solution) const override {
        const auto [smaller, larger] = std::minmax({game_.piles()[0], game_.piles()[1]});
        return say("The smaller pile {} the difference, {}, times φ and rounded down",
                   solution.first_player_wins ? "[odd:is not]" : "[even:is]", larger - smaller);
    }

    Prose advice(const Move& move) const override {
        const Piles left = game_.after(move)->piles();
        return say("[focus:Take {}], leaving {} and {}. Piles count from 0.",
                   taking_phrase(game_, move), left[0], left[1]);
    }

private:
    void mark(GridPanel& grid, PilesPanel& stones, const Move& move) const {
        grid.goal = square_of(game_.after(move)->piles());
        for (const Change& change : move.changes) stones.piles[change.index].target = change.leaves;
    }

    const Wythoff& game_;
};

}  // namespace

std::unique_ptr<const MatchView> wythoff_view(const Game& game) {
    return std::make_unique<WythoffView>(dynamic_cast<const Wythoff&>(game));
}

}  // namespace nimstep::match
