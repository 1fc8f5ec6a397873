#include "core/games/disguise/coins.hpp"
#include "core/match/disguise/disguise_view.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::match {

using namespace games;
using namespace trace;

namespace {

class CoinsView final : public DisguiseView {
public:
    explicit CoinsView(const TurningCoins& game) : DisguiseView(game), game_(game) {}

    Words words() const override {
        return {"Play turning coins",
                "Whoever turns the last head wins.",
                "No head is left.",
                "Click a head, then it or a coin to its left",
                "A move turns a head, and if you like one coin to its left. Or type their places.",
                "A head in place k is a Nim pile of k."};
    }

    MoveWording wording(const Move& move) const override {
        const auto [head, other] = ends_of(move);
        const std::string what =
            head == other ? fmt::format("{} alone", head) : fmt::format("{} and {}", head, other);
        return {"turned " + what, "Turning " + what, "Turn " + what};
    }

    Prose advice(const Move& move) const override {
        const auto [head, other] = ends_of(move);
        if (head == other)
            return say("[focus:Turn the head in place {}], and no other coin.", head);
        return say("[focus:Turn the head in place {}, and the coin in place {}].", head, other);
    }

    /// The two places may come in either order.
    Move read_move(std::span<const Count> numbers) const override {
        if (numbers.empty() || numbers.size() > 2)
            throw BadInput("Type the place of a head, and perhaps that of a coin to its left");
        const auto [other, place] = std::minmax(numbers.front(), numbers.back());
        const std::optional<std::size_t> head = game_.head_at(place);
        if (!head)
            throw BadInput("There is no head in place {}; the rightmost coin turned must be one",
                           place);
        return Change{*head, other == place ? 0 : other};
    }

    Clicked click(const Part& part, std::span<const Count> so_far) const override {
        if (!part.square) return {};
        const Count place = part.square->column;
        if (so_far.size() == 1 && game_.head_at(so_far.front()) && place <= so_far.front())
            return read_move(Position{so_far.front(), place});
        if (!game_.head_at(place)) return {};
        return place == 1 ? Clicked(Move(Change{0, 0})) : Clicked(HalfMove{{place}});
    }

    std::string touch_tip(Square /*square*/) const override { return "Turn this coin over"; }

    Position cells_around(std::size_t nim_pile, const std::optional<Move>& move) const override {
        constexpr Count shortest_row = 5;
        constexpr std::size_t most_neighbours = 8;
        const Piles& heads = game_.piles();
        Position wanted;
        if (nim_pile < heads.size()) wanted = {heads[nim_pile], move ? move->only().leaves : 0};
        for (std::size_t k = 1; k <= most_neighbours; ++k) {
            for (const std::size_t head : {nim_pile - k, nim_pile + k}) {
                if (head < heads.size()) wanted.push_back(heads[head]);
            }
        }
        const Count last = std::max(game_.length(), shortest_row);
        return fitting_cells(TrackPanel::Look::coins, last, last, wanted);
    }

    TrackPanel track(const Position& cells) const override {
        TrackPanel panel{.look = TrackPanel::Look::coins, .goes_on = cells.back() < game_.length()};
        for (const Count place : cells) {
            const bool is_head = game_.head_at(place).has_value();
            panel.cells.push_back({place, is_head ? 1U : 0U});
            if (is_head) panel.piles.push_back({place, place, place, place});
        }
        return panel;
    }

    std::string name_of(std::size_t nim_pile) const override {
        const Count place = game_.piles()[nim_pile];
        return place < 10'000 ? fmt::format("head {}", place) : "a head";
    }

    Count key_of(std::size_t nim_pile) const override { return game_.piles()[nim_pile]; }

    /// One for each place up to its own.
    std::string source_of(const HiddenPile& /*pile*/, Count stone) const override {
        return keys::track_count(stone + 1);
    }

private:
    TrackMove ends_of(const Move& move) const override {
        const Count head = game_.piles()[move.only().index];
        return {head, move.only().leaves == 0 ? head : move.only().leaves};
    }

    void mark(TrackPanel& panel, const Move& move) const override {
        panel.cell(ends_of(move).from)->leaving = panel.cell(ends_of(move).to)->leaving = 1;
    }

    void move_on_track(Storyboard& board, const Move& move) const override {
        const auto [head, other] = ends_of(move);
        std::vector<Act> flips{act::flip(keys::track_face(head))};
        if (other != head) flips.push_back(act::flip(keys::track_face(other)));
        board.play(std::move(flips), 1.7F);
        auto& panel = board.panel<TrackPanel>();
        panel.cell(head)->stones = 0;
        if (other != head) panel.cell(other)->stones ^= 1U;
    }

    /// The smaller pile goes to the place of its size, and cancels one that is there already.
    void settle(Storyboard& board, const Move& move) const override {
        const auto [head, other] = ends_of(move);
        auto& panel = board.panel<TrackPanel>();
        const bool cancels = other != head && panel.pile(other);
        if (other == head) {
            board.play();
        } else {
            board.play({(cancels ? act::cancel : act::copy)(keys::hidden_pile(head),
                                                            keys::hidden_pile(other))},
                       1.3F);
        }
        if (other != head && !cancels) *panel.pile(head) = {other, other, other, other};
        std::erase_if(panel.piles, [gone = ends_of(move), cancels](const HiddenPile& pile) {
            return pile.key == gone.from || (cancels && pile.key == gone.to);
        });
    }

    std::size_t pile_near(std::size_t place) const override { return place; }
    std::string_view piles_phrase() const override { return "the heads' places"; }

    const TurningCoins& game_;
};

}  // namespace

std::unique_ptr<const MatchView> coins_view(const Game& game) {
    return std::make_unique<CoinsView>(dynamic_cast<const TurningCoins&>(game));
}

}  // namespace nimstep::match
