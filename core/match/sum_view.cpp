// Play under any rules: one pile or many, with moves that may split a pile.

#include <algorithm>

#include "core/games/grundy/rule_text.hpp"
#include "core/lessons/shared/lanes.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/match/match_view.hpp"

namespace nimstep::match {
using namespace games;
using namespace lessons;
using namespace trace;
namespace {

bool can_split(const SumGame& game) {
    return std::ranges::any_of(game.tables(),
                               [](const auto& table) { return table->rule().can_split(); });
}

/// Where not all fit, piles with no move left give up their lanes. The choice does not depend on a
/// move in a pile that is already shown, or the lanes would shift under the pointer.
std::vector<std::size_t> lanes_in_play(const SumGame& game, const Aids& aids) {
    constexpr std::size_t farthest = 4096;
    const std::size_t piles = game.piles().size();
    if (piles <= lane_slots) return lanes_around(piles, 0);
    std::vector<std::size_t> shown{aids.hinted ? aids.hinted->only().index : aids.around()};
    for (std::size_t i = 0; i < std::min(piles, farthest) && shown.size() < lane_slots; ++i) {
        if (i != shown[0] && game.rule(i).has_move(game.piles()[i])) shown.push_back(i);
    }
    if (aids.preview && std::ranges::count(shown, aids.preview->only().index) == 0)
        shown.back() = aids.preview->only().index;
    std::ranges::sort(shown);
    return shown;
}

/// The rule of the pile in question, in full if that fits on a line.
Prose rule_note(const SumGame& game, std::size_t pile) {
    constexpr std::size_t longest = 56;
    const std::string words = in_words(game.rule(pile));
    if (words.size() > longest) return {};
    return {{fmt::format("pile {}: {}", pile, words), Role::dimmed}};
}

/// The narrowest legal move that takes stones evenly from both sides of a place, and so leaves
/// at most `before` and `after` stones there.
std::optional<Change> centred_move(const SumGame& game, std::size_t pile, Count before,
                                   Count after) {
    const Count widest = std::min<Count>({before, after, game.rule(pile).digits.size()});
    for (Count reach = 0; reach <= widest; ++reach) {
        Change move = before == reach  ? Change{pile, after - reach}
                      : after == reach ? Change{pile, before - reach}
                                       : Change{pile, before - reach, {after - reach}};
        if (game.allows(move)) return move;
    }
    return std::nullopt;
}

Offshoots offshoots_of(const Aids& aids) {
    Offshoots offshoots;
    for (std::size_t turn = 0; turn < aids.moves; ++turn)
        note_split(offshoots, aids.match->after(turn)->piles(), aids.match->move(turn).only());
    return offshoots;
}

/// A pile, and the parts to leave of it.
Change read_split(const Piles& piles, std::span<const Count> numbers) {
    if (numbers[0] >= piles.size())
        throw BadInput("There is no pile {}; they run from 0 to {}", numbers[0], piles.size() - 1);
    if (std::ranges::count(numbers.subspan(1), 0) > 0)
        throw BadInput("Each part of a split has at least one stone");
    return {static_cast<std::size_t>(numbers[0]), numbers[1], {numbers.begin() + 2, numbers.end()}};
}

std::optional<Change> clicked_change(const SumGame& game, const Part& part) {
    if (!part.pile || *part.pile >= game.piles().size()) return std::nullopt;
    const std::size_t pile = *part.pile;
    const Count size = game.piles()[pile];
    if (part.gap && *part.gap < size) return centred_move(game, pile, *part.gap, size - *part.gap);
    if (!part.stone || *part.stone >= size) return std::nullopt;
    const auto centred = game.rule(pile).can_split()
                             ? centred_move(game, pile, *part.stone, size - *part.stone - 1)
                             : std::nullopt;
    // As in Nim, a stone goes with all those after it, unless taking it can split the pile.
    const Change cut{pile, *part.stone};
    return game.allows(cut) && !(centred && !centred->split_off.empty()) ? cut : centred;
}

class SumView : public MatchView {
public:
    explicit SumView(const SumGame& game) : game_(game) {}

    Words words() const override {
        return {game_.tables().size() == 1 ? "Play: " + short_name(game_.rule(0))
                                           : "Play a sum of games",
                "Whoever cannot move loses.", "No move is left.",
                can_split(game_)            ? "Click a stone or gap, or type: pile, part, part"
                : game_.piles().size() == 1 ? "Click a stone, or type how many"
                                            : "Click a stone, or type: pile, how many"};
    }

    MoveWording wording(const Move& move) const override {
        return taking_wording(game_.piles(), move.only());
    }

    Prose hint(const Move& move, int stage) const override {
        const Change change = move.only();
        if (stage == 2) {
            return say("There is a winning move in [focus:pile {}]: bring its value down to {}.",
                       change.index, value_after(game_, change));
        }
        if (game_.piles().size() == 1) return say("Look for a move that leaves [even:value 0].");
        return say("Play Nim on the values, not the sizes. Their largest odd column is [odd:{}].",
                   columns_phrase(weight(top_bit(game_.values().nim_sum()))));
    }

