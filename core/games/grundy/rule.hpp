#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/base/count.hpp"

namespace nimstep::games {

class Graph;
class Script;
class ScriptedOptions;

/// What one move leaves of a pile: one pile, which may be empty, and any that are split off it.
struct Option {
    Count first = 0;
    Position split_off;

    bool splits() const { return !split_off.empty(); }
    Position parts() const;
    bool operator==(const Option&) const = default;
};

/// Returns true to stop.
using OptionVisit = std::function<bool(const Option&)>;

/// How many stones a move may take, with both ends included.
struct Amounts {
    Count least = 0;
    Count most = 0;
    auto operator<=>(const Amounts&) const = default;
};

/// The moves of a game, where a user chooses them: those of one pile, or of a token on a graph.
struct Rule {
    enum class Kind { nim, subtraction, octal, grundy, squares, lasker, script, graph };

    /// What an octal digit lets a move leave, as the sum of these.
    static constexpr unsigned leaves_none = 1;
    static constexpr unsigned leaves_one = 2;
    static constexpr unsigned leaves_two = 4;

    Kind kind = Kind::nim;
    std::string name = "nim";          ///< For messages. `rule_text` has the whole of it.
    std::vector<Amounts> takes;        ///< Of a subtraction game, in rising order.
    std::vector<std::uint8_t> digits;  ///< Of an octal game: digit k is for taking k stones.
    std::shared_ptr<const Script> script;
    bool misere = false;  ///< Whoever cannot move wins, where otherwise they lose.

    /// The arrows, or for a script those that its game has explored.
    std::shared_ptr<const Graph> graph;
    /// A script's options. Only the rule of a table has them, as far as that reaches.
    std::shared_ptr<const ScriptedOptions> scripted;

    bool is_for_a_pile() const;
    bool is_for_a_token() const;
    bool can_split() const;
    bool allows(Count pile, const Option& option) const;

    /// Calls `visit` with each option until it returns true, and says whether it did. The smallest
    /// takes come first, and each split comes once, with its larger parts first. A built-in rule
    /// leaves out the splits whose smaller part is over `widest`.
    bool any_option(Count pile, const OptionVisit& visit, Count widest = ~Count{0}) const;

    /// The first `most` options.
    std::vector<Option> options(Count pile, std::size_t most) const;
    bool has_move(Count pile) const { return !options(pile, 1).empty(); }

    /// Whether they allow the same by the same text, whatever has been worked out from it.
    bool operator==(const Rule& other) const;
};

}  // namespace nimstep::games
