#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/games/grundy/table.hpp"
#include "core/trace/chapter.hpp"
#include "core/trace/keys.hpp"

// What the chapters of the lesson on Grundy values share.
namespace nimstep::lessons::grundy {

/// The user's pile, and the small table that the stage has room for.
struct Topic {
    std::shared_ptr<const games::GrundyTable> table;
    Count pile = 0;
    Count last = 0;         ///< The largest pile in the table on the stage.
    bool borrowed = false;  ///< The user's rule could not make the point, so this is another.

    const games::Rule& rule() const { return table->rule(); }
    bool is_misere() const { return rule().misere; }
    /// What the table holds.
    const char* noun() const { return is_misere() ? "outcome" : "value"; }
    /// "has the value 3", or where the last move loses "is won", with its marks.
    std::string worth(Count n) const;
    /// In its cell: "3", or "won".
    std::string entry(Count n) const;
    Count value(Count n) const { return (*table)[n]; }

    /// Every move from a pile in the table on the stage.
    std::vector<games::Option> options(Count n) const;

    /// Their values, each once, in rising order.
    std::vector<Count> seen_from(Count n) const;
};

/// Take 1, 3 or 4, for a point that the small piles of the user's rule cannot make.
Topic borrowed_topic();

/// The table, with the values of the first `known` piles filled in.
trace::ValuesPanel values_of(const Topic& topic, Count known);

/// Draws these moves from pile `n`. If `worked`, each split shows the XOR of its parts.
void add_moves(trace::ValuesPanel& panel, const Topic& topic, Count n,
               std::vector<games::Option> moves, bool worked);

games::Option option_of(const trace::SplitOption& split);

/// An empty tray, with a place for every value that the table will need.
trace::MexWorking empty_tray(const Topic& topic);

/// The entry of a pile that one move leaves travels back along that move's arc, and on to `place`.
trace::Act entry_along_arc(Count pile, Count left, std::string place);

/// The value of each move that the panel shows goes to its place in the tray.
std::vector<trace::Act> values_into_tray(const Topic& topic, const trace::ValuesPanel& panel);

/// Stones with a caption under them.
trace::PilesPanel stones_with(const Position& sizes, trace::Prose caption);

/// "The rule: take 1, 3 or 4 stones."
trace::Prose rule_note(const Topic& topic);

/// "take 3, leaving 5", "split it into 2 and 5".
std::string move_phrase(Count pile, const games::Option& option);

/// "lost" for 0, and otherwise "won".
const char* outcome(Count value);

trace::Chapter won_or_lost(const Topic& topic);
trace::Chapter fill_the_table(const Topic& topic);
trace::Chapter find_the_pattern(const Topic& topic);

}  // namespace nimstep::lessons::grundy
