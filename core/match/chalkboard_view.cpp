#include "core/base/error.hpp"
#include "core/lessons/shared/board_pictures.hpp"
#include "core/match/match_view.hpp"

namespace nimstep::match::arena {

using namespace games;
using namespace lessons;
using namespace trace;

namespace {

BoardLight light_for(const Aids& aids) {
    BoardLight light{.around = aids.around, .marks = aids.hinted.has_value()};
    if (aids.preview) {
        light.around = aids.preview->index;
        light.role = Role::leaving;
    } else if (aids.hinted) {
        light.around = aids.hinted->index;
        light.role = aids.whole_hint ? Role::focus : Role::plain;
    }
    return light;
}

}  // namespace

Words words(const Chalkboard& /*game*/) {
    return {"Play at the chalkboard", "Erase one number. Whoever makes the XOR 0 loses.",
            "The XOR is 0.", "Click a number, or type its place"};
}

MoveWording tell(const Chalkboard& game, const Move& move) {
    const std::string what = number_phrase(game, move.index);
    return {"erased " + what, "Erasing " + what, "Erase " + what};
}

Prose hint(const Chalkboard& game, const Move& /*move*/, int stage) {
    if (stage == 2)
        return say("Only a number equal to the XOR, [odd:{}], is fatal.", game.piles.nim_sum());
    return say("Your count is [even:even], so any erasure wins that does not make the XOR 0.");
}

std::vector<Panel> panels(const Chalkboard& game, const Aids& aids) {
    BoardLight light = light_for(aids);
    light.heading = game.is_over() ? "The game is over" : "Do not make the XOR 0";
    BoardPanel slate = slate_of(game, light);
    if (!aids.columns) {
        slate.figures.erase(slate.figures.begin());
        return {slate};
    }
    if (!aids.preview) return {slate, columns_of(game, light)};

    // The row stays, so that it does not slide from under the mouse, but leaves the total.
    const Count left = game.after(*aids.preview).piles.nim_sum();
    BitsPanel columns = columns_of(game, light);
    for (BitRow& row : columns.rows) {
        if (row.pile == aids.preview->index) row.role = Role::dimmed;
    }
    columns.total->value = left;
    columns.total->role = balance(left);
    slate.figures.front() = {fmt::format("XOR → {}", left), left == 0 ? Role::odd : Role::focus};
    return {slate, columns};
}

Move typed_move(const Chalkboard& game, std::span<const Count> numbers) {
    if (numbers.size() != 1) throw BadInput("Type one number: the place to erase, without its #");
    const Count place = numbers[0];
    if (place >= game.piles.size()) {
        throw BadInput("There is no place {}; they run from 0 to {}", place, game.piles.size() - 1);
    }
    if (!game.has(place)) throw BadInput("The number at #{} is already erased", place);
    return {place};
}

std::optional<Move> clicked_move(const Chalkboard& game, const scene::subject::Part& part) {
    if (!part.pile) return std::nullopt;
    const Move move{*part.pile};
    return game.allows(move) ? std::optional(move) : std::nullopt;
}

}  // namespace nimstep::match::arena
