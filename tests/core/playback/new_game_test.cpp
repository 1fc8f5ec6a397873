// A game that the program does not have, added as docs/architecture.md says. Nothing else changes.

#include <doctest/doctest.h>

#include "core/games/opponent.hpp"
#include "core/playback/document.hpp"
#include "core/playback/picture.hpp"
#include "core/storage/events.hpp"
#include "tests/core/stage.hpp"

namespace nimstep::test {
using namespace games;
using namespace playback;
using namespace trace;

namespace {

/// Take one stone from each of two piles. Whoever cannot, loses.
class Pairs final : public Game {
public:
    explicit Pairs(Piles piles) : Game(std::move(piles)) {}

    Move pair(std::size_t a, std::size_t b) const {
        return Move({Change{a, piles()[a] - 1}, Change{b, piles()[b] - 1}});
    }

    std::vector<Move> gentle_moves(std::size_t place) const override {
        std::vector<Move> moves;
        for (std::size_t other = place + 1; other < piles().size(); ++other) {
            if (piles()[place] > 0 && piles()[other] > 0) moves.push_back(pair(place, other));
        }
        return moves;
    }

    std::optional<std::vector<Move>> winning_moves() const override {
        std::vector<Move> moves = all_moves();
        std::erase_if(moves,
                      [&](const Move& move) { return after(move)->solve().first_player_wins; });
        return moves;
    }

    Solution solve() const override {
        const std::vector<Move> wins = winning_moves().value();
        return wins.empty() ? Solution{} : Solution{true, 0, wins.front()};
    }

    bool is_over() const override { return all_moves().empty(); }
    bool allows(const Move& move) const override {
        return std::ranges::count(all_moves(), move) > 0;
    }
    Ease ease() const override { return {}; }
    SharedGame with_piles(Piles other) const override { return std::make_shared<Pairs>(other); }

    SharedGame after(const Move& move) const override {
        Piles left = piles();
        for (const Change& change : move.changes) left = left.with(change.index, change.leaves);
        return with_piles(left);
    }

private:
    std::vector<Move> all_moves() const {
        std::vector<Move> moves;
        for (std::size_t place = 0; place < piles().size(); ++place)
            std::ranges::copy(gentle_moves(place), std::back_inserter(moves));
        return moves;
    }
};

class PairsView final : public match::MatchView {
public:
    explicit PairsView(const Game& game) : game_(dynamic_cast<const Pairs&>(game)) {}

    match::Words words() const override {
        return {"Pairs", "Take two.", "No pair is left.", "Two piles"};
    }
    match::MoveWording wording(const Move& /*move*/) const override { return {"took a pair"}; }
    Prose hint(const Move& /*move*/, int /*stage*/) const override { return {}; }
    Prose grounds(const Solution& /*solution*/) const override { return {}; }
    Prose advice(const Move& /*move*/) const override { return {}; }
    std::vector<Panel> panels(const match::Aids& /*aids*/) const override { return {}; }

    Move read_move(std::span<const Count> numbers) const override {
        if (numbers.size() != 2) throw BadInput("Type two piles");
        return game_.pair(numbers[0], numbers[1]);
    }

    match::Clicked click(const Part& part, std::span<const Count> so_far) const override {
        if (so_far.empty()) return match::HalfMove{{part.pile.value()}};
        return game_.pair(so_far[0], part.pile.value());
    }

private:
    const Pairs& game_;
};

/// A match of Pairs against the computer, from a row such as the catalog has.
State match_of_pairs(Position piles) {
    static const lessons::Lesson row{
        .name = "pairs",
        .kind = {[](Piles start, std::span<const Rule>, const TableMaker&) -> SharedGame {
                     return std::make_shared<Pairs>(std::move(start));
                 },
                 [](const Game& game) -> std::unique_ptr<const match::MatchView> {
                     return std::make_unique<PairsView>(game);
                 }},
        .trace = [](const Game&) {
            return Trace("Pairs", {{"only", "", {still("only", {})}}});
        }};
    State state{.source = deck::OpenLesson(row, Piles(std::move(piles)))};
    playback::apply(state, command::SetMode{deck::Mode::play});
    return state;
}

}  // namespace

TEST_CASE("a move in two places is made with two clicks, and the computer answers it") {
    State state = match_of_pairs({2, 1, 1});
    playback::apply(state, click_result(Part{.pile = 0}, state).value().command);
    CHECK(state.draft() == "0 ");
    playback::apply(state, click_result(Part{.pile = 2}, state).value().command);
    CHECK(state.piles().position() == Position{1, 1, 0});

    Random random;
    playback::apply(state, command::Play{computer_move(*state.game(), Opponent::perfect, random)});
    CHECK(plain_text(state.step().narration) ==
          "The computer took a pair. No pair is left. The computer wins.");
}

TEST_CASE("a move in two places is recorded as lists, and read back") {
    const State start = match_of_pairs({2, 1, 1});
    const Move move({Change{1, 0}, Change{2, 0}});
    const std::string text = storage::event_text({5ms, command::Play{move}}, start);
    CHECK(text ==
          "\n[[event]]\ntime = 5\npile = [\"1\", \"2\"]\nleaves = [\"0\", \"0\"]\ndo = \"play\"\n");

    const auto events = storage::TomlTable::parse(text, "take.toml").tables("event");
    CHECK(std::get<command::Play>(storage::read_events(events, start).cues.at(0).command).move ==
          move);
    CHECK_THROWS_AS(storage::read_events(events, match_of_pairs({2, 1})), BadInput);
}

}  // namespace nimstep::test
