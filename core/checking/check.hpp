#pragma once

#include "core/checking/judge.hpp"
#include "core/checking/positions.hpp"

namespace nimstep::checking {

/// Runs a learner's program on that standard input.
using Program = std::function<Run(const std::string& input)>;

struct Failing {
    games::SharedGame game;
    Run run;
    Fault fault;
};

struct Report {
    std::size_t passed = 0;          ///< Positions, before any failure.
    std::optional<Failing> failing;  ///< The simplest that was found.
};

/// The simplest positions, and then so many that are drawn, from small to the largest.
Report check(const Program& program, const Positions& positions, std::size_t drawn,
             std::uint64_t seed, const Progress& progress = {});

}  // namespace nimstep::checking
