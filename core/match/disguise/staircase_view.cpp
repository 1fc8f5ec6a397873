#include "core/base/wording.hpp"
#include "core/games/disguise/staircase.hpp"
#include "core/match/disguise/disguise_view.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::match {

using namespace games;
using namespace trace;

namespace {

class StaircaseView final : public DisguiseView {
public:
    explicit StaircaseView(const Staircase& game) : DisguiseView(game), game_(game) {}

    Words words() const override {
        return {"Play the staircase",
                "Whoever brings the last stone to the floor wins.",
                "Every stone is on the floor.",
                "Click a stone, or type: stair, how many",
                "A move takes stones one stair down: the one that you click, and all above it.",
                "Only the odd stairs count: play Nim on them."};
    }

    MoveWording wording(const Move& move) const override {
        const std::string what =
            fmt::format("{} down from stair {}", game_.stones_moved(move), ends_of(move).from);
        return {"moved " + what, "Moving " + what, "Move " + what};
    }

    Prose advice(const Move& move) const override {
        return say("[focus:Move {} down from stair {}], leaving {}. The floor is 0.",
                   counted(game_.stones_moved(move), "stone"), ends_of(move).from,
                   move.changes.front().leaves);
    }

    Move read_move(std::span<const Count> numbers) const override {
        const Piles& stairs = game_.piles();
        if (numbers.size() != 2)
            throw BadInput("Type two numbers: the stair, then how many stones go down");
        if (numbers[0] == 0 || numbers[0] >= stairs.size())
            throw BadInput("Stones go down from the stairs 1 to {}", stairs.size() - 1);
        const auto stair = static_cast<std::size_t>(numbers[0]);
        if (numbers[1] == 0) throw BadInput("A move takes at least one stone down");
        if (numbers[1] > stairs[stair])
            throw BadInput("Stair {} has only {}", stair, counted(stairs[stair], "stone"));
        return game_.moving_down(stair, numbers[1]);
    }

    Clicked click(const Part& part, std::span<const Count> /*so_far*/) const override {
        if (!part.pile || !part.stone) return {};
        const std::optional<Move> move = game_.move_named(Position{*part.pile, *part.stone});
        return move ? Clicked(*move) : Clicked();
    }

    Position cells_around(std::size_t nim_pile,
                          const std::optional<Move>& /*move*/) const override {
        const Piles& stairs = game_.piles();
        if (stairs.size() == 0) return {};
        const Count odd = Staircase::stair_of(nim_pile);
        // Stones gather, so a count may get a digit longer.
        const Count longest =
            std::max<Count>(std::min(stairs.tallest(), weight(59)) * 10, stairs.size());
        return fitting_cells(TrackPanel::Look::stairs, stairs.size() - 1, longest,
                             {odd, odd - 1, odd + 1});
    }

    TrackPanel track(const Position& cells) const override {
        TrackPanel panel{.look = TrackPanel::Look::stairs,
                         .goes_on = !cells.empty() && cells.back() + 1 < game_.piles().size()};
        for (const Count stair : cells) {
            const Count stones = game_.piles()[static_cast<std::size_t>(stair)];
            panel.cells.push_back({stair, stones});
            if (stair % 2 == 1) panel.piles.push_back({stair / 2, stair, stair, stones});
        }
        return panel;
    }

    std::string name_of(std::size_t nim_pile) const override {
        return fmt::format("stair {}", Staircase::stair_of(nim_pile));
    }

    std::string source_of(const HiddenPile& pile, Count stone) const override {
        return keys::stone(static_cast<std::size_t>(pile.first), stone);
    }

private:
    TrackMove ends_of(const Move& move) const override {
        return {move.changes.front().index, move.changes.back().index};
    }

    void mark(TrackPanel& panel, const Move& move) const override {
        panel.cell(ends_of(move).from)->leaving = game_.stones_moved(move);
    }

    void move_on_track(Storyboard& board, const Move& move) const override {
        const auto [upper, lower] = ends_of(move);
        TrackCell& from = *board.panel<TrackPanel>().cell(upper);
        TrackCell& to = *board.panel<TrackPanel>().cell(lower);
        const Count moved = game_.stones_moved(move);
        std::vector<Act> acts;
        const bool stones_show =
            std::max(from.stones, to.stones + moved) <= TrackPanel::most_stones;
        if (!stones_show)
            acts.push_back(act::split(keys::track_count(upper), {keys::track_count(lower)}));
        for (Count k = 0; stones_show && k < moved; ++k) {
            acts.push_back(
                act::copy(keys::stone(static_cast<std::size_t>(upper), from.stones - 1 - k),
                          keys::stone(static_cast<std::size_t>(lower), to.stones + k)));
        }
        board.play(std::move(acts), 1.3F);
        from.stones -= moved;
        to.stones += moved;
    }

    std::size_t pile_near(std::size_t place) const override {
        return place == 0 ? 0 : (place - 1) / 2;
    }
    std::string_view piles_phrase() const override { return "the odd stairs"; }

    const Staircase& game_;
};

}  // namespace

std::unique_ptr<const MatchView> staircase_view(const Game& game) {
    return std::make_unique<StaircaseView>(dynamic_cast<const Staircase&>(game));
}

}  // namespace nimstep::match