    std::vector<Panel> panels(const Aids& aids) const override {
        // Longer numbers need the room that the columns would take.
        constexpr Count most_beside_columns = 999'999;
        Piles values = game_.values();
        GamesPanel lanes =
            lanes_of(game_, values.nim_sum(), lanes_in_play(game_, aids), offshoots_of(aids));
        for (Lane& lane : lanes.lanes) lane.has_gaps = game_.rule(lane.index).can_split();

        std::optional<Change> move;
        if (const auto& marked = aids.preview ? aids.preview : aids.hinted) move = marked->only();
        Count changed = 0;
        if (move) lane_at(lanes, move->index).role = Role::focus;
        if (aids.preview || (move && aids.whole_hint)) mark_move(lanes, game_, *move);
        if (aids.preview) {
            changed = values[move->index] ^ value_after(game_, *move);
            values = values.with(move->index, value_after(game_, *move));
            show_nim_sum(lanes, values.nim_sum(), "nim-sum → ");
        }
        if (lanes.folded == 0 && !lanes.lanes.empty())
            lanes.note = rule_note(game_, move ? move->index : aids.around());
        if (!aids.columns) hide_values(lanes);
        lanes.has_values = game_.piles().size() == 0 || !game_.rule(0).misere;
        if (!aids.columns || game_.piles().tallest() > most_beside_columns) return {lanes};
        return {lanes,
                value_columns(values, move ? std::optional(move->index) : std::nullopt, changed)};
    }

    void play(Storyboard& board, const Move& move, const std::vector<Panel>& after) const override {
        const Change change = move.only();
        auto& lanes = board.panel<GamesPanel>();
        const bool values_show = lane_at(lanes, change.index).value.has_value();
        mark_move(lanes, game_, change);
        if (!values_show) hide_values(lanes);
        if (board.has<BitsPanel>())
            board.panel<BitsPanel>() = value_columns(game_.values(), change.index);
        play_in_lane(board, panel_in<GamesPanel>(after), change);
    }

    Move read_move(std::span<const Count> numbers) const override {
        const bool splits = numbers.size() >= 3;
        if (numbers.size() != 2 && !splits && can_split(game_) && game_.piles().size() > 1)
            throw BadInput("Type the pile, then how many to take, or the two parts to leave");
        const Change move = (splits ? read_split : read_taking)(game_.piles(), numbers);
        if (game_.allows(move)) return move;
        constexpr std::size_t longest = 76;
        const std::string words = in_words(game_.rule(move.index));
        throw BadInput("Pile {} does not allow that. Its rule: {}", move.index,
                       words.size() <= longest ? words : short_name(game_.rule(move.index)));
    }

    Clicked click(const Part& part, std::span<const Count> /*so_far*/) const override {
        const std::optional<Change> change = clicked_change(game_, part);
        return change ? Clicked(Move(*change)) : Clicked();
    }

    Prose grounds(const Solution& solution) const override {
        constexpr std::size_t most_listed = 12;
        Prose text = {{"The Grundy values XOR to "}};
        if (game_.piles().size() == 1) {
            text = say("The Grundy value of {} is ", game_.piles()[0]);
        } else if (game_.piles().size() > 1 && game_.piles().size() <= most_listed) {
            text =
                say("The Grundy values are {}, which XOR to ", spelled(game_.values().position()));
        }
        text.push_back(nim_sum_span(solution));
        return text;
    }

    Prose advice(const Move& move) const override {
        return taking_advice(game_.piles(), move.only());
    }

private:
    const SumGame& game_;
};

/// There are no values to show.
class LastMoveLosesView final : public SumView {
public:
    using SumView::SumView;

    Words words() const override {
        Words said = SumView::words();
        said.title += ", and the last move loses";
        said.goal = "Whoever makes the last move loses.";
        said.aid.clear();
        return said;
    }

    Prose hint(const Move& move, int stage) const override {
        if (stage == 1) return say("Work up from the end: a position with no move is [odd:won].");
        return say("A move in [focus:pile {}] leaves a [even:lost] position.", move.only().index);
    }

    std::vector<Panel> panels(const Aids& aids) const override {
        Aids without_values = aids;
        without_values.columns = false;
        return SumView::panels(without_values);
    }

    Prose grounds(const Solution& solution) const override { return last_move_grounds(solution); }
};

}  // namespace

std::unique_ptr<const MatchView> sum_view(const Game& game) {
    const auto& sum = dynamic_cast<const SumGame&>(game);
    if (sum.rule(0).misere) return std::make_unique<LastMoveLosesView>(sum);
    return std::make_unique<SumView>(sum);
}

}  // namespace nimstep::match
