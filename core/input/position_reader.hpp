#pragma once

#include <cstddef>
#include <istream>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/count.hpp"
#include "core/base/error.hpp"

// One reader serves arguments, files, the window's field, paste and drop. Each function throws
// BadInput, quoting the piece that is wrong and saying where it is.
namespace nimstep::input {

struct ReadOptions {
    std::string source;  ///< The name that messages give the input; empty for typed text.
    std::string take;    ///< How to read a table: "all", "after-count", a column, or empty.
};

struct ReadResult {
    Position position;
    std::vector<std::string> notes;  ///< What the user should know, such as a line skipped.
};

ReadResult read_position(std::istream& input, const ReadOptions& options);
ReadResult read_position(std::string_view text, const ReadOptions& options = {});

/// Input that another choice of `ReadOptions::take` may make readable. The whole message advises
/// the command line; a front end with its own way of choosing shows only the problem.
class UnclearTable : public BadInput {
public:
    UnclearTable(std::string_view problem, std::string_view advice)
        : BadInput("{}; {}", problem, advice), problem_length_(problem.size()) {}

    std::string_view problem() const { return {what(), problem_length_}; }

private:
    std::size_t problem_length_;
};

}  // namespace nimstep::input
