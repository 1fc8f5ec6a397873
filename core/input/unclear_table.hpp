#pragma once

#include <cstddef>
#include <string_view>

#include "core/base/error.hpp"

namespace nimstep::input {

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
