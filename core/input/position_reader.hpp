#pragma once

#include <cstddef>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/count.hpp"
#include "core/base/error.hpp"
#include "core/input/cases.hpp"

// One reader serves arguments, files, the window's field, paste and drop. Each function throws
// BadInput, quoting the piece that is wrong and saying where it is.
namespace nimstep::input {

/// How to read what is more than a plain row, column or list. At most one of these is set.
struct Reading {
    std::string take;  ///< "all", "after-count", or a table's column.
    std::optional<CaseForm> cases;

    bool operator==(const Reading&) const = default;
};

struct ReadOptions {
    std::string source;  ///< The name that messages give the input; empty for typed text.
    Reading reading;
    bool takes_heads = false;  ///< A row of coins, as H and T, gives the places of its heads.
};

/// Input that another choice of `Reading` may make readable. The whole message advises
/// the command line; a front end with its own way of choosing shows only the problem.
class UnclearTable : public BadInput {
public:
    UnclearTable(std::string_view problem, std::string_view advice,
                 std::vector<Reading> readings = {})
        : BadInput("{}; {}", problem, advice),
          problem_length_(problem.size()),
          readings_(std::move(readings)) {}

    std::string_view problem() const { return {what(), problem_length_}; }

    /// Those that fit, besides a column.
    const std::vector<Reading>& readings() const { return readings_; }

private:
    std::size_t problem_length_;
    std::vector<Reading> readings_;
};

struct ReadResult {
    Position position;
    std::shared_ptr<const Cases> cases;  ///< In place of the position, if cases were asked for.
    std::vector<std::string> notes;      ///< What the user should know, such as a line skipped.
    std::optional<UnclearTable> doubt;   ///< Another reading that fits as well, to be told of.
};

ReadResult read_position(std::istream& input, const ReadOptions& options);
ReadResult read_position(std::string_view text, const ReadOptions& options = {});

}  // namespace nimstep::input
