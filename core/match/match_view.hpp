#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "core/match/match.hpp"
#include "core/trace/beat.hpp"
#include "core/trace/panels.hpp"

namespace nimstep::match {

struct Words {
    std::string title;
    std::string goal;         ///< "Whoever takes the last stone wins."
    std::string the_end;      ///< "No stones are left."
    std::string how_to_move;  ///< The label of the field.
    std::string rule;         ///< What a move is, for a first turn; empty if the picture says.
    std::string method;  ///< A reminder, for a match without the columns; empty if there is none.
    bool hints_need_columns = false;
    std::string aid = "columns";  ///< What gives the answer away, and can be hidden.
};

/// One move, said three ways.
struct MoveWording {
    std::string done;   ///< "took 2 from pile 0"
    std::string doing;  ///< "Taking 2 from pile 0"
    std::string order;  ///< "Take 2 from pile 0, and leave 1"
};

/// What the player is to see, beyond the position.
struct Aids {
    const Match* match;
    std::size_t moves;  ///< How many of its moves have led to the position.
    std::optional<games::Move> preview;
    std::optional<games::Move> hinted;  ///< Its place is marked…
    bool whole_hint = false;            ///< …and with this, the move itself.
    bool columns = true;                ///< Without them, nothing may give the XOR away.

    std::optional<std::size_t> coming;  ///< The place of a move that is about to be played.

    /// The move to set out on the board.
    const std::optional<games::Move>& proposed() const {
        return whole_hint && !preview ? hinted : preview;
    }

    /// The place to keep in view where nothing is marked: that, or the place of the last move.
    std::size_t around() const {
        if (coming) return *coming;
        return moves > 0 ? match->move(moves - 1).changes.front().index : 0;
    }
};

/// The first numbers of a move that takes more than one click. They stand as if typed.
struct HalfMove {
    std::vector<Count> numbers;
};

using Clicked = std::variant<std::monostate, games::Move, HalfMove>;

/// What a player needs of one position of a game: its words, its picture, and how its moves are
/// given. The game must outlive it.
class MatchView {
public:
    MatchView() = default;
    MatchView(const MatchView&) = delete;
    MatchView& operator=(const MatchView&) = delete;
    virtual ~MatchView() = default;

    virtual Words words() const = 0;
    virtual MoveWording wording(const games::Move& move) const = 0;

    /// The first two stages of help with a winning move: the idea, and then the place.
    virtual trace::Prose hint(const games::Move& move, int stage) const = 0;

    virtual std::vector<trace::Panel> panels(const Aids& aids) const = 0;

    /// Whether those leave no room for the list of moves.
    virtual bool fills_the_stage(const Aids& /*aids*/) const { return false; }

    /// Adds the beats of a move from here, to a board that shows this position.
    /// `after` are the panels that the move leads to. By default things just go to their places.
    virtual void play(trace::Storyboard& /*board*/, const games::Move& /*move*/,
                      const std::vector<trace::Panel>& /*after*/) const {}

    /// The legal move that these numbers stand for. Throws BadInput, saying why, if there is none.
    virtual games::Move read_move(std::span<const Count> numbers) const = 0;

    /// What a click there stands for, after the numbers given so far. Any move is legal.
    virtual Clicked click(const trace::Part& part, std::span<const Count> so_far) const = 0;

    /// What a click on that square does outside a match.
    virtual std::string touch_tip(trace::Square /*square*/) const { return {}; }

    /// For `nimstep solve`: why the solution holds, as a clause, and its move, as a sentence.
    virtual trace::Prose grounds(const games::Solution& solution) const = 0;
    virtual trace::Prose advice(const games::Move& move) const = 0;
};

// Each takes only its own kind of game.
std::unique_ptr<const MatchView> nim_view(const games::Game& game);
std::unique_ptr<const MatchView> bundles_view(const games::Game& game);  ///< Of Nim too.
std::unique_ptr<const MatchView> chalkboard_view(const games::Game& game);
std::unique_ptr<const MatchView> sum_view(const games::Game& game);
std::unique_ptr<const MatchView> staircase_view(const games::Game& game);
std::unique_ptr<const MatchView> slide_view(const games::Game& game);
std::unique_ptr<const MatchView> coins_view(const games::Game& game);
std::unique_ptr<const MatchView> wythoff_view(const games::Game& game);
std::unique_ptr<const MatchView> graph_view(const games::Game& game);

// The words and the typed form of a move that takes stones from one pile, under any rule.

MoveWording taking_wording(const Piles& piles, const games::Change& change);
trace::Prose taking_advice(const Piles& piles, const games::Change& change);

/// A pile, unless there is just one, and how many stones to take from it. Throws BadInput if it has
/// not so many.
games::Change read_taking(const Piles& piles, std::span<const Count> numbers);

trace::Span nim_sum_span(const games::Solution& solution);
/// Why a game is won or lost where the last move loses, and there is no nim-sum.
trace::Prose last_move_grounds(const games::Solution& solution);

}  // namespace nimstep::match
