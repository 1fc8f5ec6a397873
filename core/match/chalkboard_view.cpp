#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/xor_motion.hpp"
#include "core/match/match_view.hpp"

namespace nimstep::match {
using namespace games;
using namespace lessons;
using namespace trace;
namespace {

BoardLight light_for(const Aids& aids) {
    BoardLight light{.around = aids.around(), .marks = aids.hinted.has_value()};
    if (aids.preview) {
        light.around = aids.preview->only().index;
        light.role = Role::leaving;
    } else if (aids.hinted) {
        light.around = aids.hinted->only().index;
        light.role = aids.whole_hint ? Role::focus : Role::plain;
    }
    return light;
}

class ChalkboardView final : public MatchView {
public:
    explicit ChalkboardView(const Chalkboard& game) : game_(game) {}

    Words words() const override {
        return {"Play at the chalkboard", "Erase one number. Whoever makes the XOR 0 loses.",
                "The XOR is 0.", "Click a number, or type its place"};
    }

    MoveWording wording(const Move& move) const override {
        const Change change = move.only();
        const std::string what = number_phrase(game_, change.index);
        return {"erased " + what, "Erasing " + what, "Erase " + what};
    }

    Prose hint(const Move& /*move*/, int stage) const override {
        if (stage == 2)
            return say("Only a number equal to the XOR, [odd:{}], is fatal.",
                       game_.piles().nim_sum());
        return say("Your count is [even:even], so any erasure wins that does not make the XOR 0.");
    }

    std::vector<Panel> panels(const Aids& aids) const override {
        BoardLight light = light_for(aids);
        light.heading = game_.is_over() ? "The game is over" : "Do not make the XOR 0";
        BoardPanel slate = slate_of(game_, light);
        if (!aids.columns) {
            slate.figures.erase(slate.figures.begin());
            return {slate};
        }
        if (!aids.preview) return {slate, columns_of(game_, light)};

        // The row stays, so that it does not slide from under the mouse, but leaves the total.
        const Count left = game_.after(*aids.preview)->piles().nim_sum();
        BitsPanel columns = columns_of(game_, light);
        for (BitRow& row : columns.rows) {
            if (row.pile == aids.preview->only().index) row.role = Role::dimmed;
        }
        columns.total->value = left;
        columns.total->role = balance(left);
        slate.figures.front() = xor_figure("XOR → ", left);
        return {slate, columns};
    }

    void play(Storyboard& board, const Move& move,
              const std::vector<Panel>& /*after*/) const override {
        strike_out(board, move.only().index);
        board.play();
    }

    Move read_move(std::span<const Count> numbers) const override {
        if (numbers.size() != 1)
            throw BadInput("Type one number: the place to erase, without its #");
        if (numbers[0] >= game_.piles().size()) {
            throw BadInput("There is no place {}; they run from 0 to {}", numbers[0],
                           game_.piles().size() - 1);
        }
        const auto place = static_cast<std::size_t>(numbers[0]);
        if (!game_.has(place)) throw BadInput("The number at #{} is already erased", place);
        return Change{place};
    }

    Clicked click(const Part& part, std::span<const Count> /*so_far*/) const override {
        if (!part.pile) return {};
        const Move move = Change{*part.pile};
        return game_.allows(move) ? Clicked(move) : Clicked();
    }

    Prose grounds(const Solution& solution) const override {
        if (solution.nim_sum == 0) return say("The XOR of the board is [even:0] already");
        return say("The XOR of the board is [odd:{}], and the count of numbers, {}, is {}",
                   solution.nim_sum, game_.count(),
                   game_.count() % 2 == 0 ? "[even:even]" : "[odd:odd]");
    }

    Prose advice(const Move& move) const override {
        const Piles& numbers = game_.piles();
        const std::size_t place = move.only().index;
        return say("[focus:Erase the {} at index {}], leaving an XOR of {}. Indices count from 0.",
                   numbers[place], place, numbers.nim_sum() ^ numbers[place]);
    }

private:
    const Chalkboard& game_;
};

}  // namespace

std::unique_ptr<const MatchView> chalkboard_view(const Game& game) {
    return std::make_unique<ChalkboardView>(dynamic_cast<const Chalkboard&>(game));
}

}  // namespace nimstep::match
