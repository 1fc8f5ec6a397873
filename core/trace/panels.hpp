#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/base/compiled_once.hpp"
#include "core/base/count.hpp"
#include "core/trace/listing.hpp"
#include "core/trace/panels/board.hpp"
#include "core/trace/panels/bundles.hpp"
#include "core/trace/panels/charts.hpp"
#include "core/trace/panels/formula.hpp"
#include "core/trace/panels/games.hpp"
#include "core/trace/panels/grid.hpp"
#include "core/trace/panels/track.hpp"
#include "core/trace/panels/values.hpp"
#include "core/trace/panels/words.hpp"
#include "core/trace/panels/work.hpp"
#include "core/trace/prose.hpp"

// Panels say what a step shows, never where or in which colour.
namespace nimstep::trace {

struct Variable {
    std::string name;
    std::optional<Count> value;  ///< None before it is first set.
    Role role = Role::plain;
    bool past_its_block = false;  ///< Python keeps such a variable; C++ and JavaScript do not.

    std::optional<Count> value_in(Language language) const {
        return past_its_block && language != Language::python ? std::nullopt : value;
    }
    bool operator==(const Variable&) const = default;
};

/// A listing and its variables. The current line is the step's.
struct CodePanel {
    std::shared_ptr<const Listings> listings;
    std::vector<Variable> variables;
    Count largest = 0;  ///< No variable will exceed this, so its box need never change size.
    Prose result;       ///< Stands in place of the variables once the function has returned.

    bool unfolding = false;  ///< The lines after the current one are not taught yet, so not shown.

    bool operator==(const CodePanel&) const = default;
};

struct Pile {
    std::size_t index = 0;
    Count size = 0;
    Role role = Role::plain;
    std::optional<Count> target;  ///< The stones between the size and this are marked.
    bool unknown = false;         ///< Its size is still to come.

    bool operator==(const Pile&) const = default;
};

/// The size that a pile should have, stood beside it to compare.
struct TargetPile {
    std::size_t pile = 0;
    Count size = 0;
    Span verdict;

    bool operator==(const TargetPile&) const = default;
};

/// A window of piles, with the number folded away on each side.
struct PilesPanel {
    std::vector<Pile> piles;
    std::size_t before = 0;
    std::size_t after = 0;
    Count tallest = 0;    ///< The scale, which stays the same from step to step.
    std::string pointer;  ///< The name under the step's pointer.
    Prose badge;          ///< The figure under the piles.
    Role badge_role = Role::plain;

    std::optional<TargetPile> beside;
    bool named = true;        ///< Whether each pile has its index under it.
    bool spare_slot = false;  ///< Room is kept for that.

    bool operator==(const PilesPanel&) const = default;
};

struct BitRow {
    std::string key;   ///< The row's identity from step to step.
    std::string name;  ///< Its label, where its value is not.
    Count value = 0;
    Role role = Role::plain;
    std::optional<std::size_t> pile;
    Count marked = 0;   ///< The bits to look at.
    Count unknown = 0;  ///< The bits not yet worked out.
    Count waiting = 0;  ///< The bits that have yet to reach the total.
    Count faint = 0;    ///< The bits whose cause has yet to reach them.

    bool operator==(const BitRow&) const = default;
};

/// Numbers in binary, one above the other.
struct BitsPanel {
    int width = 1;      ///< How many columns there are.
    int focus_bit = 0;  ///< The column to keep in view, if they do not all fit.
    std::vector<BitRow> rows;
    std::size_t row_slots = 0;     ///< Room is kept for this many rows.
    std::optional<BitRow> total;   ///< The XOR of the rows that are not dimmed.
    std::optional<BitRow> target;  ///< A copy of one row, above the table, to be worked on.
    Prose note;                    ///< Stands where the target would.
    bool framed = false;           ///< Whether the column in view is marked as the one in hand.
    bool under = false;  ///< It stands under the panel before it, and has room for two rows.

    bool operator==(const BitsPanel&) const = default;
};

using Panel = CompiledOnce<
    std::variant<CardPanel, ListPanel, CodePanel, PilesPanel, BitsPanel, PlotPanel, GraphPanel,
                 BundlesPanel, BoardPanel, TablePanel, ValuesPanel, GamesPanel, OptionsPanel,
                 FormulaPanel, TensPanel, WorkPanel, TrophyPanel, TrackPanel, GridPanel>>;

/// A pile, a column, or where they cross: one bit, which is also one bundle. Pointing at it in
/// one panel lights it in all.
struct Part {
    std::optional<std::size_t> pile;
    std::optional<int> bit;
    std::optional<Count> stone;    ///< One stone of that bundle, counted from the pile's bottom.
    std::optional<Count> gap;      ///< The place just before that stone, where a pile may split.
    std::optional<Slot> slot;      ///< What it is to a hand.
    std::optional<Square> square;  ///< In place of all those: a square, a coin or a node.
    bool operator==(const Part&) const = default;
};

}  // namespace nimstep::trace

extern template struct nimstep::CompiledOnce<nimstep::trace::Panel::variant>;
