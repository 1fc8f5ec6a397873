#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// The library's one installed header. What it declares keeps working in every later release.
namespace nimstep {

/// The names of the lessons, as the command line has them.
std::vector<std::string> lesson_names();

/// Reads piles in any form that the command line takes, such as "3 4 5" or "nums = [1, 1, 2]".
/// Throws std::runtime_error, saying what is wrong and where.
std::vector<std::uint64_t> parse_position(std::string_view text);

/// A lesson on one position, as steps that can be read in any order. It is immutable and cheap to
/// copy, and any number of threads may read it.
class Walkthrough {
public:
    struct Step {
        std::string id;  ///< Names the same step in later releases.
        std::string chapter;
        std::string narration;
        std::optional<std::size_t> line;     ///< Of the Python listing, counted from 1.
        std::string code;                    ///< That line.
        std::optional<std::size_t> pointer;  ///< The pile in question, counted from 0.
        std::vector<std::pair<std::string, std::uint64_t>> variables;
    };

    struct Move {
        std::size_t index = 0;
        std::vector<std::uint64_t>
            leaves;  ///< One size, more after a split, none after an erasure.
    };

    struct Verdict {
        bool first_player_wins = false;
        std::uint64_t nim_sum = 0;
        std::optional<Move> winning_move;
    };

    /// With no position, the lesson takes its own example. `grundy` and `sum` take rules, such as
    /// "subtract:1,3,4", and `graph` takes one, such as "graph:0-1,1-2". Throws std::runtime_error
    /// for what the lesson cannot take.
    explicit Walkthrough(std::string_view lesson,
                         std::optional<std::vector<std::uint64_t>> position = std::nullopt,
                         const std::vector<std::string>& rules = {});

    std::size_t size() const;

    /// Counted from 0. Throws std::out_of_range past the end.
    Step at(std::size_t index) const;

    std::optional<std::size_t> find(std::string_view id) const;

    /// None for a lesson that is not about one position.
    std::optional<Verdict> verdict() const;

private:
    struct Data;
    std::shared_ptr<const Data> data_;
};

}  // namespace nimstep
