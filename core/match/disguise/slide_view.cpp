#include "core/games/disguise/slide.hpp"
#include "core/match/disguise/disguise_view.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::match {

using namespace games;
using namespace trace;

namespace {

class SlideView final : public DisguiseView {
public:
    explicit SlideView(const SlidingCoins& game) : DisguiseView(game), game_(game) {}

    Words words() const override {
        return {
            "Play sliding coins",
            "Whoever cannot slide a coin loses.",
            "No coin can slide.",
            "Click an empty square, or type: from, to",
            "A move slides one coin to the left, onto or past no other. Click where it is to stop.",
            "Pair the coins from the right, and play Nim on the gaps within the pairs."};
    }

    MoveWording wording(const Move& move) const override {
        const std::string what = fmt::format("from {} to {}", ends_of(move).from, ends_of(move).to);
        return {"slid " + what, "Sliding " + what, "Slide the coin " + what};
    }

    Prose advice(const Move& move) const override {
        return say("[focus:Slide the coin on square {} to square {}].", ends_of(move).from,
                   ends_of(move).to);
    }

    Move read_move(std::span<const Count> numbers) const override {
        if (numbers.size() != 2)
            throw BadInput("Type two squares: where the coin is, and where it goes");
        const std::optional<std::size_t> coin = coin_on(numbers[0]);
        if (!coin) throw BadInput("There is no coin on square {}", numbers[0]);
        if (Move move = Change{*coin, numbers[1]}; game_.allows(move)) return move;
        const Count farthest = game_.stop_of(*coin) + 1;
        if (farthest == numbers[0])
            throw BadInput("The coin on square {} has no room to slide", numbers[0]);
        throw BadInput("That coin slides to the left, and no further than square {}", farthest);
    }

    /// Only the next coin to the right can reach a square.
    Clicked click(const Part& part, std::span<const Count> /*so_far*/) const override {
        if (!part.square) return {};
        const Move move =
            Change{first_from(game_.piles(), part.square->column), part.square->column};
        return game_.allows(move) ? Clicked(move) : Clicked();
    }

    std::string touch_tip(Square square) const override {
        return coin_on(square.column) ? "Take this coin away" : "Put a coin here";
    }

    Position cells_around(std::size_t nim_pile, const std::optional<Move>& move) const override {
        constexpr Count shortest_strip = 8;
        constexpr std::size_t most_neighbours = 8;
        const Piles& squares = game_.piles();
        const Count last = std::max(squares.tallest(), shortest_strip);
        if (squares.size() == 0) return fitting_cells(TrackPanel::Look::strip, last, last, {});
        const std::size_t right = game_.right_of(nim_pile);
        Position wanted{squares[right], std::max<Count>(game_.stop_of(right), 1)};
        if (move) wanted.push_back(move->only().leaves);
        if (const Count gap = game_.nim_piles()[nim_pile]; gap <= most_neighbours) {
            for (Count k = 1; k <= gap; ++k) wanted.push_back(squares[right] - k);
        }
        for (std::size_t k = 1; k <= most_neighbours; k += 2) {
            for (const std::size_t coin :
                 {right + k, right + k + 1, right - k - 1, right - k - 2}) {
                if (coin < squares.size()) wanted.push_back(squares[coin]);
            }
        }
        return fitting_cells(TrackPanel::Look::strip, last, last, wanted);
    }

    TrackPanel track(const Position& cells) const override {
        const Piles& squares = game_.piles();
        TrackPanel panel{.look = TrackPanel::Look::strip,
                         .goes_on = cells.back() < squares.tallest()};
        for (const Count square : cells) {
            const std::optional<std::size_t> coin = coin_on(square);
            panel.cells.push_back(
                {.number = square, .stones = coin ? 1U : 0U, .coin = coin.value_or(0)});
            if (!coin || *coin != game_.right_of(pile_near(*coin))) continue;
            const Count stop = game_.stop_of(*coin);
            if (panel.cell(std::max<Count>(stop, 1)))
                panel.piles.push_back({pile_near(*coin), stop, square, square - stop - 1});
        }
        return panel;
    }

    std::string name_of(std::size_t nim_pile) const override {
        return fmt::format("gap {}", nim_pile + 1);
    }

    std::string source_of(const HiddenPile& pile, Count stone) const override {
        return keys::track_dot(pile.first + 1 + stone);
    }

private:
    std::optional<std::size_t> coin_on(Count square) const {
        return index_among(game_.piles(), square);
    }

    TrackMove ends_of(const Move& move) const override {
        return {game_.piles()[move.only().index], move.only().leaves};
    }

    void mark(TrackPanel& panel, const Move& move) const override {
        panel.cell(ends_of(move).from)->leaving = 1;
    }

    void move_on_track(Storyboard& board, const Move& move) const override {
        const auto [from, to] = ends_of(move);
        auto& panel = board.panel<TrackPanel>();
        board.play({}, 1.8F);
        *panel.cell(to) = {.number = to, .stones = 1, .coin = move.only().index};
        *panel.cell(from) = {from};
        for (HiddenPile& gap : panel.piles) {
            if (gap.first == from) gap.first = to;
            if (gap.last == from) gap.last = to;
        }
    }

    std::size_t pile_near(std::size_t place) const override {
        return (place + game_.piles().size() % 2) / 2;
    }
    std::string_view piles_phrase() const override { return "the gaps within pairs"; }

    const SlidingCoins& game_;
};

}  // namespace

std::unique_ptr<const MatchView> slide_view(const Game& game) {
    return std::make_unique<SlideView>(dynamic_cast<const SlidingCoins&>(game));
}

}  // namespace nimstep::match
