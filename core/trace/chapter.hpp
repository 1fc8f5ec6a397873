#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/trace/step.hpp"

namespace nimstep::trace {

/// One kind of step: its name, the code line it runs, and how to build it for a given round.
struct StepKind {
    std::string name;
    std::function<Step(std::size_t round)> build;
    std::string line;
};

/// Kinds of step repeated for some rounds. Their ids are "loop/round/kind", or the kind's name
/// alone where there is no loop. So an id or a code line is found by arithmetic, however long the
/// passage is.
struct Passage {
    std::string loop;
    std::size_t rounds = 1;
    std::vector<StepKind> kinds;
    bool new_example = false;  ///< Of its first step.

    std::size_t size() const { return rounds * kinds.size(); }
    std::string id_at(std::size_t index) const;
    Step at(std::size_t index, Place place) const;
    std::optional<std::size_t> find(std::string_view id) const;

    /// The first step at or after `from` that runs the line.
    std::optional<std::size_t> next_on_line(std::string_view line, std::size_t from) const;
};

/// A passage of one step, `build(example)`.
template <typename Example>
Passage once(std::string id, Step (*build)(const Example&), Example example,
             std::string line = {}) {
    const auto step = [build, example = std::move(example)](std::size_t) { return build(example); };
    return {.kinds = {{std::move(id), step, std::move(line)}}};
}

/// A passage of one step that is already built.
inline Passage still(std::string id, Step step) {
    return {.kinds = {{std::move(id), [step = std::move(step)](std::size_t) { return step; }}}};
}

/// A kind whose step is `build(example, round)`.
template <typename Example>
StepKind each(std::string name, Step (*build)(const Example&, std::size_t), Example example,
              std::string line = {}) {
    return {std::move(name), std::bind_front(build, std::move(example)), std::move(line)};
}

inline Passage repeat(std::string loop, std::size_t rounds, std::vector<StepKind> kinds) {
    return {std::move(loop), rounds, std::move(kinds)};
}

/// The passage if the condition holds, and no steps if it does not.
inline Passage only_if(bool condition, Passage passage) {
    if (!condition) passage.rounds = 0;
    return passage;
}

/// The passage starts on another position. To change the old one into it would show what is false.
inline Passage afresh(Passage passage, bool condition = true) {
    passage.new_example = condition;
    return passage;
}

struct Chapter {
    std::string id;
    std::string title;
    std::vector<Passage> passages;
};

}  // namespace nimstep::trace
