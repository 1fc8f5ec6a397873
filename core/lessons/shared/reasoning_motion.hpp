#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/base/count.hpp"
#include "core/trace/beat.hpp"
#include "core/trace/keys.hpp"
#include "core/trace/step.hpp"

// The beats that carry what is known to where it is used: into a formula, into the tray where a
// mex is found, and back along the moves of a graph.
namespace nimstep::lessons {

inline trace::Term sign(std::string text) {
    return {.text = std::move(text), .role = trace::Role::dimmed};
}

inline trace::Term number(std::string key, Count value, std::string caption = {},
                          trace::Role role = trace::Role::plain) {
    return {std::move(key), std::to_string(value), role, std::move(caption)};
}

/// Where one term of a formula comes from.
struct TermSource {
    std::string term;
    std::string from;
};

/// The formula starts empty. These terms come out of their sources, and then the rest is written.
void gather_terms(trace::Storyboard& board, std::span<const TermSource> sources);

/// The step with a line of words under one of its panels, from its first beat on.
trace::Step captioned(trace::Step step, std::size_t under, const trace::Prose& words);

/// A marker counts up the tray, which is one of the board's, and stops at the first gap.
void find_the_gap(trace::Storyboard& board, trace::MexWorking& tray, Count gap);

/// The acts by which a node gets its label from these others, whose labels travel back to it.
/// What is lost for the opponent is won here, so each turns over on the way.
std::vector<trace::Act> labels_back_to(std::size_t node, std::span<const std::size_t> reasons);

}  // namespace nimstep::lessons
