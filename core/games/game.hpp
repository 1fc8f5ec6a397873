#pragma once

#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/piles.hpp"
#include "core/games/grundy/rule.hpp"

namespace nimstep::games {

/// What a move does in one place: of pile `index`, `leaves` stones remain.
struct Change {
    std::size_t index = 0;
    Count leaves = 0;
    Position split_off;  ///< The other piles that are left, under a rule that splits.

    bool operator==(const Change&) const = default;
};

inline Change change_to(std::size_t pile, const Option& option) {
    return {pile, option.first, option.split_off};
}

inline Option option_of(const Change& change) { return {change.leaves, change.split_off}; }

/// One turn. It changes at least one place, and in some games several.
struct Move {
    Move(Change change) : changes{std::move(change)} {}  // NOLINT(google-explicit-constructor)
    explicit Move(std::vector<Change> several) : changes(std::move(several)) {}

    /// The change of a move that has just one. Throws std::logic_error for any other.
    Change only() const;

    bool operator==(const Move&) const = default;

    std::vector<Change> changes;
};

struct Solution {
    bool first_player_wins = false;
    Count nim_sum = 0;
    std::optional<Move> move;  ///< A winning move, where there is one to make.

    /// That move, for a game whose moves change one place.
    std::optional<Change> change() const;
};

/// Changes to a position that are made by hand, and not by the rules.
namespace edit {

struct Resize {
    std::size_t pile = 0;
    Count stones = 0;
};

/// A pile of one stone, at the end.
struct AddPile {};

struct RemovePile {
    std::size_t pile = 0;
};

/// A click on a square, a coin or a node.
struct Touch {
    Count column = 0;
    Count row = 0;
};

/// Draws an arrow, or rubs it out. With no `to` it leads to a new node, and with neither end there
/// is just the new node.
struct Link {
    std::optional<Count> from;
    std::optional<Count> to;
};

/// With its arrows and its tokens.
struct RemoveNode {
    Count node = 0;
};

}  // namespace edit

using Edit = std::variant<edit::Resize, edit::AddPile, edit::RemovePile, edit::Touch, edit::Link,
                          edit::RemoveNode>;

/// How easy the win is to find, for the player who is handed a position. Less is harder.
struct Ease {
    bool already_won = false;
    std::size_t winning_moves = 0;
    int simplicity = 0;  ///< The game's own measure, to break ties.

    auto operator<=>(const Ease&) const = default;
};

class Game;
using SharedGame = std::shared_ptr<const Game>;

/// A position, with the rules that it is played under. It is immutable, and knows nothing of
/// teaching.
class Game {
public:
    /// In search of all the winning moves.
    static constexpr Count most_moves_tried = 5'000'000;

    virtual ~Game() = default;

    const Piles& piles() const { return piles_; }

    /// The rule of each pile, or one for all; none for a game that takes no rule.
    virtual std::vector<Rule> rules() const { return {}; }

    /// Of a game that is over, it says whether the player to move has won.
    virtual Solution solve() const = 0;

    /// Every move that wins; none if there are too many to look through.
    virtual std::optional<std::vector<Move>> winning_moves() const = 0;
    /// The same, for one who will wait a moment.
    virtual std::optional<std::vector<Move>> all_winning_moves() const { return winning_moves(); }

    virtual bool is_over() const = 0;
    virtual bool allows(const Move& move) const = 0;
    virtual SharedGame after(const Move& move) const = 0;

    /// What stands in a change's place afterwards: as a rule one size, or more after a split.
    virtual Position left_by(const Change& change) const;
    /// The legal move that is given as a place, and then what it leaves there.
    virtual std::optional<Move> move_named(std::span<const Count> numbers) const;

    /// A few moves that begin in that place and keep the game long, for a player who cannot win.
    virtual std::vector<Move> gentle_moves(std::size_t place) const = 0;
    virtual Ease ease() const = 0;

    /// The same rules on other piles; null if that would take work, such as a longer table.
    virtual SharedGame with_piles(Piles piles) const = 0;

    virtual bool takes_links() const { return false; }
    /// It is never slow. The edit's pile must exist. Throws BadInput, saying what to do instead.
    virtual SharedGame edited(const Edit& edit) const;

protected:
    explicit Game(Piles piles) : piles_(std::move(piles)) {}
    Game(const Game&) = default;
    Game(Game&&) = default;
    Game& operator=(const Game&) = default;
    Game& operator=(Game&&) = default;

    /// The piles, with each change's `leaves` in its place.
    Piles changed_by(const Move& move) const;

private:
    Piles piles_;
};

}  // namespace nimstep::games
